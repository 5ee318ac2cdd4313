#include "analysis/fixture.h"
#include "suite/trace_steps.h"
#include "support/test_registry.h"

namespace pinwatch::test {

class AssertionsTest : public QObject {
    Q_OBJECT

    const QString m_passes = calculation("true");
    const QString m_fails = calculation("speed > 30");
    const QString m_raises = calculation("self error: 'no [such] #1'");

    static QString expecting(const QString &expect, const QString &steps)
    {
        return fill("{kind: assertion, expect: {%1}, steps: [%2]}", expect, steps);
    }

    /// What validation says of the steps, a line each.
    static QString findings(const QString &steps)
    {
        const QString yaml = "pinwatch: 1\nvariables: {wanted: FAILED}\n"
                             "plan: [{case: c, signals: {speed: {file: a.csv}}, analysis: [%1]}]";
        QStringList lines;
        for (const Diagnostic &each : parseSuite(fill(yaml, steps).toUtf8(), "test", catalog()).diagnostics)
            lines.append((each.severity == Severity::Error ? "error: " : "warning: ") + each.message);
        return lines.join('\n');
    }

private Q_SLOTS:
    void revaluesButLeavesTheChildItsVerdict()
    {
        const CaseResult result = Rig().caseOf(expecting("verdict: ERROR, message: 'no [such] #?'", m_raises));
        QCOMPARE(result.verdict, Verdict::Success);
        const TraceResult &assertion = result.analysis.first();
        QCOMPARE(assertion.name, "Expect ERROR");
        QVERIFY(assertion.revaluedFrom == Verdict::Error);
        QCOMPARE(assertion.outcome.message, "");
        QCOMPARE(assertion.steps.first().outcome.verdict, Verdict::Error);
    }

    void withoutExpectationsTheOutcomePassesThrough()
    {
        QCOMPARE(Rig().say(expecting("", m_raises)), "ERROR: no [such] #1");
        QVERIFY(!Rig().lastOf(expecting("", m_fails)).revaluedFrom);
    }

    void anUnmetExpectationBelowCountsOnce()
    {
        const QString inner = expecting("verdict: FAILED, text: x", m_passes);
        const QString both = fill("{kind: episode, steps: [%1, %1]}", inner);
        QCOMPARE(Rig().say(expecting("verdict: FAILED", both)), "FAILED: 1 expectation not met");
        QCOMPARE(Rig().say(expecting("", both)), "FAILED: 1 expectation not met");
        QCOMPARE(Rig().say(expecting("verdict: SUCCESS", both)), "FAILED: 2 expectations not met");
        QCOMPARE(Rig().say(inner + ',' + expecting("verdict: SUCCESS", m_passes)), "SUCCESS: 0 expectations not met");
    }

    void rangesAddUp()
    {
        const auto inRanges = [&](const QString &expect) {
            return Rig().lastOf(trigger("while: pedal = 1", expecting(expect, m_fails))).steps.first();
        };
        const TraceResult never = inRanges("verdict: NONE");
        QCOMPARE(never.outcome.text, "2 expectations not met");
        QCOMPARE(never.expectations[1].actual, "FAILED");
        QVERIFY(never.expectations[1].range == std::pair(7.0, 9.0));
        QVERIFY(inRanges("verdict: FAILED").revaluedFrom == Verdict::Success);
        QVERIFY(inRanges("verdict: [SUCCESS, FAILED]").revaluedFrom == Verdict::Failed);
    }

    void invalidOnesAreErrorsAndAreWarnedOf_data()
    {
        QTest::addColumn<QString>("assertion");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << expecting("", "") << "it must hold exactly one step, but holds 0";
        QTest::newRow("disabled") << expecting("", calculation("true", "enabled: false"))
                                  << "the step that it holds is disabled";
        QTest::newRow("block") << expecting("", "{kind: block}")
                               << "it cannot hold a step of the kind \"block\"; put that into an episode";
        QTest::newRow("time")
            << expecting("max-time: 1", m_passes)
            << "only the time of an episode can be bounded, not that of a step of the kind \"calculation\"";
        QTest::newRow("verdict") << expecting("verdict: 3", m_passes) << "the expected verdict 3 is not a verdict";
    }

    void invalidOnesAreErrorsAndAreWarnedOf()
    {
        QFETCH(QString, assertion);
        QFETCH(QString, cause);
        QCOMPARE(Rig().say(assertion), "ERROR: invalid assertion: " + cause);
        QCOMPARE(findings(assertion), "warning: invalid assertion: " + cause);
    }

    void aVariableCannotEmptyAnAssertion()
    {
        const Rig rig{.variables = "nothing: null, slip: {verdikt: FAILED}"};
        VERIFY_CONTAINS(rig.say(expecting("verdict: {var: nothing}", m_passes)), "ERROR: invalid assertion");
        VERIFY_CONTAINS(rig.say(expecting("var: slip", m_passes)), "ERROR: invalid assertion: \"verdikt\"");
    }

    void validation_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &steps, const QString &expected) {
            QTest::newRow(name) << steps << expected;
        };
        const QString unknown = calculation("coolantLevel > 0");
        row("in order", calculation("start speed + time", "store: x") + ',' + calculation("mean x = wanted"), "");
        row("a verdict from a variable", expecting("verdict: {var: wanted}", m_passes), "");
        row("no verdict", expecting("text: {var: wanted}", m_passes),
            "warning: no verdict is expected, so a failure would be hidden");
        row("kind", "{kind: triger}", "error: unknown kind of trace step \"triger\"; did you mean \"trigger\"?");
        row("required", "{kind: calculation}", "error: \"expression\" is missing");
        row("children", calculation("true", "steps: [{kind: block}]"),
            "error: a step of the kind \"calculation\" cannot have \"steps\"");
        row("two forms", trigger("while: 'true', until: 'true'"),
            "error: a trigger needs either \"while\", or \"from\" and \"until\", or \"at\" and \"window\"");
        row("name", unknown, "error: column 1: unknown name \"coolantLevel\"");
        row("stored later", unknown + ',' + calculation("1", "store: coolantLevel"),
            "error: column 1: unknown name \"coolantLevel\"");
        row("name in a branch", fill("{kind: if, condition: 'true', else: [%1]}", calculation("mean coolantLevel > 0")),
            "warning: column 6: unknown name \"coolantLevel\"");
        row("message in a branch", fill("{kind: if, condition: 'true', else: [%1]}", calculation("speed xyzzy")),
            "error: column 7: unknown message \"xyzzy\"");
        row("a signal chooses", "{kind: if, condition: speed > 0}",
            "error: column 1: unknown name \"speed\" (a branch is chosen from variables; to choose by a signal, use a "
            "trigger)");
        row("probe", "{kind: probe, signal: sped, type: increasing}",
            "error: there is no signal \"sped\"; did you mean \"speed\"?");
        row("hiding", calculation("1", "store: speed"), "warning: \"speed\" hides another signal of that name");
    }

    void validation()
    {
        QFETCH(QString, steps);
        QFETCH(QString, expected);
        QCOMPARE(findings(steps), expected);
    }

    void precedenceIsWarnedOf() { VERIFY_CONTAINS(findings(calculation("speed + 1 * 2 > 0")), "warning: column"); }

    void namesInScopeFollowTheBranch()
    {
        const auto stores = [](const QString &name) { return calculation("1", "store: " + name); };
        const Suite suite = Rig{.signals = {{"speed", ""}}}.suite(fill(
            "%1, {kind: switch, expression: '1', cases: [{value: 1, steps: [%2]}, {value: 2, steps: [%3, %4]}]}, %4",
            stores("a"), stores("b"), stores("c"), m_passes));
        const auto at = [&](const QString &path) {
            return signalsInScope(suite.plan[0], suite, ("plan/0/" + path).split('/')).join(' ');
        };
        QCOMPARE(at("analysis/0"), "speed");
        QCOMPARE(at("analysis/1/cases/1/steps/1"), "speed a c");
        QCOMPARE(at("analysis/2"), "speed a b c");
    }
};

PINWATCH_TEST(AssertionsTest)

} // namespace pinwatch::test

#include "assertions_test.moc"
