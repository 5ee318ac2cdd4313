#include "editor/steplist/row_results.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "presentation/sentences.h"

namespace pinwatch {
namespace {

QString lastValueText(const StepState &state, const Pin &pin)
{
    const QString key = pin.isControl ? '/' + pin.name : pin.name;
    if (!state.lastValues.contains(key))
        return {};
    const Value &value = state.lastValues[key];
    return value.isFloat() ? shortNumber(value.floating(), 6) : briefText(value);
}

QString timeTaken(const StepState &state)
{
    const Value &seconds = state.lastValues["/waited"];
    const QString time = seconds.isNil() ? QString() : durationText(seconds.toDouble());
    return state.firings > 1 ? fill("%1× %2", state.firings, time).trimmed() : time;
}

} // namespace

RowResults::RowResults(const Document &document, const RunSession &session) : m_document(document), m_session(session)
{
    noteCases(session.cases().keys());
}

void RowResults::noteCases(const QList<int> &indices)
{
    for (const int index : indices) {
        const auto result = m_session.cases().constFind(index);
        for (const StepResult &step : result == m_session.cases().cend() ? QList<StepResult>() : result->steps) {
            Outcome &worst = m_worst[stepPath(step.diagram, step.step)];
            if (step.outcome.verdict > worst.verdict)
                worst = step.outcome;
        }
    }
}

RowResult RowResults::of(const StepRow &row) const
{
    RowResult result;
    if (!row.isOfStep())
        return result;
    const StepState *state = m_session.stepState(row.diagram, row.step);
    const bool hasFired = state && state->firings > 0;
    result.isStale = m_session.isStale();
    result.isAtWork = state && m_session.isActive() && state->activity != StepState::Activity::Idle;
    if (state && row.isMeasuring)
        result.measured = lastValueText(*state, row.pin);
    if (state && row.kind == StepRow::Kind::Step)
        addStep(result, row, *state);
    if (!row.probe.isEmpty())
        addProbe(result, row.probe);

    if (result.isAtWork && result.verdict <= Verdict::Success) {
        result.verdict = Verdict::None;
        result.state = state->activity == StepState::Activity::Paused ? Tr::tr("paused") : Tr::tr("running");
    } else if (row.isSkipped && result.verdict <= Verdict::Inconclusive) {
        result.state = Tr::tr("skipped");
    } else if (row.isCheckOff && (result.verdict == Verdict::None || result.isStale)) {
        result = {.measured = result.isStale ? QString() : result.measured,
                  .state = Tr::tr("check is off"),
                  .time = result.time,
                  .isUnchecked = true};
    } else if (state && !hasFired && !m_session.isActive() && result.verdict <= Verdict::Inconclusive) {
        result.state = Tr::tr("not run");
        result.message.clear();
    } else if (result.verdict != Verdict::None) {
        result.state = verdictName(result.verdict);
    } else if (hasFired) {
        result.isUnchecked = row.isMeasuring;
        const bool wasCutShort = !m_session.isActive() && state->activity != StepState::Activity::Idle;
        result.state = wasCutShort ? Tr::tr("stopped") : row.isMeasuring ? Tr::tr("not checked") : Tr::tr("done");
    }
    return result;
}

void RowResults::addStep(RowResult &result, const StepRow &row, const StepState &state) const
{
    const Suite &suite = m_document.suite();
    const Step *step = stepAt(suite, stepPath(row.diagram, row.step));
    if (!step)
        return;
    const Outcome worst = m_worst.value(m_session.pathInRun(stepPath(row.diagram, row.step)));
    result.time = timeTaken(state);
    result.verdict = std::max(state.verdict, worst.verdict);
    if (worst.verdict > Verdict::Success)
        result.message = worst.message.isEmpty() ? worst.text : worst.message;
    // That a step got its answer says nothing about the value.
    if (row.isMeasuring && result.verdict == Verdict::Success)
        result.verdict = Verdict::None;
    if (calledDiagram(*step).isEmpty() || state.firings == 0)
        return;
    for (const Diagram *inner : diagramsReachedFrom({calledDiagram(*step)}, suite)) {
        for (const Probe &probe : inner->probes) {
            RowResult inside;
            addProbe(inside, probe.name);
            if (inside.verdict <= result.verdict || (row.isMeasuring && inside.verdict == Verdict::Success))
                continue;
            result.verdict = inside.verdict;
            result.isStale = result.isStale || inside.isStale;
            result.message = inside.verdict > Verdict::Success ? probe.name + ": " + inside.message : QString();
        }
    }
}

void RowResults::addProbe(RowResult &result, const QString &probe) const
{
    const std::optional<ProbeStatus> status = m_session.probeStatus(probe);
    if (!status || (status->count == 0 && m_session.isActive()))
        return;
    result.isStale = result.isStale || status->isStale;
    if (!status->texts.value.isEmpty())
        result.measured = status->texts.value;
    else if (status->verdict == Verdict::Failed && status->count > 1)
        result.measured.clear(); // The last value need not be the one that failed
    if (status->verdict > result.verdict) {
        result.verdict = status->verdict;
        if (status->verdict > Verdict::Success)
            result.message = status->message;
    }
}

} // namespace pinwatch
