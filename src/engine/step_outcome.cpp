// How a firing ends: errors, timeouts, retries, expectations, and what all that means for the case.

#include "core/machine_fault.h"
#include "engine/diagram_run.h"
#include "engine/step_details.h"

#include <unordered_set>

namespace pinwatch {

bool StepRun::isWatched(int output) const
{
    const OutputPort &port = m_outputs[output];
    const StepRun *caller = m_diagram.caller();
    const auto isWatchedOutside = [&](int outer) {
        return caller ? caller->isWatched(outer) : m_engine.keepsOutputs();
    };
    return !port.targets.empty() || std::ranges::any_of(port.probes, &ProbeRunner::isActive) ||
           std::ranges::any_of(port.diagramOutputs, isWatchedOutside);
}

void StepRun::judge(const Outcome &outcome)
{
    Details &details = *m_details;
    if (outcome.verdict > std::max(Verdict::Success, details.failure.verdict) && outcome.verdict != Verdict::Error)
        details.failure = outcome;
    if (!m_hasOutcome || outcome.verdict > details.outcome.verdict)
        details.outcome = outcome;
    m_hasOutcome = details.hasEverJudged = true;
}

void StepRun::windUp()
{
    try {
        if (m_block && !m_engine.isHalted())
            m_block->windUp(*this);
    } catch (const Interrupted &) {
        judge({Verdict::Inconclusive, "interrupted before its last values were judged"});
    } catch (const std::exception &failure) {
        judge(Outcome::error(messageOf(failure)));
    }
}

void StepRun::stopBlock()
{
    m_asksToGoOn = false;
    if (m_block)
        m_block->cancel();
    DiagramRun *inner = m_details->inner.get();
    if (!inner)
        return;
    inner->cancel();
    if (inner->firstFailure().verdict != Verdict::None)
        judge(inner->firstFailure());
    if (const StepResult &worst = inner->worst(); worst.outcome.verdict != Verdict::None) {
        judge(worst.outcome);
        m_details->origin = worst.origin.isEmpty() ? worst.diagram + '.' + worst.step : worst.origin;
    }
    m_details->unmetInside += inner->unmet();
    m_details->brokeOffInside = inner->hasBrokenOff();
}

void StepRun::fail(const QString &message)
{
    stopBlock();
    judge({Verdict::Error, message, message});
}

void StepRun::timeOut()
{
    windUp();
    stopBlock();
    const QString text = fill("timed out after %1 s", m_details->timeout);
    const Verdict verdict = m_details->onTimeout;
    if (m_details->outcome.verdict == Verdict::Success)
        m_details->outcome = {};
    judge({verdict, text, verdict == Verdict::Error ? text : QString()});
}

void StepRun::abandon()
{
    if (owesDone())
        return enter(Phase::Idle);
    windUp();
    stopBlock();
    enter(Phase::Idle);
    // What it has already found wrong stays; a success that it did not finish does not.
    const Outcome &outcome = m_details->outcome;
    if (outcome.verdict > Verdict::Success)
        record({m_result.diagram, m_step.name, outcome, m_time, m_details->origin});
    m_diagram.addUnmet(m_details->unmetInside);
    forgetFiring();
}

void StepRun::cancel()
{
    m_engine.clock().moveTo(m_outlook.isWaiting() ? m_engine.horizon() : 0);
    m_time = std::max(m_time, m_engine.clock().now());
    const double seconds = elapsed();
    abandon();
    writeControl(Duration, seconds);
    writeControl(Done, true);
}

void StepRun::forgetFiring()
{
    Details &details = *m_details;
    if (m_hasOutcome) {
        details.outcome = details.failure = {};
        details.origin.clear();
    }
    details.buffer.clear();
    details.unmetInside = 0;
    details.brokeOffInside = m_hasOutcome = m_isWoken = false;
}

double StepRun::elapsed() const
{
    return m_engine.clock().after(0) - m_details->beganAt;
}

bool StepRun::retries()
{
    Details &details = *m_details;
    if (details.outcome.verdict != Verdict::Error || details.attempt >= details.retries || m_engine.isHalted())
        return false;
    m_engine.warn(m_step.name, "trying again after: " + details.outcome.message);
    ++details.attempt;
    details.outcome = details.failure;
    details.buffer.clear();
    details.brokeOffInside = false;
    // The next attempt comes by way of the scheduler, so that Stop gets a word in and the stack stays flat.
    m_outlook = {.stamp = -HUGE_VAL};
    enter(Phase::BetweenAttempts);
    return true;
}

StepResult StepRun::evaluate(double seconds, bool isHandled) const
{
    const Details &details = *m_details;
    const Outcome &own = details.outcome;
    StepResult result{m_result.diagram, m_step.name, own, m_time, details.origin};
    if (own.verdict == Verdict::Error && isHandled)
        result.outcome = details.failure;
    if (details.expectations.isEmpty() || !mayBeExcused(own))
        return result;

    result.expectations = details.expectations.judge(own, seconds);
    const qint64 unmet = countUnmet(result.expectations) + std::min<qint64>(details.unmetInside, 1);
    const Verdict judged = unmet > 0 ? Verdict::Failed : Verdict::Success;
    if (details.expectations.judgesOutcome() || judged > result.outcome.verdict)
        result.outcome = {judged, unmetText(unmet)};
    // An expected ERROR says nothing about a failure that came before it.
    if (own.verdict == Verdict::Error && details.failure.verdict > result.outcome.verdict)
        result.outcome = details.failure;
    if (result.outcome.verdict != own.verdict)
        result.revaluedFrom = own.verdict;
    return result;
}

void StepRun::finish()
{
    Details &details = *m_details;
    if (retries())
        return;
    const bool wasSource = countsAsSource;
    enter(Phase::Idle);
    const bool isError = details.outcome.verdict == Verdict::Error;
    const bool isExcusable = mayBeExcused(details.outcome);
    const bool isHandled =
        isExcusable && std::ranges::any_of(controlPort(ErrorMessage).targets,
                                           [this](const InputPort *target) { return target->step != this; });
    const double seconds = isPlain() ? 0 : elapsed();
    const StepResult result = evaluate(seconds, isHandled);
    const qint64 unmet = countUnmet(result.expectations) + details.unmetInside;
    const bool wasExpected = isExcusable && details.expectations.judgesOutcome() && unmet == 0;
    record(result);
    m_diagram.addUnmet(unmet);

    if (isError)
        writeControl(ErrorMessage, details.outcome.message);
    for (auto each = details.buffer.begin(); each != details.buffer.end() && !isError && !m_engine.isHalted(); ++each)
        m_diagram.deliver(m_outputs[each->first], each->second);
    writeControl(Duration, seconds);
    const bool stopsHere = details.stopsOnFailure && result.outcome.verdict == Verdict::Failed;
    const bool breaksOff = stopsHere || (!wasExpected && (isError ? !isHandled : details.brokeOffInside));
    if (breaksOff && !m_engine.isTeardown())
        m_diagram.breakOff();
    else if (!isError || wasExpected || m_engine.isTeardown())
        reportDone(wasSource);
    forgetFiring();
    m_diagram.markReady(*this);
}

void StepRun::reportDone(bool wasSource)
{
    if (wasSource || !controlPort(Done).targets.empty())
        noteSourceEnded();
    const bool isAwaited = !controlPort(Done).targets.empty() || (wasSource && m_diagram.hasBackgroundSteps());
    if (!m_details->feedsSteps || !isAwaited)
        return writeControl(Done, true);
    m_details->patienceUsed = 0;
    m_outlook = {.stamp = -HUGE_VAL};
    enter(Phase::OwingDone);
}

void StepRun::payDone()
{
    enter(Phase::Idle);
    writeControl(Done, true);
    m_diagram.markReady(*this);
}

void StepRun::noteSourceEnded()
{
    if (std::exchange(m_details->hasEndedAsSource, true))
        return;
    // The probes that its values would reach have had their chance, and switching them off now excuses no silence.
    std::unordered_set<const StepRun *> reached{this};
    for (std::vector<const StepRun *> open{this}; !open.empty();) {
        const StepRun *step = open.back();
        open.pop_back();
        for (const OutputPort &output : std::span(step->m_outputs).first(step->m_outputs.size() - ControlCount)) {
            for (ProbeRunner *probe : output.probes)
                probe->expectValues();
            for (const InputPort *target : output.targets) {
                if (target->slot >= 0 && reached.insert(target->step).second)
                    open.push_back(target->step);
            }
        }
    }
}

void StepRun::record(const StepResult &result)
{
    if (result.outcome.verdict > m_result.outcome.verdict)
        m_result = result;
    m_diagram.noteResult(result, result.outcome.verdict == Verdict::Error ? m_details->failure : result.outcome);
}

} // namespace pinwatch
