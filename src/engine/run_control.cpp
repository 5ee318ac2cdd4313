#include "engine/run_control.h"

#include <QAbstractEventDispatcher>

namespace pinwatch {

template <class Change> void RunControl::request(const Change &change)
{
    const std::lock_guard lock(m_mutex);
    change();
    m_attention = m_stopped || m_paused || !m_breakpoints.isEmpty();
    for (QAbstractEventDispatcher *dispatcher : std::as_const(m_dispatchers))
        dispatcher->wakeUp();
}

void RunControl::stop()
{
    request([&] { m_stopped = true; });
}

void RunControl::stopBySignal(int number)
{
    m_stopSignal = number;
    stop();
}

void RunControl::pause()
{
    request([&] {
        m_paused = true;
        m_stepsAllowed = 0;
    });
}

void RunControl::resume()
{
    request([&] { m_paused = false; });
}

void RunControl::singleStep()
{
    request([&] {
        m_stepsAllowed = m_paused ? m_stepsAllowed + 1 : 1;
        m_paused = true;
    });
}

void RunControl::setBreakpoints(const QSet<QString> &steps)
{
    request([&] { m_breakpoints = steps; });
}

bool RunControl::admits(const QString &step, bool atBreakpoint)
{
    const std::lock_guard lock(m_mutex);
    // Nothing may hold up the teardowns that follow a Stop.
    if (m_stopped)
        return true;
    if (!m_paused && atBreakpoint && m_breakpoints.contains(step)) {
        m_paused = true;
        m_stepsAllowed = 0;
    }
    if (m_paused && m_stepsAllowed == 0)
        return false;
    m_stepsAllowed = std::max(0, m_stepsAllowed - 1);
    return true;
}

void RunControl::attach(QAbstractEventDispatcher *dispatcher)
{
    const std::lock_guard lock(m_mutex);
    m_dispatchers.append(dispatcher);
}

void RunControl::detach(QAbstractEventDispatcher *dispatcher)
{
    const std::lock_guard lock(m_mutex);
    m_dispatchers.removeOne(dispatcher);
}

} // namespace pinwatch
