#include "editor/panels/run_status.h"
#include "editor/panels/verdict_rows.h"
#include "editor/plots/plot_stack.h"
#include "editor/plots/time_plot.h"
#include "run_fixture.h"
#include "support/test_registry.h"

namespace pinwatch::test {
namespace {

const QByteArray brakingSuite = R"(
plan:
  - case: braking
    signals: {level: {file: good.csv, signal: level}}
    analysis:
      - kind: assertion
        description: the spike is noticed
        expect: {verdict: FAILED}
        steps:
          - {kind: calculation, name: limit, expression: level < 20}
      - kind: trigger
        name: phases
        while: '(time between: 100 and: 199) | (time between: 600 and: 799)'
        steps:
          - {kind: probe, name: calm, signal: level, type: less, limit: 20}
)";

} // namespace

class AnalysisResultsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void judgesTheAnalysisAgainWithoutRunning()
    {
        RunFixture editor(
            RunFixture::pumpSuite("type: less, limit: 20") +
            "plan: [{case: c, diagram: pump, analysis: [{kind: calculation, expression: level < 20}]}]\n");
        QVERIFY(editor.run());
        QVERIFY(QFile::remove(editor.folder.path("good.csv")));
        editor.document.edit("",
                             [](Suite &suite) { suite.plan[0].analysis[0].settings.set("expression", "level < 10"); });
        QVERIFY(editor.run("judgeAgain"));
        QCOMPARE(columnTexts(*editor.verdicts(), 1, rowNamed(*editor.verdicts(), {"c"})),
                 QStringList({"SUCCESS", "FAILED"}));

        editor.document.edit("", [](Suite &suite) { suite.diagrams[0].probes[0].settings.set("limit", 1); });
        QVERIFY(!editor.action("judgeAgain")->isEnabled());
    }

    void aPassShowsItsWarningsAndLeadsToThem()
    {
        RunFixture editor(RunFixture::pumpSuite("type: less, limit: 20") +
                          "plan: [{case: c, diagram: pump, variables: {spare: 1}}]\n");
        QVERIFY(editor.run());
        auto *status = static_cast<RunStatus *>(editor.workspace->statusWidget());
        QCOMPARE(status->text(), "SUCCESS: c · 1 warning");
        QTest::mouseClick(status, Qt::LeftButton);
        QCOMPARE(editor.verdicts()->currentIndex(), rowNamed(*editor.verdicts(), {"The suite", "Warning"}));
        QCOMPARE(editor.document.selection().value(0).keys(), QStringList({"plan", "0", "variables", "spare"}));
    }

    void showsRevaluationsExpectationsAndRanges()
    {
        RunFixture editor(brakingSuite);
        editor.writeLog("good.csv", 700);
        QVERIFY(editor.run());
        QTreeView &tree = *editor.verdicts();
        const QModelIndex assertion = rowNamed(tree, {"braking", "Expect FAILED"});
        QCOMPARE(assertion.siblingAtColumn(1).data().toString(), "FAILED → SUCCESS");
        QCOMPARE(assertion.siblingAtColumn(3).data().toString(), "the spike is noticed");
        QCOMPARE(columnTexts(tree, 2, assertion).first(), "expected \"FAILED\", got \"FAILED\"");

        // The failure that was expected is not the one to show.
        QCOMPARE(tree.currentIndex().data().toString(), "calm");
        const Figure figure = editor.plots()->plots().first().figure;
        QCOMPARE(figure.shades.size(), 3);
        QCOMPARE(figure.shades[1].verdict, Verdict::Failed);
        QCOMPARE(figure.shades[2].from, 700);
        QCOMPARE(figure.marks.first().time, 700);

        clickRow(tree, rowNamed(tree, {"braking", "phases", "Range"}));
        QCOMPARE(editor.timePlot()->frame().x, (Span{50, 250}));
    }

    void aFailedMeasureShowsTheStretchThatItMeasured()
    {
        RunFixture editor(R"(
plan:
  - case: c
    signals: {level: {file: good.csv}}
    analysis:
      - kind: trigger
        name: phase
        while: 'time between: 400 and: 799'
        steps: [{kind: measure, name: peak, signal: level, what: max, max: 20}]
      - {kind: measure, name: hum, signal: level, what: band-rms, band: [0.1, 0.4], max: 0.01}
)");
        editor.writeLog("good.csv", 700);
        QVERIFY(editor.run());
        QTreeView &tree = *editor.verdicts();
        clickRow(tree, rowNamed(tree, {"c", "phase", "peak"}));
        QVERIFY(editor.timePlot()->frame().x.contains(400));
        QVERIFY(editor.timePlot()->frame().x.contains(700));

        const ResultRow &hum = ResultModel::rowAt(rowNamed(tree, {"c", "hum"}));
        QCOMPARE(hum.columns[VerdictTree::VerdictColumn].text, "FAILED");
        QVERIFY(!hum.focus);
    }

    void aProbeStepIsWordedAsInTheReports()
    {
        RunFixture editor(brakingSuite);
        JudgedProbe probe;
        probe.measurement = Measurement{.value = 5.312345, .low = 4.75, .high = 5.25};
        CaseResult result;
        result.analysis.append({.kind = "probe", .outcome = {Verdict::Failed, "got 5.312345"}, .probe = probe});
        const ResultRow row = verdictRowOf(result, editor.session()).children.front();
        QCOMPARE(row.columns[VerdictTree::TextColumn].text, "5.312, allowed 4.75 to 5.25");
    }

    void aPlotMarksEveryStretchInWhichAConditionWasFalse()
    {
        RunFixture editor("plan: [{case: c, signals: {level: {file: good.csv}}, "
                          "analysis: [{kind: calculation, expression: level < 11}]}]\n");
        QVERIFY(editor.run());
        const QList<Shade> shades = editor.plots()->plots().first().figure.shades;
        QCOMPARE(shades.size(), 200);
        QCOMPARE(std::pair(shades[150].from, shades[150].to), std::pair(754.0, 755.0));
    }

    void aPlotNamesItsStepAndShowsTheRangesWithinIt()
    {
        RunFixture editor(R"(
plan:
  - case: c
    signals: {level: {file: good.csv}}
    analysis:
      - kind: block
        name: outer
        steps: [{kind: trigger, while: time < 500, cut: accept, steps: [{kind: calculation, expression: level < 20}]}]
      - {kind: calculation, name: low, expression: level < 10}
)");
        editor.document.select({QStringList{"plan", "0", "analysis", "0"}});
        QVERIFY(editor.run());
        QCOMPARE(editor.plots()->plots().size(), 1);
        QCOMPARE(editor.plots()->plots().first().traceStep, "low");
        clickRow(*editor.verdicts(), rowNamed(*editor.verdicts(), {"c", "outer"}));
        QCOMPARE(editor.plots()->plots().first().figure.shades.size(), 1);
    }
};

PINWATCH_TEST(AnalysisResultsTest)

} // namespace pinwatch::test

#include "analysis_results_test.moc"
