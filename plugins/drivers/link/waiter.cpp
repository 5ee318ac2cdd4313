#include "link/waiter.h"

#include <QScopeGuard>

#include <cmath>

namespace pinwatch::devices {
namespace {

constexpr double secondsBetweenPolls = 0.001;

struct Suspension : std::suspend_always {
    std::coroutine_handle<> *sleeper;
    void await_suspend(std::coroutine_handle<> task) const { *sleeper = task; }
};

} // namespace

QDeadlineTimer deadlineIn(double seconds)
{
    return QDeadlineTimer(qint64(std::ceil(seconds * 1000)), Qt::PreciseTimer);
}

Waiter::Waiter()
{
    m_alarm.setSingleShot(true);
    m_alarm.setTimerType(Qt::PreciseTimer);
    m_alarm.callOnTimeout([this] { resume(); });
}

/// To wake early does no harm, and is cheaper than to set the alarm anew for each of many short waits.
void Waiter::setAlarm(QDeadlineTimer deadline)
{
    if (m_alarm.isActive() && m_alarmTime <= deadline)
        return;
    m_alarmTime = deadline;
    m_alarm.start(int(deadline.remainingTime()));
}

Task<> Waiter::sleep(QDeadlineTimer deadline)
{
    const auto forget = qScopeGuard([this] { m_sleeper = {}; });
    setAlarm(deadline);
    const Suspension suspension{{}, &m_sleeper};
    co_await suspension;
}

Task<bool> Waiter::until(Condition condition, QDeadlineTimer deadline, Look look)
{
    // One more turn after the deadline reads what came in time while another step kept the thread busy.
    for (bool isLastTurn = false; !condition();) {
        if (isLastTurn)
            co_return false;
        isLastTurn = deadline.hasExpired();
        const QDeadlineTimer nextLook = look == Look::Often ? deadlineIn(secondsBetweenPolls) : deadline;
        co_await sleep(nextLook);
    }
    co_return true;
}

void Waiter::notify()
{
    if (m_sleeper)
        setAlarm(deadlineIn(0));
}

void Waiter::resume()
{
    if (m_sleeper)
        m_sleeper.resume();
}

} // namespace pinwatch::devices
