#include "presentation/requirement_texts.h"
#include "reports/console_report.h"
#include "reports/html_report.h"
#include "reports/junit_report.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

using namespace pinwatch;
using namespace pinwatch::test;

class RequirementsTest : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    /// The diagram `d` gives the variable `v` to the probe `p`, which wants less than 5.
    static QString suiteWith(const QString &ofProbe, const QString &plan, const QString &more = {})
    {
        return fill("variables: {v: 1}\n"
                    "diagrams: {d: {steps: {s: {block: values.list, with: {values: [{var: v}]}}},\n"
                    "               probes: {p: {pin: s.out, type: less, limit: 5, %1}}},\n"
                    "           e: {steps: {s: {block: values.list, with: {values: [1]}}},\n"
                    "               probes: {q: {pin: s.out, type: less, limit: 5}}}}\n"
                    "plan: [%2]\n%3",
                    ofProbe, plan, more);
    }

    static QString stateOf(const RunResult &run)
    {
        const RequirementResult first = requirementResults(run).value(0);
        return fill("%1 %2: %3", verdictName(first.verdict), coverageText(first), coverText(first.covers.value(0)));
    }

    QString problemsOf(const QByteArray &list, const QString &ids) const
    {
        m_folder.write("r.csv", list);
        const QString yaml = suiteWith("requirement: " + ids, "{case: c, diagram: d}, {case: o, diagram: e}",
                                       "requirements: {file: r.csv}");
        QStringList problems;
        for (const Diagnostic &each :
             parseSuite("pinwatch: 1\n" + yaml.toUtf8(), m_folder.path("s.yaml"), catalog()).diagnostics)
            problems.append(fill("%1: %2", each.line, each.message).remove(m_folder.path() + '/'));
        return problems.join('\n');
    }

    Called call(const QString &words) const { return callProgram(words.split(' '), m_folder.path()); }

private Q_SLOTS:
    void onlyAVerdictCovers_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("state");
        const auto probe = [](const char *name, const QString &keys, const QString &plan, const QString &state) {
            QTest::newRow(name) << suiteWith("requirement: R, " + keys, plan) << state;
        };
        const QString once = "{case: c, diagram: d}";
        probe("passes", "", once, "SUCCESS : 1, allowed below 5");
        probe("worst row", "", "{case: c, diagram: d, each: [{v: 6}, {v: 7}, {v: 2}]}", "FAILED : 7, *worst of 3*");
        probe("inactive", "mode: inactive", once, "NONE not covered: switched off");
        probe("skipped", "", "{case: c, diagram: d, skip: true}", "NONE not covered: skipped");
        probe("in no case", "", "{case: c, diagram: e}", "NONE not covered: not reached*");
        probe("skipped once", "", once + ", {case: b, diagram: d, skip: true}",
              "SUCCESS covered in part: *no verdict in 1 of 2 cases: skipped");
        QTest::newRow("broke off")
            << suiteWith("requirement: R", once)
                   .replace("{var: v}]}}",
                            "{var: v}]}}, x: {block: verdict.set, with: {verdict: ERROR}, enable: s/done}")
            << "SUCCESS covered in part: 1, allowed below 5; a case ended early";

        const auto step = [](const char *name, const QString &steps, const QString &state, const QString &keys = {}) {
            const QString low = "kind: probe, signal: q, type: less, limit: ";
            const QString plan =
                fill("{case: c, diagram: e, analysis: [%1], %2}", QString(steps).replace("@", low), keys);
            QTest::newRow(name) << suiteWith("", plan) << state;
        };
        const QString expecting = "{kind: assertion, expect: {verdict: FAILED}, ";
        step("nested", "{kind: block, steps: [{kind: block, steps: [{@0, requirement: R}]}]}", "FAILED : 1, *");
        step("disabled", "{kind: block, enabled: false, steps: [{@5, requirement: R}]}", "NONE *: switched off");
        step("no range", "{kind: trigger, while: q > 9, steps: [{@5, requirement: R}]}", "NONE *never fired");
        const QString idle = "{kind: trigger, while: q > 9, never: SUCCESS, steps: [{@5}]}";
        for (const char *around :
             {"block", "episode", "if, condition: 'true'", "assertion, expect: {verdict: SUCCESS}"})
            step(around, fill("{kind: %1, requirement: R, steps: [%2]}", around, idle), "NONE *never fired");
        step("beside no range", "{kind: block, requirement: R, steps: [" + idle + ", {@5}]}", "SUCCESS : *");
        step("must never fire", "{kind: block, requirement: R, steps: [{kind: trigger, while: q > 9, never: SUCCESS}]}",
             "SUCCESS : *");
        step("error around it", "{kind: trigger, while: q / 0 > 1, steps: [{@5, requirement: R}]}", "NONE *in ERROR");
        step("other branch", "{kind: if, condition: 'true', steps: [{@5}], else: [{@5, requirement: R}]}", "NONE *");
        step("else", "{kind: if, condition: 'false', steps: [{@5}], else: [{@5, requirement: R}]}", "SUCCESS : *");
        step("fails as expected", expecting + "steps: [{@0, requirement: R}]}", "NONE *: expected to fail");
        step("passes unexpectedly", expecting + "steps: [{@5, requirement: R}]}", "NONE *: expected to fail");
        step("on the assertion", expecting + "requirement: R, steps: [{@0}]}", "SUCCESS : *");
        step("around the assertion", "{kind: block, requirement: R, steps: [" + expecting + "steps: [{@0}]}]}",
             "NONE *: expected to fail");
        step("step of a skipped case", "{@5, requirement: R}", "NONE *: skipped", "skip: true");
        step("case", "{@0}", "FAILED : *", "requirement: R");
    }

    void onlyAVerdictCovers()
    {
        QFETCH(QString, yaml);
        QFETCH(QString, state);
        const QString found = stateOf(run(suiteOf(yaml)));
        QVERIFY2(matchesWildcards(state, found), qPrintable(found));
    }

    void learningAndChoosingCoverNothing()
    {
        const Suite suite = suiteOf(suiteWith("requirement: R", "{case: c, diagram: d}, {case: o, diagram: e}"));
        const RunResult learned = run(suite, {.purpose = RunOptions::Purpose::Record, .recordSelectors = {"p"}});
        QCOMPARE(stateOf(learned), "NONE not covered: recording, not checking");
        const RunResult chosen = run(suite, {.casePatterns = {"o"}, .requiresCoverage = true});
        QCOMPARE(chosen.verdict, Verdict::Inconclusive);
        VERIFY_CONTAINS(summaryOf(chosen), "NONE  R (not covered)");
        VERIFY_CONTAINS(summaryOf(chosen), "Only some cases");
        VERIFY_CONTAINS(junitReport(chosen), "not covered: R");
        VERIFY_CONTAINS(htmlReport(chosen), "1 requirement: 1 not covered");
    }

    void aPassingCaseCarriesOnlyTheIdsThatItJudged()
    {
        const auto junitWith = [](const QString &mode) {
            return junitReport(
                run(suiteOf(suiteWith("requirement: R, mode: " + mode, "{case: c, setup: e, diagram: d}"))));
        };
        VERIFY_CONTAINS(junitWith("checking"), R"(name="requirement" value="R")");
        QVERIFY(!junitWith("inactive").contains(R"(name="requirement" value="R")"));
    }

    void idsAreTextAndMistakesHaveAPlace()
    {
        const QByteArray list = "Text;ID\na;0012\nb;1.10\n";
        QCOMPARE(problemsOf(list, "[0012, 1.10]"), "");
        VERIFY_CONTAINS(problemsOf(list, "12"), "4: there is no requirement \"12\" in r.csv");
        VERIFY_CONTAINS(problemsOf(list, "1.1"), "no requirement \"1.1\"");
        VERIFY_CONTAINS(problemsOf(list, "{var: v}"), "no variable can stand");
        QCOMPARE(problemsOf(list + "c;0012\n", "0012"), "8: r.csv:4: the id \"0012\" is also in line 2");
        QCOMPARE(problemsOf(list + "c;\n", "0012"), "8: r.csv:4: the row has no id");

        const Suite suite = suiteOf(suiteWith("requirement: 0012", "{case: c, diagram: d, requirement: [1.10, no]}"));
        QCOMPARE(parseSuite(suiteText(suite, catalog()), {}, catalog()).suite, suite);
    }

    void shardsCoverTogether()
    {
        m_folder.write("r.csv", "id,text\nA,first\nB,second\n");
        const QString yaml = suiteWith("requirement: A", "{case: c, diagram: d}, {case: o, diagram: e, requirement: B}",
                                       "requirements: {file: r.csv}");
        m_folder.write("s.yaml", "pinwatch: 1\n" + yaml.toUtf8());
        QCOMPARE(call("run s.yaml --csv r.csv").exitCode, 2);
        QCOMPARE(call("run s.yaml --shard 1/2 --save 1.pwrun --require-coverage").exitCode, 4);
        QCOMPARE(call("run s.yaml --shard 2/2 --save 2.pwrun").exitCode, 0);
        const Called merged = call("report 1.pwrun 2.pwrun --require-coverage");
        QCOMPARE(merged.exitCode, 0);
        VERIFY_CONTAINS(merged.output, "2 requirements: 2 SUCCESS");

        m_folder.write("r.csv", "id,text\nA,first\nB,second\nC,third\n");
        QCOMPARE(call("run s.yaml --shard 2/2 --save 2.pwrun").exitCode, 0);
        VERIFY_CONTAINS(call("report 1.pwrun 2.pwrun").errors, "requirements differ");
        QCOMPARE(call("run s.yaml --save all.pwrun").exitCode, 0);
        QCOMPARE(call("report all.pwrun --require-coverage").exitCode, 4);
    }
};

PINWATCH_TEST(RequirementsTest)
#include "requirements_test.moc"
