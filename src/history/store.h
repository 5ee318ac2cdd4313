#pragma once

#include "history/connection.h"
#include "history/record.h"

namespace pinwatch::history {

/// An open history, for the thread that opened it. Any call may wait for as long as a server hangs; station.h has
/// calls that do not. Errors give only the cause, and whoever shows them names the store.
class Store : public Connection {
public:
    enum class Use { Ask, Add };

    /// Only Use::Add makes a store where there is none.
    Store(const Address &address, Use use, Checkpoint checkpoint = {});

    /// Wholly or not at all. False if the run is there already.
    bool add(const Record &record);
};

} // namespace pinwatch::history
