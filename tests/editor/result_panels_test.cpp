#include "editor/forms/probe_commands.h"
#include "editor/plots/plot_stack.h"
#include "editor/plots/time_plot.h"
#include "run_fixture.h"
#include "support/test_registry.h"

namespace pinwatch::test {
namespace {

const QByteArray manyProbesSuite = R"(
diagrams:
  main:
    steps:
      list: {block: values.list, with: {values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}}
    probes:
      wide: {pin: list.out, type: less, limit: 0, groups: [motor]}
      narrow: {pin: list.out, type: less, limit: 9, groups: [motor], description: <b>bold</b>}
      fresh: {pin: list.out, type: all-different, reset: manual}
      safety: {pin: list.out, type: less, limit: 99, guard: true}
)";

QStringList probeModes(const RunFixture &editor)
{
    return columnTexts(*editor.probes(), 3);
}

} // namespace

class ResultPanelsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void emptyPanelsSayWhatToDo()
    {
        RunFixture editor("");
        RunWorkspace &workspace = *editor.workspace;
        for (QWidget *panel : QWidgetList{workspace.resultsPanel(), workspace.probesPanel(), workspace.verdictsPanel(),
                                          workspace.problemsPanel(), workspace.logPanel(), workspace.plotsPanel()}) {
            const auto isShown = [](const QLabel *hint) { return hint->isVisible() && !hint->text().isEmpty(); };
            QVERIFY2(std::ranges::any_of(panel->findChildren<QLabel *>("emptyHint"), isShown),
                     panel->metaObject()->className());
        }
    }

    void switchesAProbeAGroupOrAll()
    {
        RunFixture editor(manyProbesSuite);
        const Suite before = editor.document.suite();
        const auto choose = [&](const QStringList &entry) {
            QMenu menu;
            editor.workspace->probeCommands().addTo(menu, {"wide"});
            menuEntry(menu, entry)->trigger();
        };
        choose({"Inactive"});
        QCOMPARE(probeModes(editor), QStringList({"Inactive", "Checking", "Checking", "Guard"}));
        choose({"Group motor", "Recording"});
        QCOMPARE(probeModes(editor), QStringList({"Recording", "Recording", "Checking", "Guard"}));
        choose({"All Probes", "Inactive"});
        QVERIFY(!editor.probeSettings("safety").contains("mode"));
        editor.document.undoStack()->undo();
        QCOMPARE(probeModes(editor), QStringList({"Recording", "Recording", "Checking", "Guard"}));
        choose({"All Probes", "Checking"});
        QCOMPARE(editor.document.suite(), before);
    }

    void resetClearsAManualMemory()
    {
        RunFixture editor(manyProbesSuite);
        QVERIFY(editor.run() && editor.run());
        QCOMPARE(editor.session().probeStatus("fresh")->verdict, Verdict::Failed);
        QMenu menu;
        editor.workspace->probeCommands().addTo(menu, {"fresh"});
        menuEntry(menu, {"Reset"})->trigger();
        QVERIFY(!editor.session().probeStatus("fresh"));
        QVERIFY(editor.run());
        QCOMPARE(editor.session().probeStatus("fresh")->verdict, Verdict::Success);
    }

    void theProbesPanelSortsFiltersAndSelects()
    {
        RunFixture editor(manyProbesSuite);
        QVERIFY(editor.run());
        QTreeView &table = *editor.probes();
        table.sortByColumn(5, Qt::DescendingOrder);
        QCOMPARE(columnTexts(table, 5), QStringList({"10", "2", "0", "0"}));
        QTest::keyClicks(editor.workspace->probesPanel()->findChild<QLineEdit *>(), "MOTOR");
        QCOMPARE(columnTexts(table, 0), QStringList({"wide", "narrow"}));

        clickRow(table, rowNamed(table, {"narrow"}));
        clickRow(table, rowNamed(table, {"wide"}), Qt::ControlModifier);
        QCOMPARE(editor.document.selection().size(), 2);
        QCOMPARE(editor.plots()->plots().size(), 2);
        QMenu menu;
        editor.workspace->fillProbesMenu(menu);
        menuEntry(menu, {"Inactive"})->trigger();
        QCOMPARE(probeModes(editor), QStringList({"Inactive", "Inactive"}));

        editor.document.select({QStringList{"diagrams", "main", "probes", "narrow"}});
        QCOMPARE(table.selectionModel()->selectedRows(), {rowNamed(table, {"narrow"})});
    }

    void goesFromOneFailureToTheNext()
    {
        RunFixture editor(manyProbesSuite);
        QVERIFY(editor.run());
        QTreeView &tree = *editor.verdicts();
        QCOMPARE(tree.model()->rowCount(rowNamed(tree, {"main"})), 4);
        const QModelIndex description = rowNamed(tree, {"main", "narrow"}).siblingAtColumn(3);
        QCOMPARE(description.data(Qt::ToolTipRole).toString(), "<qt>&lt;b&gt;bold&lt;/b&gt;</qt>");

        QCOMPARE(editor.document.selection().first().name(), "wide");
        editor.action("nextFailure")->trigger();
        QCOMPARE(editor.document.selection().first().name(), "narrow");
    }

    void theFirstFailureIsShownByItself()
    {
        RunFixture editor(RunFixture::pumpSuite("type: in-interval, min: 8, max: 12"));
        editor.writeLog("good.csv", 573);
        QVERIFY(editor.run());
        QCOMPARE(editor.document.selection().first().name(), "level");
        const Span shown = editor.timePlot()->frame().x;
        QVERIFY(shown.contains(573) && shown.length() < 300);

        editor.plots()->fit();
        clickRow(*editor.verdicts(), rowNamed(*editor.verdicts(), {"pump", "level", "Value 574"}));
        QCOMPARE(editor.timePlot()->frame().x, shown);
    }

    void showsEachAttempt()
    {
        RunFixture editor(RunFixture::pumpSuite("type: less, limit: 10") +
                          "plan: [{case: flaky, diagram: pump, retries: 1}]\n");
        QVERIFY(editor.run());
        QVERIFY(rowNamed(*editor.verdicts(), {"flaky", "Attempt 2", "level"}).isValid());
    }
};

PINWATCH_TEST(ResultPanelsTest)

} // namespace pinwatch::test

#include "result_panels_test.moc"
