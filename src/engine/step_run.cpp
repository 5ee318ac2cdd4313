// A step's pins, and the start of a firing. How a firing ends is in step_outcome.cpp.

#include "core/value_depth.h"
#include "core/value_order.h"
#include "engine/diagram_run.h"
#include "engine/step_details.h"
#include "suite/keys.h"
#include "suite/queries.h"

#include <QScopedValueRollback>

namespace pinwatch {

using Role = InputPort::Role;

constexpr qint64 patience = 1'000'000;

QString messageOf(const std::exception &failure)
{
    if (const auto *error = dynamic_cast<const Error *>(&failure))
        return error->message();
    return dynamic_cast<const std::bad_alloc *>(&failure) ? "out of memory" : failure.what();
}

StepRun::StepRun(const Step &step, DiagramRun &diagram)
    : m_step(step), m_diagram(diagram), m_engine(diagram.engine()), m_result{diagram.name(), step.name},
      m_details(std::make_unique<Details>())
{
    m_details->signature = signatureOf(step, m_engine.host().suite(), m_engine.host().catalog()).value();
    m_details->fullName = diagram.name() + '.' + step.name;
    m_outputs.resize(m_details->signature.outputs.size() + controlOutputs().size());
    try {
        readOptions();
    } catch (const Error &error) {
        m_details->optionsError = error.message();
    }
    addPorts();
}

StepRun::~StepRun() = default;

void StepRun::readOptions()
{
    if (m_step.options.isEmpty())
        return;
    const Settings options = m_diagram.scope().resolve(stepKeys(), m_step.options);
    Details &details = *m_details;
    m_firesOnAny = options["trigger"].text() == "any";
    m_isBackground = options["background"].isTrue();
    m_isBuffered = options["buffered"].isTrue();
    details.held = options["hold"].texts();
    details.isSkipped = options["skip"].isTrue();
    details.timeout = options.contains("timeout") ? options["timeout"].toDouble() : HUGE_VAL;
    details.onTimeout = *verdictNamed(options["on-timeout"].text());
    details.retries = options["retries"].integer();
    details.expectations = Expectations(options["expect"].dictionary());
    m_isPlain = !m_isBuffered && !details.isSkipped && details.timeout == HUGE_VAL && details.retries == 0 &&
                details.expectations.isEmpty();
}

void StepRun::addPorts()
{
    const auto addPort = [&](Role role, const QString &name, const Pins &sources) -> InputPort & {
        m_portSources.append(sources);
        return ports.emplace_back(InputPort{.step = this, .role = role, .name = name});
    };
    for (const Parameter &parameter : std::as_const(m_details->signature.parameters)) {
        if (!parameter.input)
            continue;
        m_inputs.push_back({-HUGE_VAL, {}});
        if (m_step.from[parameter.name].isEmpty())
            continue;
        const Role role = m_details->held.contains(parameter.name) ? Role::Held : Role::Queued;
        InputPort &port = addPort(role, parameter.name, m_step.from[parameter.name]);
        port.slot = int(m_inputs.size()) - 1;
        port.checkedAs = parameter.type == Type::Any ? nullptr : &parameter;
    }
    const auto isHeld = [](const InputPort &port) { return port.role == Role::Held; };
    m_firesOnAny = m_firesOnAny && !std::ranges::all_of(ports, isHeld);
    for (const Pin &pin : m_step.enable)
        addPort(Role::Enable, "enable", {pin});
    m_firesAtStart = ports.empty();
    // Nothing of such a step is ever used up, so it would fire without end.
    m_firesOnHeld = !ports.empty() && std::ranges::all_of(ports, isHeld);
    if (!m_step.cancel.isEmpty())
        m_cancel = &addPort(Role::Cancel, "cancel", m_step.cancel);
}

OutputPort &StepRun::outputPort(const Pin &pin)
{
    const QList<OutputPin> &own = m_details->signature.outputs;
    const QList<OutputPin> &pins = pin.isControl ? controlOutputs() : own;
    return m_outputs.at((pin.isControl ? own.size() : 0) + namesOf(pins).indexOf(pin.name));
}

void StepRun::finishWiring()
{
    for (qsizetype i = 0; i < m_details->signature.outputs.size(); ++i) {
        m_feedsSteps = m_feedsSteps || !m_outputs[i].targets.empty();
        if (m_outputs[i].isUsed())
            m_details->usedOutputs.append(m_details->signature.outputs[i].name);
    }
    m_isPlain = m_isPlain && m_step.block != diagramBlock && !controlPort(Duration).isUsed();
}

bool StepRun::lacks(const InputPort &port) const
{
    return port.role != Role::Cancel && !port.hasValue();
}

bool StepRun::canFire() const
{
    bool hasOne = !m_firesOnAny;
    for (const InputPort &port : ports) {
        if (m_firesOnAny && port.role == Role::Queued)
            hasOne = hasOne || !port.queue.isEmpty();
        else if (lacks(port))
            return false;
    }
    return hasOne && !m_firesAtStart && (!m_firesOnHeld || m_hasNewHeldValue);
}

void StepRun::visit()
{
    if (m_cancel && !m_cancel->queue.isEmpty()) [[unlikely]] {
        for (Sample dropped; !m_cancel->queue.isEmpty();)
            m_diagram.pop(*m_cancel, dropped);
        if (m_owesDone)
            payDone();
        else if (m_isOpen)
            cancel();
    }
    if (!m_isOpen && fullTargets == 0 && canFire())
        begin();
}

void StepRun::takeInputs()
{
    m_time = -HUGE_VAL;
    m_hasNewHeldValue = false;
    InputPort *oldest = nullptr;
    for (InputPort &port : ports) {
        if (!m_firesOnAny || port.role != Role::Queued)
            take(port);
        else if (!port.queue.isEmpty() && (!oldest || port.queue.at(0).time < oldest->queue.at(0).time))
            oldest = &port;
    }
    if (oldest) [[unlikely]] {
        take(*oldest);
        for (const Sample &shown : m_inputs)
            m_time = std::max(m_time, shown.time);
    }
    if (m_firesAtStart)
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
        value = m_diagram.scope().resolvePath(value);
}

bool StepRun::admitted(bool isNewFiring)
{
    const QScopedValueRollback here(m_isPausedHere, true);
    return m_engine.admit(m_details->fullName, isNewFiring);
}

void StepRun::begin()
{
    if (m_engine.wantsAttention() && !admitted(true)) [[unlikely]]
        return;
    takeInputs();
    ++m_firings;
    if (m_isPlain) [[likely]]
        return call(false);
    Details &details = *m_details;
    details.attempt = 0;
    details.beganAtClock = m_engine.clock().now();
    details.beganAtRealTime = m_engine.clock().realTime();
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
    if (m_owesDone) [[unlikely]]
        return payDone();
    if (m_engine.wantsAttention() && !m_details->inner && !admitted(false)) [[unlikely]]
        return;
    if (m_isPlain)
        call(true);
    else if (std::exchange(m_details->isBetweenAttempts, false))
        beginAttempt();
    else
        callCarefully(true);
}

void StepRun::prepare()
{
    Details &details = *m_details;
    if (!details.optionsError.isEmpty())
        throw Error(details.optionsError);
    EngineHost &host = m_engine.host();
    const auto &description = *host.catalog().find<BlockDescription>(m_step.block);
    if (!details.settings) {
        Description withPins = description;
        withPins.parameters = details.signature.parameters;
        details.settings = m_diagram.scope().resolve(withPins, m_step.with);
    }
    int slot = 0;
    for (const Parameter &parameter : std::as_const(details.signature.parameters)) {
        const bool isWired = !m_step.from[parameter.name].isEmpty();
        if (parameter.required && !isWired && !isSet(*details.settings, parameter))
            throw Error("\"%1\" has no value", parameter.name);
        if (parameter.input && !isWired)
            m_inputs[slot].value = (*details.settings)[parameter.name];
        slot += int(parameter.input);
    }
    if (m_step.block == diagramBlock)
        details.inner =
            std::make_unique<DiagramRun>(*named(host.suite().diagrams, calledDiagram(m_step)), m_engine, this);
    else
        m_block = (*host.catalog().maker<BlockMaker>(Family::Block, m_step.block))(
            {m_step.name, *details.settings, details.signature, m_step.from.names(), details.usedOutputs,
             m_diagram.scope(), host});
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
        if (m_isPlain || m_engine.clock().realTime() <= m_details->realDeadline) {
            setOpen(true);
            throw;
        }
        timeOut();
    } catch (const std::exception &failure) {
        fail(messageOf(failure));
    }
    if (!m_isPlain)
        return;
    if (m_asksToGoOn || m_isOpen || m_hasOutcome) [[unlikely]]
        return m_asksToGoOn ? setOpen(true) : finish();
    if (controlPort(Done).isUsed()) [[unlikely]]
        reportDone(false);
    if (m_firesOnAny || (!ports.empty() && ports.front().hasValue()))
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
    setOpen(true);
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
    if (inner.isOver())
        return stopBlock();
    m_outlook = outlook;
    m_asksToGoOn = true;
}

bool StepRun::attend()
{
    Details &details = *m_details;
    if (details.isBetweenAttempts || m_owesDone)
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
    if (!isDue && !isLate && !hasLateStepInside && !(m_isWoken && m_outlook.waitsForWake))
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

void StepRun::setOpen(bool isOpen)
{
    if (!isOpen)
        m_outlook = {};
    if (m_isOpen != isOpen || countsAsSource != m_outlook.hasSource())
        m_diagram.noteOpen(*this, std::exchange(m_isOpen, isOpen));
}

void StepRun::startAfresh()
{
    if (m_block && !m_block->startAfresh())
        m_block.reset();
    for (InputPort &port : ports) {
        port.held.reset();
        for (Sample dropped; !port.queue.isEmpty();)
            m_diagram.pop(port, dropped);
        if (port.slot >= 0)
            m_inputs[port.slot] = {-HUGE_VAL, {}};
    }
}

void StepRun::write(int output, const Sample &sample)
{
    // A loop could wrap a value without end, until printing or freeing it overflowed the stack.
    constexpr int deepest = 1000;
    if (sample.value.hasCell() && depthOf(sample.value) > deepest) [[unlikely]]
        throw Error("the value is nested deeper than the limit of %1", deepest);
    if (m_isBuffered) [[unlikely]]
        m_details->buffer.emplace_back(output, sample);
    else
        m_diagram.deliver(m_outputs[output], sample);
}

void StepRun::writeControl(ControlOutput output, const Value &value)
{
    if (OutputPort &port = controlPort(output); port.isUsed())
        m_diagram.deliver(port, {m_time, value});
}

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

void StepRun::noteGaveWay()
{
    // If no step waits for its `done`, it is only open for the sake of background steps.
    if (m_owesDone && controlPort(Done).targets.empty() && ++m_details->patienceUsed > patience)
        m_isImpatient = true;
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

void StepRun::addStates(QList<StepState> &states) const
{
    constexpr std::size_t queuedShown = 20;
    using Activity = StepState::Activity;
    const Activity ofOpen = m_outlook.isWaiting() ? Activity::Waiting : Activity::Running;
    StepState state{m_result.diagram, m_step.name,
                    m_isPausedHere ? Activity::Paused
                    : m_isOpen     ? ofOpen
                                   : Activity::Idle,
                    m_firings, m_result.outcome.verdict};
    const QList<OutputPin> &own = m_details->signature.outputs;
    for (qsizetype i = 0; i < qsizetype(m_outputs.size()); ++i) {
        if (m_outputs[i].wasWritten)
            state.lastValues.append(i < own.size() ? own[i].name : '/' + controlOutputs()[i - own.size()].name,
                                    m_outputs[i].last);
    }
    for (const InputPort &port : ports) {
        Array waiting = port.held ? Array{port.held->value} : Array();
        for (std::size_t i = 0; i < std::min(queuedShown, port.queue.size()); ++i)
            waiting.push_back(port.queue.at(i).value);
        if (!waiting.empty())
            state.queued.set(port.name, waiting);
    }
    states.append(state);
    if (m_details->inner)
        m_details->inner->addStates(states);
}

} // namespace pinwatch
