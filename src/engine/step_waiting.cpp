// An open firing: what its block waits for, and whether that has come.

#include "core/value_order.h"
#include "engine/diagram_run.h"
#include "engine/step_details.h"

namespace pinwatch {

constexpr qint64 patience = 1'000'000;

void StepRun::continueAt(double stamp)
{
    // An infinite stamp means "no source", and NaN would never be the oldest.
    m_outlook.stamp = stamp < HUGE_VAL ? stamp : Outlook::lastOfAll;
    m_asksToGoOn = true;
    if (!m_isBackground) [[likely]]
        return;
    Details &details = *m_details;
    details.patienceUsed = std::exchange(details.lastStamp, stamp) == stamp ? details.patienceUsed + 1 : 0;
    if (details.patienceUsed > patience)
        m_outlook.stamp = Outlook::lastOfAll;
}

bool StepRun::noteGaveWay()
{
    // If no step waits for its `done`, it is only open for the sake of background steps.
    if (owesDone() && controlPort(Done).targets.empty() && ++m_details->patienceUsed > patience)
        m_phase = Phase::OwingDoneOverdue;
    return m_phase == Phase::OwingDoneOverdue;
}

void StepRun::waitUntil(double clockTime)
{
    m_outlook.wakeAt = clockTime;
    m_outlook.waitsForWake = m_outlook.waitsForWake || !(clockTime < HUGE_VAL);
    m_asksToGoOn = true;
}

void StepRun::waitForWake()
{
    m_outlook.waitsForWake = m_asksToGoOn = true;
    // A wake that came while the firing was busy as a source has not been acted on.
    if (m_isWoken)
        wake();
}

void StepRun::wake()
{
    m_isWoken = true;
    m_engine.noteWake();
    if (StepRun *caller = m_diagram.caller())
        caller->wake();
}

const Contact &StepRun::contact() const
{
    return m_details->contact;
}

bool StepRun::overlaps() const
{
    return m_details->overlaps;
}

bool StepRun::isWithin(const StepRun &step) const
{
    return this == &step || (m_diagram.caller() && m_diagram.caller()->isWithin(step));
}

bool StepRun::isFiredBy(const InputPort &port) const
{
    return port.role != Role::Cancel && (port.role != Role::Held || m_trigger == Trigger::NewHeldValue);
}

void StepRun::noteSource()
{
    if (!owesDone() && !std::exchange(m_details->wasSource, true) && m_engine.turns().isSweep(*this))
        turn = Turn::ToAsk;
}

bool StepRun::takeTurnAsSource()
{
    // What a program prints must be read, and values with stamps of their own keep their place among other sources.
    return contact().acts() || m_outlook.stamp > m_time || m_engine.turns().admit(*this);
}

bool StepRun::attend()
{
    Details &details = *m_details;
    if (m_phase != Phase::Open)
        return false;
    const double horizon = m_engine.horizon();
    const bool isSimulated = m_engine.clock().isSimulated();
    const double deadline = isSimulated ? details.clockDeadline : details.realDeadline;
    const bool isDue = m_outlook.wakeAt <= horizon + (isSimulated ? roundingSlack(horizon) : 0) &&
                       m_outlook.wakeAt <= deadline + roundingSlack(m_outlook.wakeAt);
    const bool isLate = m_engine.realTimeSeen() > details.realDeadline ||
                        (isSimulated && m_outlook.clockDeadline != HUGE_VAL && horizon >= details.clockDeadline);
    const bool hasLateStepInside =
        m_engine.realTimeSeen() > m_outlook.realDeadline || horizon >= m_outlook.clockDeadline;
    if (!isDue && !isLate && !hasLateStepInside && !(m_isWoken && (m_outlook.waitsForWake || m_outlook.waitsForTurn)))
        return false;
    m_isWoken = false;
    m_engine.clock().moveTo(horizon);
    m_time = m_engine.clock().now();
    if (isLate && !isDue) {
        timeOut();
        finish();
    } else {
        goOn();
    }
    return true;
}

} // namespace pinwatch
