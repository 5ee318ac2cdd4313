#pragma once

#include "core/stop_signal_catcher.h"

namespace pinwatch {

/// While it lives, SIGINT, SIGTERM and SIGHUP do not end the program at once. Each window first keeps its unsaved work
/// for recovery and runs its teardowns, so that no device is left switched on. There can be only one.
class StopSignals : public StopSignalCatcher {
public:
    /// `end` is then called with the signal's number.
    explicit StopSignals(std::function<void(int)> end = endBySignal);

private:
    static void endBySignal(int number);
    static void stopWindows();
};

} // namespace pinwatch
