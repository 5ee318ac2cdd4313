#include "analysis/steps/kinds.h"
#include "core/machine_fault.h"
#include "suite/trace_steps.h"

#include <QScopedValueRollback>

namespace pinwatch::analysis {
namespace {

Step &heldBy(Step &assertion)
{
    const QScopedValueRollback inside(assertion.session.isInAssertion, true);
    return assertion.children(assertion.written.steps).first();
}

class Assertion : public Judge {
public:
    explicit Assertion(Step &step)
        : Judge(step), m_expectations(expectationsOf(step.written, step.session.task.catalog, step.session.task.scope)),
          m_held(heldBy(step))
    {}

    Outcome evaluate(const Range &range) override
    {
        qint64 &unmetAnywhere = m_step.session.unmet;
        const qint64 unmetBefore = unmetAnywhere;
        const double secondsBefore = m_held.result.seconds.value_or(0);
        const Outcome held = m_held.evaluate(range);

        QList<ExpectationResult> results =
            m_expectations.judge(held, m_held.result.seconds.value_or(0) - secondsBefore);
        if (unmetAnywhere > unmetBefore)
            results.append({"nested", unmetText(0), unmetText(unmetAnywhere - unmetBefore), false});
        const qint64 unmet = countUnmet(results);
        unmetAnywhere += unmet;
        m_step.result.unmet += unmet;
        keep(results, range);

        Outcome outcome{unmet > 0 ? Verdict::Failed : Verdict::Success, unmetText(unmet)};
        if ((m_expectations.isEmpty() && unmet == 0) || !mayBeExcused(held))
            outcome = {held.verdict, outcome.text, held.message};
        if (!m_heldWhenWorst || outcome.verdict > m_step.result.outcome.verdict)
            m_heldWhenWorst = held.verdict;
        return outcome;
    }

    void finish() override
    {
        if (!m_heldWhenWorst)
            return;
        TraceResult &result = m_step.result;
        result.outcome.text = unmetText(result.unmet);
        // Over several ranges both may end in the same verdict, though in the range that counts they differed.
        for (const Verdict held : {*m_heldWhenWorst, m_held.result.outcome.verdict}) {
            if (held != result.outcome.verdict)
                result.revaluedFrom = held;
        }
    }

private:
    /// The first of those that are met, and the first of those that are not.
    void keep(const QList<ExpectationResult> &results, const Range &range)
    {
        for (ExpectationResult each : results) {
            if (++(each.met ? m_metCount : m_unmetCount) > TraceResult::detailsKept)
                continue;
            if (m_step.isInTrigger)
                each.range = {range.from.time, range.to.time};
            m_step.result.expectations.append(each);
        }
    }

    Expectations m_expectations;
    Step &m_held;
    std::optional<Verdict> m_heldWhenWorst;
    qint64 m_metCount = 0;
    qint64 m_unmetCount = 0;
};

QString assertionSentence(const Wording &step)
{
    if (!referencedVariable(step.settings["expect"]).isEmpty())
        return fill(Tr::tr("Its step ends as %1 says"), step["expect"]);
    const Wording words{step.settings["expect"].dictionary(), step.catalog};
    const QString verdicts = words.clause("verdict", Tr::tr(" as %1")).replace(", ", Tr::tr(" or "));
    return Tr::tr("Its step ends") + verdicts + words.clause("message", Tr::tr(", with the message \"%1\"")) +
           words.clause("text", Tr::tr(", with the text \"%1\"")) +
           words.clause("min-time", Tr::tr(", after at least %1 s")) +
           words.clause("max-time", Tr::tr(", after at most %1 s"));
}

} // namespace

void addAssertion(Catalog &catalog)
{
    TraceStepKind kind{{{.name = "assertion",
                         .title = Tr::tr("Assertion"),
                         .category = Tr::tr("Checks"),
                         .help = Tr::tr("Says how the one step that it holds must end, such as that a "
                                        "check must fail on an injected fault."),
                         .parameters = {expectParameter()}},
                        true}};
    kind.icon = "trace-assertion";
    kind.sentence = assertionSentence;
    kind.asserts = true;
    catalog.add(kind, judgeMaker<Assertion>());
}

} // namespace pinwatch::analysis
