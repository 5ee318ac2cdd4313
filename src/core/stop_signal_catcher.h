#pragma once

#include <QSocketNotifier>

#include <functional>

namespace pinwatch {

/// While it lives, SIGINT, SIGTERM and SIGHUP do not end the program. The event loop calls `stop` for the first of
/// them; later ones must not cut the teardowns short. There can be only one.
class StopSignalCatcher : public QSocketNotifier {
public:
    explicit StopSignalCatcher(std::function<void(int)> stop);
    ~StopSignalCatcher() override;

    /// 0 if none has come. It needs no event loop.
    static int firstSignal();
};

} // namespace pinwatch
