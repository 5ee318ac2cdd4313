#pragma once

#include "link/task.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <functional>

namespace pinwatch::devices {

QDeadlineTimer deadlineIn(double seconds);

/// Where the one running task of a device sleeps. It is resumed from the event loop, never from inside a signal of a
/// socket or port, so it is free to destroy these.
class Waiter {
public:
    using Condition = std::function<bool()>;
    enum class Look {
        WhenNotified,
        Often, ///< For a condition that no signal announces
    };

    Waiter();

    /// False if the deadline came first.
    Task<bool> until(Condition condition, QDeadlineTimer deadline, Look look = Look::WhenNotified);
    /// Lets the event loop turn once.
    Task<> giveWay() { return sleep(deadlineIn(0)); }
    void notify();

private:
    Task<> sleep(QDeadlineTimer deadline);

    QTimer m_alarm;
    std::coroutine_handle<> m_sleeper;
};

} // namespace pinwatch::devices
