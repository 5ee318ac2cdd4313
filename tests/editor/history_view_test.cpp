#include "editor/history/history_panel.h"
#include "editor/history/trend_plot.h"
#include "editor/plots/bar_plot.h"
#include "editor/window/saved_run_window.h"
#include "editor/window/search.h"
#include "history/default_store.h"
#include "history/station.h"
#include "store/saved_run.h"
#include "support/postgres_server.h"
#include "window_fixture.h"

#include <QDateTimeEdit>
#include <QFileDialog>
#include <QSignalSpy>

namespace pinwatch::test {
namespace {

void triggerCommand(const QWidget &window, const QString &name)
{
    for (const QWidget *holder : window.findChildren<QWidget *>()) {
        for (QAction *action : holder->actions()) {
            if (action->objectName() == name)
                return action->trigger();
        }
    }
    QFAIL(qPrintable("there is no command " + name));
}

/// The editor on a suite whose check `flow` passes, with the History in front.
struct HistoryEditor : WindowFixture {
    HistoryEditor()
    {
        window->openFile(folder.write("pump.pinwatch.yaml", R"(pinwatch: 1
variables: {serial: "0012"}
diagrams:
  main:
    steps: {read: {block: values.constant, with: {value: 50}}}
    probes: {flow: {pin: read.out, type: in-interval, min: 42, max: 57}}
plan: [{case: pump, diagram: main}]
)"));
        showHistory();
    }

    void showHistory()
    {
        window->views().switchTo(View::Results);
        trigger("showHistory");
    }

    QString store() { return history::defaultStoreOf(document().path()); }
    QWidget &panel() { return *window->run().historyPanel(); }
    void showPage(int index) { panel().findChild<QTabWidget *>()->setCurrentIndex(index); }
    void trigger(const char *name) { triggerCommand(*window, name); }

    [[nodiscard]] bool run(const char *command = "run")
    {
        const QSignalSpy added(&window->run().historyKeeper(), &HistoryKeeper::added);
        trigger(command);
        const bool wasKept = becomesTrue([&] { return !added.isEmpty(); });
        showHistory();
        return wasKept;
    }

    /// By the minutes of addStationShift().
    void choosePeriod(int from, int until)
    {
        auto *period = shown<QComboBox>(panel(), "period");
        QTest::keyClick(period, Qt::Key_End);
        const QDateTime start = QDate::currentDate().addDays(-2).startOfDay();
        panel().findChild<QDateTimeEdit *>("from")->setDateTime(start.addSecs(qint64(60) * from));
        panel().findChild<QDateTimeEdit *>("until")->setDateTime(start.addSecs(qint64(60) * until));
    }

    [[nodiscard]] bool saveAs(const QString &name)
    {
        return becomesTrue([&] { return chooseInFileDialog(folder.path(name)); }) &&
               becomesTrue([&] { return QFile::exists(folder.path(name)); });
    }

    static QString text(const QWidget &parent, const char *name)
    {
        const QLabel *label = shown<QLabel>(parent, name);
        return label ? label->text() : QString();
    }

    QString column(const char *table, int index)
    {
        const QTreeView *view = shown<QTreeView>(panel(), table);
        return view ? columnTexts(*view, index).join('|') : QString();
    }
};

/// Five units, a minute apart. <b>B</b> fails, and passes its retest.
void addStationShift(const QString &address)
{
    history::Store store{history::Address(address), history::Store::Use::Add};
    const QList<std::pair<QString, double>> runs{{"A", 50}, {"<b>B</b>", 60}, {"<b>B</b>", 51},
                                                 {"C", 49}, {"D", 50},        {"E", 52}};
    qint64 started = QDateTime::currentDateTime().addDays(-2).date().startOfDay().toMSecsSinceEpoch();
    for (const auto &[serial, flow] : runs) {
        const Verdict verdict = flow > 57 ? Verdict::Failed : Verdict::Success;
        store.add({{.started = started += 60'000,
                    .serial = serial,
                    .suite = "pump",
                    .station = "line",
                    .verdict = verdict,
                    .variables = fill(R"({"lot": "%1"})", serial == "E" ? "late" : "early")},
                   {{"pump", verdict, "flow", verdict, flow, {}, flow, 42, 57}}});
    }
}

const char *const yieldOfShift = "5 units: 80 % passed at the first try, 100 % in the end. Retests: 1.";

} // namespace

class HistoryViewTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aShiftLeadsFromItsYieldToTheRunThatFailed()
    {
        HistoryEditor editor;
        QTRY_VERIFY(editor.text(editor.panel(), "historyNotice").startsWith("There are no runs yet"));
        QVERIFY(!QFile::exists(editor.store()));
        addStationShift(editor.store());
        editor.trigger("refreshHistory");
        QTRY_COMPARE(editor.text(editor.panel(), "yieldSummary"), yieldOfShift);
        QCOMPARE(editor.column("days", 2), "80 %");
        QCOMPARE(static_cast<BarPlot *>(editor.shown<QWidget>(editor.panel(), "pareto"))->labels(),
                 QStringList{"flow"});

        auto *failures = editor.shown<QTreeView>(editor.panel(), "failures");
        failures->setCurrentIndex(failures->model()->index(0, 0));
        QTest::keyClick(failures, Qt::Key_Return);
        QTRY_VERIFY(editor.column("figures", 1).startsWith("6|52|42 to 57"));
        const auto *histogram = static_cast<BarPlot *>(editor.shown<QWidget>(editor.panel(), "histogram"));
        QCOMPARE(std::accumulate(histogram->counts().begin(), histogram->counts().end(), qint64(0)), 6);
        QVERIFY(histogram->frame().x.contains(42));

        auto *trend = editor.shown<TrendPlot>(editor.panel());
        QTest::mouseClick(trend->viewport(), Qt::LeftButton, {}, trend->frame().pixelOf({2, 60}).toPoint());
        QTRY_COMPARE(editor.column("checks", 3), "60");
        QCOMPARE(editor.text(editor.panel(), "runTitle"), "<b>B</b>: FAILED");
        QCOMPARE(editor.column("runs", 2), "SUCCESS|FAILED");

        auto *serial = editor.shown<QLineEdit>(editor.panel(), "serial");
        serial->selectAll();
        QTest::keyClicks(serial, "C");
        QTRY_COMPARE(editor.column("checks", 3), "49");
        QTest::keyClicks(serial, "x");
        QTRY_COMPARE(editor.column("runs", 1), "");
        QCOMPARE(editor.column("checks", 3), "");
    }

    void aFaultyConditionLeavesNoOldAnswerOnView()
    {
        HistoryEditor editor;
        addStationShift(editor.store());
        editor.trigger("refreshHistory");
        QTRY_COMPARE(editor.text(editor.panel(), "yieldSummary"), yieldOfShift);
        const auto enter = [&](const QString &text) {
            auto *condition = editor.shown<QLineEdit>(editor.panel(), "condition");
            condition->setText(text);
            QTest::keyClick(condition, Qt::Key_Return);
        };
        enter("lott=late");
        QTRY_VERIFY(editor.text(editor.panel(), "historyNotice").contains("no run has a variable \"lott\""));
        QCOMPARE(editor.text(editor.panel(), "yieldSummary"), "");
        enter("lot = late");
        QTRY_VERIFY(editor.text(editor.panel(), "yieldSummary").startsWith("1 unit:"));
    }

    void aChosenPeriodIsExported()
    {
        HistoryEditor editor;
        addStationShift(editor.store());
        editor.trigger("refreshHistory");
        QTRY_COMPARE(editor.text(editor.panel(), "yieldSummary"), yieldOfShift);
        editor.choosePeriod(6, 4);
        QTRY_VERIFY(editor.text(editor.panel(), "historyNotice").contains("must end after it begins"));
        editor.choosePeriod(4, 6);
        QTRY_VERIFY(editor.text(editor.panel(), "yieldSummary").startsWith("2 units: 100 %"));
        QVERIFY(editor.shown<QDateTimeEdit>(editor.panel(), "until"));
        QVERIFY(editor.clickButton(editor.panel(), "Export CSV…"));
        QVERIFY(editor.saveAs("shift.csv"));
        const QByteArray csv = editor.folder.read("shift.csv");
        QVERIFY2(csv.count('\n') == 3 && csv.contains("\nC,") && csv.contains("\nD,"), csv.constData());

        editor.window->views().switchTo(View::Design);
        findCommand(*editor.window);
        QVERIFY(editor.enterInPopup("export yield report"));
        QVERIFY(editor.saveAs("shift.html"));
        QVERIFY(editor.folder.read("shift.html").contains("2 units: 100 %"));
    }

    void anExportReplacesNoRecording()
    {
        HistoryEditor editor;
        addStationShift(editor.store());
        editor.trigger("refreshHistory");
        const QString recording = editor.folder.write("flow.csv", "t,flow\n0,50\n");
        QVERIFY(becomesTrue([&] { return editor.clickButton(editor.panel(), "Export CSV…"); }));
        QTRY_VERIFY(editor.shown<QFileDialog>(editor.panel()));
        editor.shown<QFileDialog>(editor.panel())->setOption(QFileDialog::DontConfirmOverwrite);
        QVERIFY(editor.chooseInFileDialog(recording));
        QTRY_VERIFY(editor.window->findChild<QMessageBox *>());
        QCOMPARE(editor.folder.read("flow.csv"), "t,flow\n0,50\n");
    }

    void aTrendCanLeaveRetestsOut()
    {
        HistoryEditor editor;
        addStationShift(editor.store());
        editor.trigger("refreshHistory");
        editor.showPage(1);
        QTRY_VERIFY(editor.column("figures", 1).startsWith("6|52|"));
        editor.shown<QCheckBox>(editor.panel(), "firstTriesOnly")->click();
        QTRY_VERIFY(editor.column("figures", 1).startsWith("5|52.2|"));
        QVERIFY(editor.text(editor.panel(), "trendNotes").contains("5 points are too few"));
        QVERIFY(editor.clickButton(editor.panel(), "Export Report…"));
        QVERIFY(editor.saveAs("shift.html"));
        QVERIFY(editor.folder.read("shift.html").contains("5 points are too few"));
        const QAbstractItemModel *figures = editor.shown<QTreeView>(editor.panel(), "figures")->model();
        for (int row = 3; row < figures->rowCount(); ++row)
            QVERIFY(figures->index(row, 0).data(Qt::ToolTipRole).toString().size() > 60);
        // It begins with the retest.
        editor.choosePeriod(3, 6);
        QTRY_VERIFY(editor.column("figures", 1).startsWith("2|49.5|"));
        QVERIFY(editor.column("figures", 0).contains("Cpk"));

        const qint64 started = QDate::currentDate().addDays(-2).startOfDay().toMSecsSinceEpoch() + 270'000;
        history::keep(history::Address(editor.store()),
                      {{.started = started,
                        .serial = "C",
                        .suite = "valve",
                        .station = "line",
                        .verdict = Verdict::Success,
                        .variables = "{}"},
                       {{"pump", Verdict::Success, "flow", Verdict::Success, 51, {}, 51, 42, 57}}});
        editor.trigger("refreshHistory");
        QTRY_VERIFY(editor.column("figures", 1).startsWith("3|50|"));
        QVERIFY(!editor.column("figures", 0).contains("Cpk"));
    }

    void aRunThatIsNotJudgedTellsWhy()
    {
        HistoryEditor editor;
        QVERIFY(editor.run());
        RunResult run = *editor.window->run().session().result();
        run.info.started = run.info.started.addSecs(1);
        run.verdict = run.cases[0].verdict = Verdict::Error;
        run.cases[0].message = "lid is open\nTraceback (most recent call last):\n  File \"fixture.py\"";
        run.cases[0].beforeAnalysis = {Verdict::Error, {}, run.cases[0].message};
        QCOMPARE(history::recordOfTrialInEditor(run).run.whyNoTry, "it was a trial in the editor: pump: lid is open");
        history::keep(history::Address(editor.store()), history::recordOf(run));
        editor.showPage(2);
        QTRY_VERIFY(editor.text(editor.panel(), "runFacts").endsWith("it ended with ERROR: pump: lid is open"));
    }

    void aSerialThatIsNotChangedGivesAWarning()
    {
        HistoryEditor editor;
        const QSignalSpy warned(&editor.window->run().historyKeeper(), &HistoryKeeper::warned);
        editor.window->run().historyKeeper().setCounting(true);
        QVERIFY(editor.run());
        QCOMPARE(warned.size(), 0);
        QVERIFY(editor.run());
        QCOMPARE(warned.size(), 1);
        QVERIFY(warned.first().first().toString().startsWith("This run counts as a retest of \"0012\""));
    }

    void ownRunsAreTrialsUnlessTheyAreToCount()
    {
        HistoryEditor editor;
        QVERIFY(editor.run());
        QTRY_VERIFY(editor.text(editor.panel(), "yieldSummary").contains("Runs not judged: 1."));
        auto *counting = editor.shown<QCheckBox>(editor.panel(), "countRuns");
        counting->click();
        QVERIFY(editor.run());
        editor.document().undoStack()->resetClean();
        QVERIFY(editor.run());
        editor.document().undoStack()->setClean();
        editor.document().select({stepPath("main", "read")});
        QVERIFY(editor.run("runSelection"));
        QList<bool> tries;
        for (const history::RunRecord &run : history::runsOfUnit(history::Address(editor.store()), "pump", "0012"))
            tries.append(run.isTry());
        QCOMPARE(tries, QList<bool>({false, true, false, false}));

        editor.window->openFile(editor.folder.write("other.pinwatch.yaml", "pinwatch: 1\n"));
        editor.showHistory();
        QVERIFY(!counting->isChecked());
        QTRY_VERIFY(editor.text(editor.panel(), "historyNotice").startsWith("There are no runs yet"));
    }

    void aStoreThatCannotBeWrittenGivesAWarning()
    {
        HistoryEditor editor;
        QVERIFY(QDir().mkpath(editor.store()));
        QVERIFY(editor.run());
        const QList<QLabel *> labels = editor.window->findChildren<QLabel *>();
        QVERIFY(
            std::ranges::any_of(labels, [](const QLabel *it) { return it->text().contains("waits in the spool"); }));
    }

    void aSavedRunOpensOnlyIfItIsStillThatRun()
    {
        HistoryEditor editor;
        const QString path = editor.folder.path("0012.pwrun");
        QVERIFY(editor.run());
        RunResult run = *editor.window->run().session().result();
        run.info.started = run.info.started.addSecs(1);
        saveRun(run, path);
        history::keep(history::Address(editor.store()), history::recordOf(run, path));
        editor.showPage(2);
        QVERIFY(becomesTrue([&] { return editor.clickButton(editor.panel(), "Open Saved Run"); }));
        QTRY_VERIFY(editor.window->findChild<SavedRunWindow *>());
        delete editor.window->findChild<SavedRunWindow *>();

        run.info.started = run.info.started.addSecs(1);
        saveRun(run, path);
        QVERIFY(becomesTrue([&] { return editor.clickButton(editor.panel(), "Open Saved Run"); }));
        QTRY_VERIFY(editor.window->findChild<QMessageBox *>());
        QVERIFY(editor.window->findChild<QMessageBox *>()->text().contains("now holds another run"));
        QVERIFY(!editor.window->findChild<SavedRunWindow *>());
    }

    void anotherStoreGetsAWindow_data()
    {
        QTest::addColumn<bool>("isOnServer");
        QTest::newRow("SQLite") << false;
        QTest::newRow("PostgreSQL") << true;
    }

    void anotherStoreGetsAWindow()
    {
        QFETCH(bool, isOnServer);
        if (isOnServer && PostgresServer::programFolder().isEmpty())
            QSKIP("PostgreSQL is not installed");
        const auto server = isOnServer ? std::make_unique<PostgresServer>() : nullptr;
        WindowFixture editor;
        const QString store = server ? server->newStore() : editor.folder.path("line.db");
        triggerCommand(*editor.window, "openHistory");
        auto *dialog = editor.window->findChild<QDialog *>("historyChoice");
        auto *field = dialog->findChild<QLineEdit *>();
        field->setText(store);
        QTest::keyClick(field, Qt::Key_Return);
        const auto complains = [](const QLabel *label) { return label->text().contains("cannot be shown"); };
        QTRY_VERIFY(std::ranges::any_of(dialog->findChildren<QLabel *>(), complains));

        addStationShift(store);
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(HistoryEditor::text(*editor.window, "yieldSummary"), yieldOfShift);
        const QString title = editor.shown<HistoryPanel>(*editor.window)->windowTitle();
        const QString remembered = QSettings().value("history").toString();
        QVERIFY(!remembered.isEmpty() && !(title + remembered).contains("xyzzy"));
    }
};

PINWATCH_TEST(HistoryViewTest)

} // namespace pinwatch::test

#include "history_view_test.moc"
