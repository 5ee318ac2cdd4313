#include "editor/outlines/outline_rows.h"
#include "editor/panels/check_table_model.h"
#include "editor/panels/run_status.h"
#include "editor/plots/plot_stack.h"
#include "editor/plots/time_plot.h"
#include "run_fixture.h"
#include "support/test_registry.h"

namespace pinwatch::test {
namespace {

const QByteArray twoProbesSuite = RunFixture::pumpSuite("type: in-interval, min: 8, max: 12, unit: V") +
                                  "      alive: {pin: read.level, type: greater, limit: 0}\n";
constexpr int levelColumn = CheckTableModel::FirstCheckColumn;

/// Their highest levels are 11, 50, 13 and 11.5.
bool checksFourLogs(RunFixture &editor)
{
    editor.workspace->commands().checkFiles({editor.writeLog("run 10.csv", -1, 2), editor.writeLog("run 1.csv"),
                                             editor.writeLog("run 20.csv", -1, 0.5),
                                             editor.writeLog("run 2.csv", 573)});
    return editor.waitForEnd();
}

void clickCell(const RunFixture &editor, int row, int column)
{
    QTableView &table = *editor.table();
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(table.model()->index(row, column)).center());
}

QString numbersOnView(const RunFixture &editor)
{
    return editor.workspace->verdictsPanel()->findChild<QLabel *>("numbers")->text();
}

} // namespace

class ResultsTableTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void showsEachValueUnderItsLimits()
    {
        RunFixture editor(twoProbesSuite);
        QVERIFY(checksFourLogs(editor));
        QCOMPARE(editor.tableTexts(0),
                 QStringList({"pump [run 1.csv]", "pump [run 2.csv]", "pump [run 10.csv]", "pump [run 20.csv]"}));
        QCOMPARE(editor.tableTexts(1), QStringList({"SUCCESS", "FAILED", "FAILED", "SUCCESS"}));
        QCOMPARE(editor.tableTexts(levelColumn).mid(1), QStringList({"50 V", "13 V", "11.5 V"}));
        QCOMPARE(editor.table()->model()->headerData(levelColumn, Qt::Horizontal, CheckTableModel::limitsRole),
                 "8 to 12 V");
        QCOMPARE(columnTexts(*editor.probes(), 1).first(), "50 V");
        QCOMPARE(columnTexts(*editor.probes(), 2).first(), "8 to 12 V");
        const QString sources = static_cast<QLabel *>(editor.workspace->sourcesWidget())->text();
        QVERIFY2(sources.endsWith("run 2.csv and 2 more"), qPrintable(sources));
    }

    void theScrollBarDoesNotChangeTheColumns()
    {
        RunFixture editor(twoProbesSuite);
        QVERIFY(checksFourLogs(editor));
        QTableView &table = *editor.table();
        const auto widthsWith = [&](Qt::ScrollBarPolicy policy) {
            table.setVerticalScrollBarPolicy(policy);
            QCoreApplication::processEvents();
            return QList{table.columnWidth(0), table.columnWidth(levelColumn), table.horizontalHeader()->length()};
        };
        for (const int width : {120, 200, 300}) {
            table.setFixedWidth(width);
            QCOMPARE(widthsWith(Qt::ScrollBarAlwaysOn), widthsWith(Qt::ScrollBarAlwaysOff));
        }
    }

    void neverHeadsAColumnWithLimitsThatOnlySomeCasesHad()
    {
        RunFixture editor(RunFixture::pumpSuite("type: less, limit: {var: top}") +
                          "plan: [{case: c, diagram: pump, each: [{top: 20}, {top: 10}]}]\n");
        QVERIFY(editor.run());
        QCOMPARE(editor.table()->model()->headerData(levelColumn, Qt::Horizontal, CheckTableModel::limitsRole),
                 "limits vary");
    }

    void aChangesCheckShowsItsCount()
    {
        RunFixture editor(RunFixture::pumpSuite("type: changes"));
        editor.workspace->commands().checkFiles({editor.folder.write("a.csv", "time,level\n0,7\n1,7\n2,9\n3,7\n"),
                                                 editor.folder.write("b.csv", "time,level\n0,7\n1,7\n")});
        QVERIFY(editor.waitForEnd());
        QCOMPARE(editor.tableTexts(levelColumn), QStringList({"2", "0"}));
        QCOMPARE(editor.tableTexts(1), QStringList({"SUCCESS", "FAILED"}));
        QCOMPARE(editor.table()->model()->headerData(levelColumn, Qt::Horizontal, CheckTableModel::limitsRole),
                 "changes at least 1");
    }

    void thePlanAndTheAnalysisShowTheWorstNumbers()
    {
        RunFixture editor("plan: [{case: c, signals: {level: {file: good.csv}}, "
                          "analysis: [{kind: probe, name: top, signal: level, type: less, limit: 20}]}]\n");
        QVERIFY(checksFourLogs(editor));
        const OutlineRow row = planRows(editor.document, editor.session()).first();
        QCOMPARE(row.measured, "top 50, allowed below 20");
        QCOMPARE(analysisRows(editor.document, editor.session(), row.path).first().measured, "50, allowed below 20");
    }

    void sortsFiltersAndExports()
    {
        RunFixture editor(twoProbesSuite);
        QVERIFY(checksFourLogs(editor));
        QTableView &table = *editor.table();
        table.sortByColumn(0, Qt::DescendingOrder);
        QCOMPARE(editor.tableTexts(0).mid(0, 2), QStringList({"pump [run 20.csv]", "pump [run 10.csv]"}));
        table.sortByColumn(levelColumn, Qt::DescendingOrder);
        QCOMPARE(editor.tableTexts(levelColumn).mid(0, 3), QStringList({"50 V", "13 V", "11.5 V"}));
        QCOMPARE(table.currentIndex().data(), "50 V");

        auto *filter = editor.workspace->resultsPanel()->findChild<QLineEdit *>();
        filter->setText("ALIVE 2");
        QCOMPARE(editor.tableTexts(0), QStringList({"pump [run 2.csv]", "pump [run 20.csv]"}));
        QCOMPARE(table.model()->headerData(levelColumn, Qt::Horizontal), "alive");
        filter->clear();
        table.sortByColumn(levelColumn, Qt::AscendingOrder);
        editor.workspace->resultsPanel()->findChild<QCheckBox *>()->click();
        QCOMPARE(editor.tableTexts(levelColumn), QStringList({"13 V", "50 V"}));
        QCOMPARE(table.model()->columnCount(), levelColumn + 1);

        editor.workspace->resultsPanel()->findChild<QToolBar *>()->actions().constLast()->trigger();
        auto *chooser = editor.dialog<QFileDialog>();
        chooser->findChild<QLineEdit *>("fileNameEdit")->setText("table.csv");
        static_cast<QDialog *>(chooser)->accept();
        QFile file(editor.folder.path("table.csv"));
        QVERIFY(becomesTrue([&] { return file.size() > 0; }) && file.open(QIODevice::ReadOnly));
        const QByteArrayList lines = file.readAll().trimmed().split('\n');
        QCOMPARE(lines.size(), 5);
        QCOMPARE(lines[1], "pump [run 10.csv],level,FAILED,13,8,12,V");
    }

    void aCellOpensItsViolationOverAGoodRun()
    {
        RunFixture editor(twoProbesSuite);
        QVERIFY(checksFourLogs(editor));
        clickCell(editor, 3, levelColumn);
        QCOMPARE(editor.plots()->plots().first().verdict, Verdict::Success);
        QVERIFY(numbersOnView(editor).startsWith("11.5 V, allowed 8 to 12 V"));
        clickCell(editor, 1, levelColumn);
        QVERIFY(numbersOnView(editor).startsWith("50 V, allowed 8 to 12 V"));
        QVERIFY(numbersOnView(editor).endsWith("run 2.csv"));
        const Span shown = editor.timePlot()->frame().x;
        QVERIFY(shown.contains(573) && shown.length() < 300);
        QCOMPARE(editor.plots()->plots().first().goodRun.size(), 1000);
        QCOMPARE(editor.plots()->plots().first().goodRunName, "run 1.csv");
        QCOMPARE(editor.document.selection(), {probePath("pump", "level")});
    }

    void aRedProbeOpensItsWorstCase()
    {
        RunFixture editor(twoProbesSuite);
        QVERIFY(checksFourLogs(editor));
        // Also when it is selected already.
        for (const int column : {levelColumn + 1, levelColumn}) {
            clickCell(editor, 0, column);
            clickRow(*editor.probes(), rowNamed(*editor.probes(), {"level"}));
            QCOMPARE(editor.plots()->plots().first().figure.marks.value(0).time, 573.0);
            QCOMPARE(editor.table()->currentIndex().data(), "50 V");
        }
    }

    void theNextFailureMayBeInAnotherCase()
    {
        RunFixture editor(twoProbesSuite);
        QVERIFY(checksFourLogs(editor));
        for (const char *value : {"13 V", "50 V"}) {
            editor.action("nextFailure")->trigger();
            QCOMPARE(editor.table()->currentIndex().data().toString(), value);
        }
    }

    void aProbeDoesNotVouchForAFileThatItNeverSaw()
    {
        RunFixture editor(twoProbesSuite);
        editor.workspace->commands().checkFiles(
            {editor.writeLog("a.csv"), editor.folder.write("b.csv", "time,other\n1,2\n")});
        QVERIFY(editor.waitForEnd());
        QVERIFY(editor.session().probeStatus("level")->verdict > Verdict::Success);
        QVERIFY(static_cast<RunStatus *>(editor.workspace->statusWidget())->text().startsWith("ERROR in 1 of 2"));
    }

    void runRepeatsTheChosenFilesUntilTheSuiteNamesAnother()
    {
        RunFixture editor(twoProbesSuite);
        editor.workspace->commands().checkFiles({editor.writeLog("bad.csv", 5)});
        QVERIFY(editor.waitForEnd());
        editor.document.edit("", [](Suite &suite) { suite.diagrams[0].probes[0].settings.set("max", 13); });
        QCOMPARE(editor.action("run")->iconText(), "Run on bad.csv");
        QVERIFY(editor.run());
        QCOMPARE(editor.session().result()->verdict, Verdict::Failed);

        editor.writeLog("third.csv");
        editor.document.edit("", [](Suite &suite) { suite.variables.set("log", "third.csv"); });
        QCOMPARE(editor.action("run")->iconText(), "Run");
        editor.document.undoStack()->undo();
        QCOMPARE(editor.action("run")->iconText(), "Run on bad.csv");
        QVERIFY(editor.run("runPlan") && editor.run());
        QCOMPARE(editor.tableTexts(0), QStringList{"pump"});
    }

    void everyCaseThatReadsTheFileChecksTheChosenOnes()
    {
        RunFixture editor(R"(
plan:
  - {case: loose, signals: {level: {file: good.csv}}, analysis: [{kind: calculation, expression: level < 99}]}
  - {case: tight, signals: {level: {file: good.csv}}, analysis: [{kind: calculation, expression: level < 20}]}
)");
        editor.workspace->commands().checkFiles({editor.writeLog("bad [1].csv", 5)});
        QVERIFY(editor.waitForEnd());
        QCOMPARE(editor.tableTexts(1), QStringList({"SUCCESS", "FAILED"}));
    }

    void chosenFilesReplaceThoseOfAPlansRows_data()
    {
        QTest::addColumn<QByteArray>("plan");
        QTest::newRow("pattern") << QByteArray("{case: c, diagram: pump, each: {files: g*.csv, as: log}}");
        QTest::newRow("rows") << QByteArray("{case: c, diagram: pump, each: [{id: a, log: good.csv}, {log: x.csv}]}");
        QTest::newRow("group") << QByteArray("{group: g, each: [{log: good.csv}], items: [{case: c, diagram: pump}]}");
    }

    void chosenFilesReplaceThoseOfAPlansRows()
    {
        QFETCH(QByteArray, plan);
        RunFixture editor(twoProbesSuite + "plan: [" + plan + "]\n");
        editor.workspace->commands().checkFiles({editor.writeLog("bad.csv", 5)});
        QVERIFY(editor.waitForEnd());
        QCOMPARE(editor.tableTexts(levelColumn), QStringList{"50 V"});
    }
};

PINWATCH_TEST(ResultsTableTest)

} // namespace pinwatch::test

#include "results_table_test.moc"
