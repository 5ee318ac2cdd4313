#include "analysis/trial.h"

#include "analysis/loading.h"
#include "analysis/step.h"
#include "suite/trace_steps.h"

namespace pinwatch {
namespace {

ProbeRunner &refuseProbesInTrial(const QStringList &)
{
    throw Error("it is not known until the case is run");
}

/// Each answer holds until the next, and the last until the range ends.
void gatherTrial(analysis::Expression &expression, const analysis::Range &range, TrialOutcome &outcome)
{
    double begin = 0;
    double since = 0;
    double trueTime = 0;
    qint64 truePoints = 0;
    for (expression.begin(range); expression.next();) {
        const double time = expression.moment().time;
        if (outcome.points++ == 0)
            begin = time;
        trueTime += outcome.last.isTrue() ? time - since : 0;
        since = time;
        const Value &answer = outcome.last = expression.value();
        truePoints += int(answer.isTrue());
        if (std::optional<double> &first = answer.isTrue() ? outcome.firstTrue : outcome.firstFalse;
            answer.isBoolean() && !first)
            first = range.precision.tidy(time);
        if (answer.isNonFinite()) {
            ++outcome.notFinite;
        } else if (answer.isNumber()) {
            outcome.lowest = std::min(outcome.lowest, answer.toDouble());
            outcome.highest = std::max(outcome.highest, answer.toDouble());
        } else if (answer.isText() && outcome.texts.size() <= TrialOutcome::textsKept &&
                   !outcome.texts.contains(answer.text())) {
            outcome.texts.append(answer.text());
        }
    }
    trueTime += outcome.last.isTrue() ? range.to.time - since : 0;
    if (outcome.firstTrue || outcome.firstFalse)
        outcome.trueShare =
            range.to.time > begin ? trueTime / (range.to.time - begin) : double(truePoints) / double(outcome.points);
}

} // namespace

SignalTrial::SignalTrial(PlanItem item, const Catalog &catalog, Scope scope, const QList<Curve> &probeSignals,
                         const Checkpoint &checkpoint)
    : m_item(std::move(item)), m_scope(std::move(scope)),
      m_task{m_item, {}, catalog, m_scope, probeSignals, refuseProbesInTrial, {.checkpoint = checkpoint}},
      m_session(m_task), m_whole(analysis::loadSignals(m_session))
{
    analysis::Steps(m_session, m_item.analysis, {}, false).evaluate(m_whole);
}

void SignalTrial::alias(const QString &name, const QString &signal)
{
    if (const analysis::Signal *original = m_session.signals()[signal]) {
        analysis::Signal &copy = m_session.define(name) = *original;
        copy.curve.name = name;
    }
}

QHash<QString, QString> SignalTrial::units() const
{
    return m_session.units();
}

TrialOutcome SignalTrial::tryCode(const QString &code, const Checkpoint &checkpoint)
{
    m_task.terms.checkpoint = checkpoint;
    TrialOutcome outcome;
    const auto problems = smalltalk::diagnose(code, traceCodeNames(m_session.signals().names(), m_scope.values()));
    if (std::ranges::count(problems, Severity::Error, &smalltalk::Problem::severity) > 0)
        return outcome;
    try {
        analysis::Expression expression(code, m_session, outcome.doubt);
        for (const analysis::Signal *signal : expression.named()) {
            if (const std::optional<Outcome> &problem = signal->problem)
                throw Error(problem->message.isEmpty() ? problem->text : problem->message);
        }
        outcome.unit = expression.unit();
        gatherTrial(expression, m_whole, outcome);
    } catch (const analysis::PointError &error) {
        outcome.problem = fill("error at %1 s: %2", m_whole.precision.tidy(error.time()), error.message());
    } catch (const Error &error) {
        outcome.problem = error.message();
    }
    return outcome;
}

} // namespace pinwatch
