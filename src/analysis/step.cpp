#include "analysis/step.h"

#include "core/diagnostic.h"
#include "core/machine_fault.h"
#include "core/value_text.h"
#include "suite/keys.h"
#include "suite/trace_step_kind.h"
#include "suite/trace_steps.h"

namespace pinwatch::analysis {
namespace {

TraceResult notEvaluated(const TraceStep &step, const QStringList &path, const AnalysisTask &task)
{
    const TraceStepKind &kind = kindOf(step, task.catalog);
    return {.kind = step.kind,
            .name = traceStepName(step, task.catalog, task.scope),
            .description = step.settings["description"].text(),
            .path = path,
            .outcome = {.text = "not evaluated"},
            .sentence = traceStepSentence(step, task.catalog, task.scope),
            .findsRanges = kind.findsRanges,
            .measuresLatency = kind.measuresLatency,
            .asserts = kind.asserts};
}

QList<TraceResult> childrenNotEvaluated(const TraceStep &parent, const QStringList &path, const AnalysisTask &task)
{
    QList<TraceResult> results;
    for (const TraceStep &step : kindOf(parent, task.catalog).isBranching() ? QList<TraceStep>() : parent.steps) {
        TraceResult result = notEvaluated(step, path + QStringList{"steps", QString::number(results.size())}, task);
        result.steps = childrenNotEvaluated(step, result.path, task);
        results.append(result);
    }
    return results;
}

/// In `condition: {var: flag}`, a Boolean or a number is the code that spells it.
Settings withConstantsAsCode(const Description &kind, Settings settings, const Scope &scope)
{
    for (const Parameter &parameter : kind.parameters) {
        const Value &held = scope.values()[referencedVariable(settings[parameter.name])];
        if (parameter.type == Type::Code && (held.isBoolean() || held.isNumber()))
            settings.set(parameter.name, printString(held));
    }
    return settings;
}

} // namespace

Judge::Judge(Step &step) : m_step(step), m_session(step.session) {}

Steps::Steps(Session &session, const QList<TraceStep> &steps, const QStringList &path, bool isInTrigger)
{
    for (qsizetype i = 0; i < steps.size(); ++i)
        m_steps.push_back(
            std::make_unique<Step>(session, steps[i], path + QStringList{QString::number(i)}, isInTrigger));
}

Outcome Steps::evaluate(const Range &range)
{
    Outcome outcome;
    for (const auto &step : m_steps)
        keepWorse(outcome, step->evaluate(range));
    return outcome;
}

Outcome Steps::finish(QList<TraceResult> &results)
{
    Outcome late;
    for (const auto &step : m_steps) {
        keepWorse(late, step->finish());
        results.append(step->result);
    }
    return late;
}

std::vector<Signal *> Steps::stored() const
{
    std::vector<Signal *> signals;
    for (const auto &step : m_steps)
        signals.insert(signals.end(), step->stored().begin(), step->stored().end());
    return signals;
}

Step::Step(Session &session, const TraceStep &written, const QStringList &path, bool isInTrigger)
    : session(session), written(written), isInTrigger(isInTrigger), result(notEvaluated(written, path, session.task))
{
    try {
        prepare();
    } catch (const Error &error) {
        m_fixed = Outcome::error(error.message());
    }
    // Later steps are to learn why such a signal is not there.
    for (const QString &name : storedSignals(written)) {
        if (!session.signals().contains(name))
            session.define(name).problem =
                Outcome::error(fill("the signal \"%1\" is not stored, as its step is not evaluated", name));
    }
}

void Step::prepare()
{
    const AnalysisTask &task = session.task;
    const Settings common = task.scope.resolve(traceStepKeys(), written.settings);
    result.description = common["description"].text();
    if (!common["enabled"].isTrue()) {
        m_fixed.text = "disabled";
        return;
    }
    const auto *kind = task.catalog.find<TraceStepDescription>(written.kind);
    const auto *make = task.catalog.maker<JudgeMaker>(Family::TraceStep, written.kind);
    if (!make)
        throw Error("unknown kind of trace step \"%1\"", written.kind);
    settings = task.scope.resolve(*kind, withConstantsAsCode(*kind, written.settings, task.scope));
    for (const Parameter &parameter : kind->parameters) {
        if (parameter.required && !isSet(settings, parameter))
            throw Error("\"%1\" is not set", parameter.name);
    }
    m_judge = (*make)(*this);
}

Expression Step::expression(const QString &key, Expression::Purpose purpose)
{
    try {
        Expression expression(settings[key].text(), session, m_doubt, purpose);
        for (const Signal *signal : expression.named())
            use(*signal);
        return expression;
    } catch (const Error &mistake) {
        throw Error("%1: %2", key, mistake.message());
    }
}

const Signal &Step::signal(const QString &name)
{
    const Signal *signal = session.signals()[name];
    if (!signal)
        throw Error("there is no signal \"%1\"%2", name, suggestion(name, session.signals().names()));
    use(*signal);
    return *signal;
}

void Step::use(const Signal &signal)
{
    if (std::ranges::count(m_named, &signal) > 0)
        return;
    m_named.push_back(&signal);
    result.signals.append(signal.curve.name);
    for (const auto &silences : signal.silences) {
        if (std::ranges::count(m_silences, silences) == 0)
            m_silences.push_back(silences);
    }
}

Signal *Step::store(const QString &unit)
{
    if (!settings.contains("store"))
        return nullptr;
    Signal &signal = session.define(settings["store"].text());
    signal.curve.unit = signal.origin.unit = unit;
    for (const Signal *source : m_named) {
        signal.origin.addSourcesOf(source->origin);
        signal.lacksSource = signal.lacksSource || !source->hasKnownUnit();
    }
    signal.silences = m_silences;
    m_stored.push_back(&signal);
    return &signal;
}

Steps &Step::children(const QList<TraceStep> &steps, const QStringList &keys, bool areInTrigger)
{
    m_children = Steps(session, steps, result.path + keys, isInTrigger || areInTrigger);
    m_stored = m_children->stored();
    return *m_children;
}

void Step::noteViolation(const Violation &violation)
{
    if (!result.first)
        result.first = violation;
}

void Step::noteViolated(double from, double to)
{
    if (result.violated.size() < TraceResult::detailsKept)
        result.violated.append({from, to, Verdict::Failed});
}

Outcome Step::evaluate(const Range &range)
{
    if (session.leavesOutNext())
        return {};
    session.tick();
    Outcome outcome = m_judge ? judge(range) : m_fixed;
    if (m_judge)
        m_judge->concluded(outcome);
    // An assertion around it may see only an earlier error, and expect that.
    if (!mayBeExcused(outcome))
        keepWorse(session.result.outcome, outcome);
    if (!std::exchange(m_wasEvaluated, true) || outcome.verdict > result.outcome.verdict)
        result.outcome = outcome;
    return outcome;
}

Outcome Step::judge(const Range &range)
{
    const Outcome *problem = nullptr;
    for (const Signal *signal : m_named) {
        if (signal->problem && (!problem || signal->problem->verdict > problem->verdict))
            problem = &*signal->problem;
    }
    if (problem)
        return withoutJudging(*problem);
    try {
        m_doubt.clear();
        Outcome outcome = m_judge->evaluate(range);
        if (!m_doubt.isEmpty())
            keepWorse(outcome, {Verdict::Inconclusive, m_doubt});
        for (const auto &silences : m_silences) {
            if (const QString complaint = silences->complaintIn(range); !complaint.isEmpty())
                keepWorse(outcome, {Verdict::Inconclusive, complaint});
        }
        return outcome;
    } catch (const PointError &error) {
        noteViolation({.time = error.time(), .message = error.message()});
        return withoutJudging(
            {Verdict::Error, fill("error at %1 s", range.precision.tidy(error.time())), error.message()});
    } catch (const Error &error) {
        return withoutJudging(Outcome::error(error.message()));
    }
}

/// What it should have stored is not to be trusted, so the steps that name that share its outcome.
Outcome Step::withoutJudging(const Outcome &outcome)
{
    for (Signal *signal : m_stored) {
        signal->clear();
        signal->problem = outcome;
    }
    return outcome;
}

Outcome Step::finish()
{
    Outcome late;
    if (m_children)
        late = m_children->finish(result.steps);
    else
        result.steps = childrenNotEvaluated(written, result.path, session.task);
    try {
        if (m_judge)
            m_judge->finish();
    } catch (const Error &error) {
        keepWorse(late, Outcome::error(error.message()));
    }
    keepWorse(result.outcome, late);
    return late;
}

} // namespace pinwatch::analysis
