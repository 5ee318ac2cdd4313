#pragma once

#include "dbc/database.h"
#include "recordings/bus_log.h"

namespace pinwatch::can {

/// One of the signals that a reader of bus logs lists.
struct Listed {
    SignalInfo info; ///< No other has its name
    SignalPlace place;
    const Message *message = nullptr; ///< Null for the error frames
    const Signal *signal = nullptr;   ///< Null for a message itself
};

/// Each message followed by its signals, and last the error frames.
std::vector<Listed> listSignals(const Database &database);

} // namespace pinwatch::can
