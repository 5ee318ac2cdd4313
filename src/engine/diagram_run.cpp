#include "engine/diagram_run.h"

#include "suite/keys.h"

namespace pinwatch {

DiagramRun::DiagramRun(const Diagram &diagram, Engine &engine, StepRun *caller)
    : m_diagram(diagram), m_engine(engine), m_caller(caller), m_scope(engine.host().scope().startingAt(diagram.folder)),
      m_inputs(diagram.inputs.size()), m_open(diagram.steps.size())
{
    for (const Step &step : diagram.steps) {
        m_steps.push_back(std::make_unique<StepRun>(step, *this));
        m_stepNamed.insert(step.name, m_steps.back().get());
        m_steps.back()->fileOrder = int(m_steps.size()) - 1;
        m_hasBackgroundSteps = m_hasBackgroundSteps || m_steps.back()->isBackground();
        m_usesBench = m_usesBench || m_steps.back()->contact().usesBench;
    }
    wire();
    rankSteps();
    traceCauses();
}

QString DiagramRun::pathAtInput(const Step &step, const QString &input, const Value &path) const
{
    const Pins &sources = step.from[input];
    if (sources.size() != 1 || sources.first().step != inputStep || !m_diagram.inputs.contains(sources.first().name))
        return m_scope.resolvePath(path);
    const QString &name = sources.first().name;
    if (!m_caller) {
        const bool isHeld = !m_diagram.folder.isEmpty() && m_scope.values()[name] == path;
        return m_scope.resolvePath(isHeld ? variableReference(name) : path);
    }
    const DiagramRun &outer = m_caller->diagram();
    const Value &given = m_caller->step().with[name];
    if (!m_diagram.folder.isEmpty() && outer.m_scope.values()[referencedVariable(given)] == path)
        return outer.m_scope.resolvePath(given);
    return outer.pathAtInput(m_caller->step(), name, path);
}

void DiagramRun::start(const std::vector<Sample> &inputs)
{
    for (const auto &step : m_steps)
        step->startAfresh();
    m_ready.assign((m_steps.size() + 63) / 64, 0);
    m_hasStarted = m_hasReady = m_sourceMayGoOn = m_isOver = m_hasBrokenOff = false;
    m_worst = {};
    m_firstFailure = {};
    m_unmet = 0;
    remindProbesOfOrigins();
    for (CauseTracer &tracer : m_tracers)
        tracer.startAfresh();
    for (std::size_t i = 0; i < inputs.size(); ++i)
        deliver(m_inputs[i], inputs[i]);
}

Outlook DiagramRun::advance()
{
    // A source goes on only if the caller has seen its stamp, and has had the chance to let an older one go first.
    bool mayGoOn = std::exchange(m_sourceMayGoOn, false);
    if (!std::exchange(m_hasStarted, true))
        startSteps();
    if (m_epochAttended != m_engine.epoch()) {
        m_epochAttended = m_engine.epoch();
        mayGoOn = !attendOpenSteps() && mayGoOn;
    }
    if (StepRun *source = mayGoOn && isDrained() && !isStopping() ? m_open.nextSource() : nullptr) {
        goOn(*source);
    } else {
        drain();
    }
    return outlook();
}

void DiagramRun::goOn(StepRun &source)
{
    m_engine.countMove();
    if (source.turn != StepRun::Turn::NotNeeded && !source.takeTurnAsSource())
        return;
    for (StepRun *step : m_hasBackgroundSteps ? std::span(m_open.all()) : std::span<StepRun *const>()) {
        if (step->noteGaveWay())
            m_open.update(*step);
    }
    source.goOn();
    drain();
    goOnWhileAlone(source);
    m_open.update(source);
}

void DiagramRun::goOnWhileAlone(StepRun &source)
{
    // With one source and nothing that waits, the engine's loop would only choose it again, at twice the cost.
    if (m_caller || m_hasBackgroundSteps || (source.turn != StepRun::Turn::NotNeeded && !source.contact().acts()))
        return;
    while (m_open.all().size() == 1 && source.countsAsSource && source.outlook().wakeAt == HUGE_VAL && !m_hasReady &&
           m_fullPorts.empty() && !isStopping() && m_engine.hasMovesLeft() && m_epochAttended == m_engine.epoch()) {
        m_engine.countMove();
        source.goOn();
        if (m_hasReady)
            drain();
    }
}

void DiagramRun::startSteps()
{
    for (const auto &step : m_steps) {
        if (!step->firesAtStart() || isStopping())
            continue;
        step->begin();
        drain();
    }
}

void DiagramRun::passToRareTakers(const OutputPort &port, const Sample &sample)
{
    for (CauseTracer &tracer : m_tracers) {
        try {
            if (tracer.watches(port))
                tracer.noteWritten(port, sample);
        } catch (const Error &error) {
            // As in showToProbes(), it is not the step's error.
            m_engine.noteError(error.message());
            haltUnlessTeardown();
        }
    }
    if (!m_caller)
        return;
    for (const int output : port.diagramOutputs)
        m_caller->write(output, sample);
}

void DiagramRun::drain()
{
    // A busy loop must give way to Stop and timeouts. Counting sweeps keeps the order independent of real time.
    constexpr int mostSweeps = 1000;
    for (int sweep = 0; sweep < mostSweeps && m_hasReady && !isStopping(); ++sweep)
        sweepOnce();
}

bool DiagramRun::attendOpenSteps()
{
    // Waits end in the order of their times, however late the engine looks. Attending changes the list, hence a copy.
    m_attending = m_open.watched();
    std::ranges::sort(m_attending, {},
                      [](const StepRun *step) { return std::pair(step->outlook().wakeAt, step->fileOrder); });
    bool hasMoved = false;
    for (StepRun *step : m_attending) {
        if (!step->isOpen() || isStopping() || !step->attend())
            continue;
        hasMoved = true;
        m_open.update(*step);
        drain();
    }
    return hasMoved;
}

void DiagramRun::sweepOnce()
{
    m_hasReady = false;
    for (std::size_t word = 0; word < m_ready.size(); ++word) {
        // A step that becomes ready behind the sweep waits for the next one, so that a loop starves nothing.
        for (quint64 ahead = ~quint64(0); (m_ready[word] & ahead) != 0;) {
            const int bit = std::countr_zero(m_ready[word] & ahead);
            m_ready[word] &= ~(quint64(1) << bit);
            ahead = ~quint64(1) << bit;
            m_engine.countMove();
            m_ranked[word * 64 + bit]->visit();
            if (isStopping())
                return;
        }
    }
    m_hasReady = std::ranges::any_of(m_ready, [](quint64 bits) { return bits != 0; });
}

bool DiagramRun::isDrained() const
{
    // A busy loop in the background is never drained, and must not hold up the rest.
    const auto isBusy = [](const auto &step) {
        return !step->isBackground() && !step->isOpen() && step->fullTargets == 0 &&
               step->turn != StepRun::Turn::Awaited && step->canFire();
    };
    return !m_hasReady || (m_hasBackgroundSteps && std::ranges::none_of(m_steps, isBusy));
}

bool DiagramRun::hasForegroundWork() const
{
    const auto isPending = [](const auto &step) {
        return !step->isBackground() && (step->isOpen() || step->canFire());
    };
    // Only a step that is ready, paused or waits for its turn can fire without being open, and mostly there is none.
    return std::ranges::any_of(m_open.all(), isPending) ||
           ((m_hasReady || !m_fullPorts.empty() || m_awaitedTurns > 0) && std::ranges::any_of(m_steps, isPending));
}

Outlook DiagramRun::outlook()
{
    if (isStopping() || !hasForegroundWork()) {
        m_isOver = m_isOver || !m_engine.isHalted();
        return {.stamp = -HUGE_VAL};
    }
    Outlook outlook{.waitsInBackgroundOnly = true, .waitsForTurn = m_awaitedTurns > 0};
    for (const StepRun *step : m_open.watched()) {
        const Outlook &own = step->outlook();
        outlook.wakeAt = std::min(outlook.wakeAt, own.wakeAt);
        outlook.waitsForWake = outlook.waitsForWake || own.waitsForWake;
        outlook.waitsForTurn = outlook.waitsForTurn || own.waitsForTurn;
        if (own.waitsForWake && !own.waitsInBackgroundOnly && !step->isBackground())
            outlook.waitsInBackgroundOnly = false;
        outlook.clockDeadline = std::min(outlook.clockDeadline, own.clockDeadline);
        outlook.realDeadline = std::min(outlook.realDeadline, own.realDeadline);
    }
    const StepRun *source = isDrained() ? m_open.nextSource() : nullptr;
    m_sourceMayGoOn = source != nullptr;
    if (source)
        outlook.stamp = source->outlook().stamp;
    else if (!isDrained() || (!m_fullPorts.empty() && makeRoom()))
        outlook.stamp = -HUGE_VAL;
    else if (m_hasReady)
        outlook.stamp = Outlook::lastOfAll;
    return outlook;
}

void DiagramRun::cancel()
{
    for (StepRun *step : m_open.latestFirst())
        step->abandon();
    m_isOver = true;
}

void DiagramRun::noteOpen(StepRun &step)
{
    const bool wasSource = std::exchange(step.countsAsSource, step.outlook().hasSource());
    m_open.update(step);
    if (step.countsAsSource == wasSource)
        return;
    if (step.countsAsSource)
        step.noteSource();
    if (step.firesAtStart())
        return;
    for (StepRun *above : ancestorsOf(step)) {
        if (above->rank >= step.rank)
            continue;
        above->sourcesBelow += step.countsAsSource ? 1 : -1;
        if (above->countsAsSource && above->sourcesBelow == int(step.countsAsSource))
            m_open.update(*above);
    }
}

void DiagramRun::setTurn(StepRun &step, StepRun::Turn turn)
{
    const bool isAwaited = turn == StepRun::Turn::Awaited;
    step.turn = turn;
    m_awaitedTurns += isAwaited ? 1 : -1;
    m_open.update(step);
    if (isAwaited || m_isOver)
        return;
    markReady(step);
    if (m_caller)
        m_caller->wake();
}

void DiagramRun::noteResult(const StepResult &result, const Outcome &possibleFailure)
{
    if (result.outcome.verdict > m_worst.outcome.verdict)
        m_worst = result;
    if (possibleFailure.verdict > std::max(Verdict::Success, m_firstFailure.verdict))
        m_firstFailure = possibleFailure;
}

void DiagramRun::haltUnlessTeardown()
{
    if (!m_engine.isTeardown())
        m_engine.halt(DiagramResult::Ending::BrokeOff);
}

} // namespace pinwatch
