#include "engine/diagram_run.h"

namespace pinwatch {

DiagramRun::DiagramRun(const Diagram &diagram, Engine &engine, StepRun *caller)
    : m_diagram(diagram), m_engine(engine), m_caller(caller), m_scope(engine.host().scope()),
      m_inputs(diagram.inputs.size())
{
    for (const Step &step : diagram.steps) {
        m_steps.push_back(std::make_unique<StepRun>(step, *this));
        m_steps.back()->fileOrder = int(m_steps.size()) - 1;
        m_hasBackgroundSteps = m_hasBackgroundSteps || m_steps.back()->isBackground();
    }
    wire();
    rankSteps();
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
    if (StepRun *source = mayGoOn && isDrained() && !isStopping() ? nextSource() : nullptr) {
        m_engine.countMove();
        for (StepRun *step : m_hasBackgroundSteps ? std::span(m_open) : std::span<StepRun *>())
            step->noteGaveWay();
        source->goOn();
        drain();
        goOnWhileAlone(*source);
    } else {
        drain();
    }
    return outlook();
}

void DiagramRun::goOnWhileAlone(StepRun &source)
{
    // With one source and nothing that waits, the engine's loop would only choose it again, at twice the cost.
    if (m_caller || m_hasBackgroundSteps)
        return;
    while (m_open.size() == 1 && source.countsAsSource && source.outlook().wakeAt == HUGE_VAL && !m_hasReady &&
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
    m_attending = m_open;
    std::ranges::sort(m_attending, {},
                      [](const StepRun *step) { return std::pair(step->outlook().wakeAt, step->fileOrder); });
    bool hasMoved = false;
    for (StepRun *step : m_attending) {
        if (!step->isOpen() || isStopping() || !step->attend())
            continue;
        hasMoved = true;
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

StepRun *DiagramRun::nextSource() const
{
    const auto precedence = [](const StepRun *step) {
        return std::tuple(step->givesWay(), step->outlook().stamp, step->fileOrder);
    };
    StepRun *first = nullptr;
    for (StepRun *step : m_open) {
        if (step->countsAsSource && step->fullTargets == 0 && (!first || precedence(step) < precedence(first)))
            first = step;
    }
    return first;
}

bool DiagramRun::isDrained() const
{
    // A busy loop in the background is never drained, and must not hold up the rest.
    const auto isBusy = [](const auto &step) {
        return !step->isBackground() && !step->isOpen() && step->fullTargets == 0 && step->canFire();
    };
    return !m_hasReady || (m_hasBackgroundSteps && std::ranges::none_of(m_steps, isBusy));
}

bool DiagramRun::hasForegroundWork() const
{
    const auto isPending = [](const auto &step) {
        return !step->isBackground() && (step->isOpen() || step->canFire());
    };
    // Only a step that is ready or paused can fire without being open, and mostly there is none.
    return std::ranges::any_of(m_open, isPending) ||
           ((m_hasReady || !m_fullPorts.empty()) && std::ranges::any_of(m_steps, isPending));
}

Outlook DiagramRun::outlook()
{
    if (isStopping() || !hasForegroundWork()) {
        m_isOver = m_isOver || !m_engine.isHalted();
        return {.stamp = -HUGE_VAL};
    }
    Outlook outlook{.waitsInBackgroundOnly = true};
    for (const StepRun *step : m_open) {
        const Outlook &own = step->outlook();
        outlook.wakeAt = std::min(outlook.wakeAt, own.wakeAt);
        outlook.waitsForWake = outlook.waitsForWake || own.waitsForWake;
        if (own.waitsForWake && !own.waitsInBackgroundOnly && !step->isBackground())
            outlook.waitsInBackgroundOnly = false;
        outlook.clockDeadline = std::min(outlook.clockDeadline, own.clockDeadline);
        outlook.realDeadline = std::min(outlook.realDeadline, own.realDeadline);
    }
    const StepRun *source = isDrained() ? nextSource() : nullptr;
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
    while (!m_open.empty())
        m_open.back()->abandon();
    m_isOver = true;
}

void DiagramRun::noteOpen(StepRun &step, bool wasOpen)
{
    if (step.isOpen() && !wasOpen)
        m_open.push_back(&step);
    else if (!step.isOpen() && wasOpen)
        std::erase(m_open, &step);
    if (step.countsAsSource == step.outlook().hasSource())
        return;
    step.countsAsSource = !step.countsAsSource;
    if (step.firesAtStart())
        return;
    for (StepRun *above : ancestorsOf(step)) {
        if (above->rank < step.rank)
            above->sourcesBelow += step.countsAsSource ? 1 : -1;
    }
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

void DiagramRun::passOutward(const OutputPort &port, const Sample &sample)
{
    if (!m_caller)
        return;
    for (const int output : port.diagramOutputs)
        m_caller->write(output, sample);
}

} // namespace pinwatch
