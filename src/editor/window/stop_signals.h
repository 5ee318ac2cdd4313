#pragma once

#include <QObject>

#include <functional>

namespace pinwatch {

/// While it lives, SIGINT, SIGTERM and SIGHUP do not end the program at once. Each window first keeps its unsaved work
/// for recovery and runs its teardowns, so that no device is left switched on. There can be only one.
class StopSignals : public QObject {
public:
    /// `end` is then called with the signal's number.
    explicit StopSignals(std::function<void(int)> end = endBySignal);
    ~StopSignals() override;
    Q_DISABLE_COPY_MOVE(StopSignals)

private:
    static void endBySignal(int number);
    static void stopWindows();

    std::function<void(int)> m_end;
    QList<int> m_caught;
};

} // namespace pinwatch
