#include "engine/engine.h"

#include "core/value_order.h"
#include "engine/diagram_run.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEvent>

namespace pinwatch {
namespace {

using Ending = DiagramResult::Ending;

constexpr int movesBetweenPolls = 512;
constexpr double secondsBetweenEvents = 0.001;
constexpr double secondsBetweenProgress = 0.1;
constexpr double secondsAwake = 0.0001;
/// So many in a row, as staying awake is a loss where the other program needs this very core.
constexpr qint64 shortWaitsToStayAwake = 16;

void handleEvents(QEventLoop::ProcessEventsFlags flags)
{
    QAbstractEventDispatcher::instance()->processEvents(flags);
    // No QEventLoop runs here, so nothing else would honour deleteLater().
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

Engine::Engine(EngineHost &host, Clock &clock, RunControl &control, Terms terms)
    : m_host(host), m_clock(clock), m_control(control), m_terms(terms), m_turns(host.suite(), host.catalog()),
      m_progressShownAt(clock.realTime())
{
    m_control.attach(QAbstractEventDispatcher::instance());
}

Engine::~Engine()
{
    m_root.reset();
    m_control.detach(QAbstractEventDispatcher::instance());
}

DiagramResult Engine::run(const Diagram &diagram)
{
    try {
        m_root = std::make_unique<DiagramRun>(diagram, *this, nullptr);
        std::vector<Sample> inputs;
        for (const QString &name : diagram.inputs)
            inputs.push_back({m_clock.now(), inputNamed(name)});
        m_root->start(inputs);
        loop();
    } catch (const Interrupted &) {
        poll();
    } catch (const std::exception &failure) {
        halt(Ending::BrokeOff, messageOf(failure));
    }
    DiagramResult result = m_root ? conclude() : DiagramResult();
    result.ending = m_ending;
    const QString noMemory = messageOf(std::bad_alloc());
    result.ranOutOfMemory = m_error == noMemory || std::ranges::any_of(result.steps, [&](const StepResult &step) {
                                return step.outcome.message == noMemory;
                            });
    if (!m_error.isEmpty() && result.outcome.verdict != Verdict::Error)
        result.outcome = Outcome::error(m_error);
    return result;
}

DiagramResult Engine::conclude()
{
    m_root->cancel();
    showProgress(false);
    if (m_root->hasBrokenOff())
        halt(Ending::BrokeOff);
    DiagramResult result{
        .outcome = m_root->worst().outcome, .steps = m_root->stepResults(), .outputs = m_root->lastOutputs()};
    if (isHalted())
        return result;
    m_root->warnOfUnusedValues();
    for (const StepResult &silent : m_root->findSilentChecks()) {
        result.steps.append(silent);
        if (silent.outcome.verdict > result.outcome.verdict)
            result.outcome = silent.outcome;
    }
    return result;
}

Value Engine::inputNamed(const QString &name)
{
    if (m_host.scope().values().contains(name))
        return m_host.scope().values()[name];
    // The setup may have failed before it got to this one. The steps of a teardown that do not need it must still run.
    m_error = fill("there is no variable \"%1\" for the diagram's input", name);
    if (!isTeardown())
        throw Error(m_error);
    return {};
}

bool Engine::waitsForOutside(const Outlook &outlook)
{
    // A jump would end a watchdog before the program or device that it watches had any time to answer.
    constexpr double longestGrace = 1;
    if (!outlook.waitsForWake || outlook.waitsInBackgroundOnly || outlook.hasSource())
        return false;
    const double leap = outlook.wakeAt - m_clock.now();
    if (std::exchange(m_graceBefore, outlook.wakeAt) != outlook.wakeAt)
        m_graceEnds = m_clock.realTime() + std::min(leap, longestGrace);
    if (m_clock.realTime() < m_graceEnds) {
        waitFor(std::min(m_graceEnds, outlook.realDeadline));
        return true;
    }
    if (leap > longestGrace)
        warn({}, fill("the simulated clock jumped %1 s while a step was waiting in real time", leap));
    return false;
}

void Engine::loop()
{
    while (true) {
        if (m_movesLeft <= 0)
            poll();
        if (isHalted())
            return;
        m_epochAtAdvance = m_epoch;
        const Outlook outlook = m_root->advance();
        if (isHalted() || m_root->isOver())
            return;
        if (m_turns.hasWaitingSteps() && m_turns.release())
            continue;
        const bool mayJump = m_clock.isSimulated() && outlook.wakeAt < outlook.stamp;
        if (mayJump && !waitsForOutside(outlook))
            jumpTo(std::min(outlook.wakeAt, outlook.clockDeadline));
        else if (!mayJump && !outlook.hasSource())
            waitFor(std::min(outlook.realDeadline, m_clock.isSimulated() ? HUGE_VAL : outlook.wakeAt));
    }
}

void Engine::jumpTo(double clockTime)
{
    m_clock.moveTo(std::min(clockTime, m_terms.clockDeadline));
    if (clockTime > m_terms.clockDeadline + roundingSlack(m_terms.clockDeadline))
        halt(Ending::TimedOut);
    m_clock.moveTo(isHalted() ? 0 : clockTime);
    noteWake();
    countMove();
}

void Engine::waitFor(double realTime)
{
    // A wake that came during the last advance has not been looked at yet.
    if (m_epoch == m_epochAtAdvance) {
        const double start = m_clock.realTime();
        if (m_shortWaits >= shortWaitsToStayAwake)
            stayAwakeUntil(start + secondsAwake);
        else
            awaitEvent(std::min(realTime, m_terms.realDeadline) - start);
        const bool wasShort = m_epoch != m_epochAtAdvance && m_clock.realTime() < start + secondsAwake;
        m_shortWaits = wasShort ? m_shortWaits + 1 : 0;
    }
    m_movesLeft = 0;
}

/// A program on this machine, such as a simulator or Python, answers so soon that falling asleep and waking up would be
/// a good part of the wait.
void Engine::stayAwakeUntil(double realTime)
{
    do
        handleEvents(QEventLoop::AllEvents);
    while (m_epoch == m_epochAtAdvance && m_clock.realTime() < realTime);
}

void Engine::awaitEvent(double atMostSeconds)
{
    // A wait may end early. So the alarm for the longest goes on ringing, and a quick device sets none for each answer.
    const bool isLongest = atMostSeconds >= secondsBetweenProgress;
    if (!isLongest || !m_alarm.isActive()) {
        // Its event only has to end the wait, so any object of this thread will do.
        m_alarm.start(int(std::ceil(1000 * std::clamp(atMostSeconds, 0.0, secondsBetweenProgress))), Qt::PreciseTimer,
                      QAbstractEventDispatcher::instance());
    }
    handleEvents(QEventLoop::WaitForMoreEvents);
    if (!isLongest)
        m_alarm.stop();
}

void Engine::poll()
{
    m_movesLeft = movesBetweenPolls;
    m_realTimeSeen = m_clock.realTime();
    noteWake();
    if (m_control.isStopped() && !isTeardown())
        halt(Ending::Stopped);
    if (m_realTimeSeen > m_terms.realDeadline)
        halt(Ending::TimedOut);
    if (m_realTimeSeen - m_eventsHandledAt >= secondsBetweenEvents) {
        m_eventsHandledAt = m_realTimeSeen;
        handleEvents(QEventLoop::AllEvents);
    }
    if (m_realTimeSeen - m_progressShownAt >= secondsBetweenProgress)
        showProgress(false);
}

void Engine::checkpoint()
{
    const double now = m_clock.realTime();
    if (now - m_realTimeSeen >= secondsBetweenEvents)
        m_movesLeft = 0;
    if ((m_control.isStopped() && !isTeardown()) || now > std::min(firingDeadline, m_terms.realDeadline))
        throw Interrupted();
}

void Engine::halt(Ending ending, const QString &error)
{
    if (!isHalted())
        m_ending = ending;
    noteError(error);
    m_movesLeft = 0;
}

bool Engine::admit(const QString &step, bool isNewFiring)
{
    // A source writes nothing as it begins, so a single step takes it on to its first value.
    const bool finishesSingleStep = std::exchange(m_steppedInto, {}) == step && !isNewFiring;
    if (!finishesSingleStep && !m_control.admits(step, isNewFiring)) {
        QElapsedTimer paused;
        paused.start();
        showProgress(true);
        while (!m_control.admits(step, false))
            awaitEvent(HUGE_VAL);
        if (isNewFiring)
            m_steppedInto = step;
        m_clock.discount(double(paused.nsecsElapsed()) / 1e9);
        m_progressShownAt = -HUGE_VAL;
        m_movesLeft = 0;
    }
    if (m_control.isStopped() && !isTeardown())
        halt(Ending::Stopped);
    return !isHalted();
}

void Engine::showProgress(bool isPaused)
{
    m_progressShownAt = m_realTimeSeen;
    if (!m_host.showsProgress() || !m_root)
        return;
    QList<StepState> steps;
    m_root->addStates(steps);
    m_host.showProgress(steps, isPaused);
}

} // namespace pinwatch
