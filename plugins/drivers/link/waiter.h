#pragma once

#include "link/task.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <functional>

namespace pinwatch::devices {

QDeadlineTimer deadlineIn(double seconds);

/// Where the one running task of a device sleeps.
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
    /// The task goes on from the event loop, and so is free to destroy the socket or port whose signal this answers.
    void notify();
    /// The task goes on inside this call.
    void resume();

private:
    void setAlarm(QDeadlineTimer deadline);
    /// Until the deadline at the latest.
    Task<> sleep(QDeadlineTimer deadline);

    QTimer m_alarm;
    QDeadlineTimer m_alarmTime;
    std::coroutine_handle<> m_sleeper;
};

} // namespace pinwatch::devices
