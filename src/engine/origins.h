// Units travel along the wires ahead of the values, and only when they change, so a value's path stays bare.

#pragma once

#include "engine/block.h"
#include "probes/signal_origin.h"

namespace pinwatch {

/// For a source: says what is known about the values that it writes to an output from now on.
void announceOrigin(Firing &firing, int output, const SignalOrigin &origin);

/// A Block that also is this hears where its inputs come from: before its first firing, and whenever that changes.
class OriginWatcher {
public:
    virtual ~OriginWatcher() = default;
    /// By the names of the inputs that are wired. Must not throw.
    virtual void seeOrigins(const OrderedMap<SignalOrigin> &origins) = 0;
};

} // namespace pinwatch
