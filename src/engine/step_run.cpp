// The path that every value takes through a step, in one file so that the compiler can inline along it. The rest of
// StepRun is in step_setup.cpp, step_waiting.cpp and step_outcome.cpp.

#include "core/value_depth.h"
#include "engine/diagram_run.h"
#include "engine/step_details.h"

#include <QScopedValueRollback>

namespace pinwatch {

bool StepRun::lacks(const InputPort &port) const
{
    return port.role != Role::Cancel && !port.hasValue();
}

bool StepRun::canFire() const
{
    bool hasOne = m_trigger == Trigger::AllInputs;
    for (const InputPort &port : ports) {
        if (m_trigger == Trigger::AnyInput && port.role == Role::Queued)
            hasOne = hasOne || !port.queue.isEmpty();
        else if (lacks(port))
            return false;
    }
    return m_trigger == Trigger::NewHeldValue ? m_hasNewHeldValue : hasOne;
}

void StepRun::visit()
{
    if (m_cancel && !m_cancel->queue.isEmpty()) [[unlikely]] {
        for (Sample dropped; !m_cancel->queue.isEmpty();)
            m_diagram.pop(*m_cancel, dropped);
        if (owesDone())
            payDone();
        else if (isOpen())
            cancel();
    }
    if (!isOpen() && fullTargets == 0 && canFire() && (turn == Turn::NotNeeded || m_engine.turns().admit(*this)))
        begin();
}

void StepRun::takeInputs()
{
    m_time = -HUGE_VAL;
    m_hasNewHeldValue = false;
    InputPort *oldest = nullptr;
    for (InputPort &port : ports) {
        if (m_trigger != Trigger::AnyInput || port.role != Role::Queued)
            take(port);
        else if (!port.queue.isEmpty() && (!oldest || port.queue.at(0).time < oldest->queue.at(0).time))
            oldest = &port;
    }
    if (oldest) [[unlikely]] {
        take(*oldest);
        for (const Sample &shown : m_inputs)
            m_time = std::max(m_time, shown.time);
    }
    if (firesAtStart())
        m_time = m_engine.clock().now();
}

inline void StepRun::take(InputPort &port)
{
    if (port.role == Role::Queued) [[likely]] {
        m_diagram.pop(port, m_inputs[port.slot]);
        m_time = std::max(m_time, m_inputs[port.slot].time);
    } else if (port.role == Role::Held) {
        m_inputs[port.slot] = *port.held;
        m_time = std::max(m_time, port.held->time);
    } else if (port.role == Role::Enable) {
        Sample token;
        m_diagram.pop(port, token);
        m_time = std::max(m_time, token.time);
    }
}

void StepRun::checkInput(const InputPort &port)
{
    const Parameter &parameter = *port.checkedAs;
    Value &value = m_inputs[port.slot].value;
    const bool takesAnyNumber = parameter.type == Type::Number && !parameter.minimum && !parameter.maximum;
    if (takesAnyNumber && value.isNumber())
        return;
    if (value.isNil() && parameter.required)
        throw Error("the input \"%1\" has no value", parameter.name);
    if (const QString problem = typeProblem(parameter, value); !problem.isEmpty())
        throw Error(problem);
    if (value.isNil())
        value = parameter.fallback;
    else if (parameter.type == Type::Path)
        value = m_diagram.pathAtInput(m_step, parameter.name, value);
}

bool StepRun::admitted(bool isNewFiring)
{
    const QScopedValueRollback here(m_details->isPausedHere, true);
    return m_engine.admit(m_details->fullName, isNewFiring);
}

void StepRun::begin()
{
    if (m_engine.wantsAttention() && !admitted(true)) [[unlikely]]
        return;
    takeInputs();
    ++m_firings;
    if (isPlain()) [[likely]]
        return call(false);
    Details &details = *m_details;
    details.attempt = 0;
    details.beganAt = m_engine.clock().after(0);
    if (!details.isSkipped)
        return beginAttempt();
    writeControl(Done, true);
    m_diagram.markReady(*this);
}

void StepRun::beginAttempt()
{
    Details &details = *m_details;
    m_outlook = {};
    details.realDeadline = m_engine.clock().realTime() + details.timeout;
    details.clockDeadline = m_engine.clock().isSimulated() ? m_engine.clock().after(details.timeout) : HUGE_VAL;
    callCarefully(false);
}

void StepRun::goOn()
{
    if (owesDone()) [[unlikely]]
        return payDone();
    if (m_engine.wantsAttention() && !m_details->inner && !admitted(false)) [[unlikely]]
        return;
    if (isPlain())
        call(true);
    else if (std::exchange(m_phase, Phase::Open) == Phase::BetweenAttempts)
        beginAttempt();
    else
        callCarefully(true);
}

void StepRun::call(bool isResuming)
{
    m_asksToGoOn = false;
    if (isResuming)
        m_outlook = {};
    try {
        if (!isResuming) {
            if (!m_block && !m_details->inner) [[unlikely]]
                prepare();
            for (const InputPort &port : ports) {
                if (port.checkedAs)
                    checkInput(port);
            }
        }
        if (!m_block) [[unlikely]]
            callDiagram(isResuming);
        else if (isResuming)
            m_block->resume(*this);
        else
            m_block->fire(*this);
    } catch (const Interrupted &) {
        if (isPlain() || m_engine.clock().realTime() <= m_details->realDeadline) {
            enter(Phase::Open);
            throw;
        }
        timeOut();
    } catch (const std::exception &failure) {
        fail(messageOf(failure));
    }
    if (!isPlain())
        return;
    if (m_asksToGoOn && isOpen() && countsAsSource == m_outlook.hasSource())
        return;
    if (m_asksToGoOn || isOpen() || m_hasOutcome) [[unlikely]]
        return m_asksToGoOn ? enter(Phase::Open) : finish();
    if (controlPort(Done).isUsed()) [[unlikely]]
        reportDone(false);
    if (m_trigger == Trigger::AnyInput || (!ports.empty() && ports.front().hasValue()))
        m_diagram.markReady(*this);
}

void StepRun::callCarefully(bool isResuming)
{
    Details &details = *m_details;
    {
        const QScopedValueRollback deadline(m_engine.firingDeadline,
                                            std::min(m_engine.firingDeadline, details.realDeadline));
        call(isResuming);
    }
    if (!m_asksToGoOn) {
        // Work that never looked up cannot be interrupted, but it was late all the same.
        if (!isResuming && !m_hasOutcome && details.realDeadline != HUGE_VAL &&
            m_engine.clock().realTime() > details.realDeadline)
            timeOut();
        return finish();
    }
    m_outlook.realDeadline = std::min(m_outlook.realDeadline, details.realDeadline);
    // The simulated clock says nothing about how long the outside world takes.
    if (m_outlook.wakeAt != HUGE_VAL && !m_outlook.waitsForWake)
        m_outlook.clockDeadline = std::min(m_outlook.clockDeadline, details.clockDeadline);
    enter(Phase::Open);
}

void StepRun::callDiagram(bool isResuming)
{
    DiagramRun &inner = *m_details->inner;
    if (!isResuming) {
        std::vector<Sample> inputs = m_inputs;
        for (Sample &input : inputs)
            input.time = input.time == -HUGE_VAL ? m_time : input.time;
        inner.start(inputs);
    }
    const Outlook outlook = inner.advance();
    if (inner.isOver()) {
        stopBlock();
        if (!inner.hasBrokenOff())
            inner.warnOfUnusedValues();
        return;
    }
    m_outlook = outlook;
    m_asksToGoOn = true;
}

void StepRun::enter(Phase phase)
{
    if (phase == Phase::Idle)
        m_outlook = {};
    if (m_isTimed ? phase == Phase::Idle : m_outlook.isWaiting())
        timeWaiting();
    if (std::exchange(m_phase, phase) != phase || countsAsSource != m_outlook.hasSource())
        m_diagram.noteOpen(*this);
}

/// Starts or stops the timing. A firing that never waits reads no clock.
void StepRun::timeWaiting()
{
    m_details->secondsWaited = secondsWaited();
    m_details->waitingSince = m_engine.clock().after(0);
    m_isTimed = !m_isTimed;
}

double StepRun::secondsWaited() const
{
    return m_details->secondsWaited + (m_isTimed ? m_engine.clock().after(0) - m_details->waitingSince : 0);
}

void StepRun::write(int output, const Sample &sample)
{
    // A loop could wrap a value without end, until printing or freeing it overflowed the stack.
    constexpr int deepest = 1000;
    if (sample.value.hasCell() && depthOf(sample.value) > deepest) [[unlikely]]
        throw Error("the value is nested deeper than the limit of %1", deepest);
    if (m_manner == Manner::Buffered) [[unlikely]]
        m_details->buffer.emplace_back(output, sample);
    else
        m_diagram.deliver(m_outputs[output], sample);
}

void StepRun::writeControl(ControlOutput output, const Value &value)
{
    if (OutputPort &port = controlPort(output); port.isUsed())
        m_diagram.deliver(port, {m_time, value});
}

} // namespace pinwatch
