#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

using namespace pinwatch;

class JudgingAgainTest : public QObject {
    Q_OBJECT

    static Suite suiteWith(const QString &steps, const QString &item)
    {
        return test::suiteOf(fill("variables: {limit: 10}\ndiagrams: {d: {steps: {%1}, "
                                  "probes: {p: {pin: s.out, type: collect}}}}\nplan: [{case: c, diagram: d, %2}]",
                                  steps, item));
    }

    static std::shared_ptr<RunResult> firstRun(const Suite &suite, const QString &path = {})
    {
        return std::make_shared<RunResult>(test::run(suite, {.suitePath = path, .keep = KeptSamples::Samples}));
    }

    const QString m_seven = "s: {block: values.list, with: {values: [7]}}";

private Q_SLOTS:
    void whatStepsChangedStillHolds_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("analysis");
        QTest::newRow("a variable") << "{block: variable.set, with: {name: limit, in: 5}}"
                                    << "{kind: calculation, expression: p < limit}";
        QTest::newRow("a mode") << "{block: probe.set-mode, with: {probes: q, mode: checking}}"
                                << "{kind: probe, name: q, signal: p, type: less, limit: 5, mode: inactive}";
    }

    void whatStepsChangedStillHolds()
    {
        QFETCH(QString, step);
        QFETCH(QString, analysis);
        const Suite suite = suiteWith(m_seven + ", t: " + step, fill("analysis: [%1]", analysis));
        auto earlier = firstRun(suite);
        for (int time = 0; time < 3; ++time) {
            QCOMPARE(earlier->verdict, Verdict::Failed);
            earlier = std::make_shared<RunResult>(test::run(suite, {.keep = KeptSamples::Samples, .earlier = earlier}));
            QCOMPARE(earlier->cases.first().message, "");
        }
    }

    void everyRepeatIsJudgedAgain()
    {
        const auto limitedTo = [&](int limit) {
            return suiteWith(m_seven, fill("repeat: 2, analysis: [{kind: calculation, expression: p < %1}]", limit));
        };
        const auto earlier = firstRun(limitedTo(10));
        const auto nine = firstRun(suiteWith("s: {block: values.list, with: {values: [9]}}", "repeat: 1"));
        earlier->cases.first().attempts[1] = nine->cases.first();
        QCOMPARE(test::run(limitedTo(10), {.earlier = earlier}).verdict, Verdict::Success);
        QCOMPARE(test::run(limitedTo(8), {.earlier = earlier}).verdict, Verdict::Failed);
    }

    void itRefusesWhatWasNotKept()
    {
        const Suite suite = suiteWith(m_seven, "analysis: [{kind: calculation, expression: p < limit}]");
        const RunResult again = test::run(suite, {.earlier = std::make_shared<RunResult>(test::run(suite))});
        QCOMPARE(again.verdict, Verdict::Inconclusive);
        VERIFY_CONTAINS(again.cases.first().message, "not judged again");
    }

    void itRefusesAFileThatWasWrittenAnew()
    {
        const test::ScratchFolder folder;
        const Suite suite =
            suiteWith(m_seven, "signals: {u: {file: u.csv}}, analysis: [{kind: calculation, expression: u < 5}]");
        folder.write("u.csv", "time,u\n0,9\n1,9\n");
        const auto earlier = firstRun(suite, folder.path("s.yaml"));
        folder.write("u.csv", "time,u\n0,1\n1,1\n");
        const RunResult again = test::run(suite, {.suitePath = folder.path("s.yaml"), .earlier = earlier});
        QCOMPARE(again.verdict, Verdict::Failed);
        VERIFY_CONTAINS(again.cases.first().message, "u.csv has changed");
    }
};

PINWATCH_TEST(JudgingAgainTest)
#include "judging_again_test.moc"
