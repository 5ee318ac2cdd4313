#include "editor/operator/operator_window.h"
#include "editor/widgets/picture_view.h"
#include "store/saved_run.h"
#include "window_fixture.h"

namespace pinwatch::test {
namespace {

/// The variable `volts` stands for what a unit measures.
const QByteArray boardDiagram = R"(
diagrams:
  supply:
    steps:
      read: {block: values.list, with: {values: [{var: volts}]}}
    probes:
      rail: {pin: read.out, type: in-interval, min: 4.75, max: 5.25, unit: V}
)";

const QByteArray boardSuite = "serial-pattern: 'SN\\d{2}'\nvariables: {volts: 5}" + boardDiagram;

QByteArray askingSuite(const QByteArray &settings)
{
    return boardSuite + "  ask:\n    steps:\n      ask: {block: operator.prompt, with: {text: Lit, " + settings +
           "}}\n  tidy:\n    steps:\n      say: {block: verdict.set, with: {verdict: SUCCESS, text: tidied}}\n"
           "plan:\n- {case: board, setup: ask, diagram: supply, teardown: tidy}\n";
}

/// The screen, with an operator who has only keys.
class OperatorDesk {
public:
    explicit OperatorDesk(const QByteArray &yaml, const QStringList &options = {})
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path("settings"));
        qputenv("XDG_DATA_HOME", folder.path("data").toUtf8());
        writeSuite(yaml);
        open(options);
    }

    void writeSuite(const QByteArray &yaml) const { folder.write("board.pinwatch.yaml", "pinwatch: 1\n" + yaml); }

    /// @ in an option stands for the folder.
    void open(QStringList options, std::chrono::milliseconds doubleScan = {},
              std::chrono::milliseconds passShown = std::chrono::hours(1))
    {
        window.reset();
        QCommandLineParser parser;
        parser.addOptions(OperatorSetup::options());
        parser.parse(QStringList{"pinwatch", "--operator", folder.path("board.pinwatch.yaml")} +
                     options.replaceInStrings("@", folder.path()));
        OperatorSetup setup = OperatorSetup::from(parser);
        setup.doubleScan = doubleScan;
        setup.readingTime = {};
        setup.scanPause = std::chrono::hours(1);
        setup.passShown = passShown;
        window = std::make_unique<OperatorWindow>(setup, editorCatalog());
        window->resize(1366, 768);
        window->show();
        window->shift().takeUpSuite();
    }

    void type(const QString &text) const { QTest::keyClicks(line(), text); }
    void press(Qt::Key key) const { QTest::keyClick(line(), key); }
    void scan(const QString &text) const
    {
        type(text);
        press(Qt::Key_Return);
    }
    QString outcome() const
    {
        const Shift &shift = window->shift();
        return becomesTrue([&] { return !shift.isBusy() && shift.history().isSettled(); }) ? text("headline") : "hangs";
    }
    QString test(const QString &serial) const
    {
        scan(serial);
        return outcome();
    }
    [[nodiscard]] bool isAsked() const
    {
        return becomesTrue([this] { return window->findChild<QLabel *>("question")->isVisible(); });
    }
    QString text(const char *name) const { return window->findChild<QLabel *>(name)->text(); }
    /// Empty while it is hidden.
    QString secondHeadline() const
    {
        const auto *banner = window->findChild<QWidget *>("secondBanner");
        return banner->isVisible() ? banner->findChild<QLabel *>("headline")->text() : QString();
    }
    QList<history::RunRecord> runsOf(const QString &serial) const
    {
        return history::runsOfUnit(window->shift().setup().store, "board", serial);
    }

    ScratchFolder folder;
    std::unique_ptr<OperatorWindow> window;

private:
    QLineEdit *line() const { return window->findChild<QLineEdit *>("line"); }
};

} // namespace

class OperatorTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aShiftIsCountedAndNoReportIsReplaced()
    {
        const QStringList reports{"--json", "@/units/{serial}.json"};
        OperatorDesk desk(boardSuite, reports + QStringList{"--set", "volts=5.5"});
        QCOMPARE(desk.test("SN01"), "FAIL");
        const QTreeWidgetItem *row = desk.window->findChild<QTreeWidget *>("checks")->topLevelItem(0);
        QCOMPARE((QStringList{row->text(0), row->text(2), row->text(3)}),
                 (QStringList{"rail", "5.5 V", "4.75 to 5.25 V"}));

        desk.open(reports);
        QCOMPARE(desk.test("SN02"), "PASS");
        QVERIFY(!desk.text("notices").contains("RETEST"));
        QCOMPARE(desk.test("SN01"), "PASS");
        QVERIFY(desk.text("notices").contains("RETEST: this is try 2. The one before was a FAIL"));
        QVERIFY2(desk.text("counts").contains(
                     "Units: 2  ·  Good: 2  ·  Failed: 0  ·  First-pass yield: 50 %  ·  Retests: 1"),
                 qPrintable(desk.text("counts")));
        QVERIFY(desk.folder.read("units/SN01.json").contains("FAILED"));
        QVERIFY(desk.folder.read("units/SN01 (2).json").contains("SUCCESS"));
        QCOMPARE(openSavedRun(desk.runsOf("SN01").value(0).savedRun).verdict, Verdict::Failed);

        desk.press(Qt::Key_F12);
        desk.outcome();
        QVERIFY(desk.text("counts").contains("Units: 0"));
    }

    void noUnitIsTestedAsTheDefaultVariantUnasked()
    {
        OperatorDesk desk(boardSuite);
        desk.folder.write("limits.csv", "probe,variant,min,max\nrail,A,4,6\nrail,B,11,13\n");
        desk.writeSuite("limits: {file: limits.csv}\nvariables: {volts: 5, variant: A}" + boardDiagram);
        desk.open({});
        QVERIFY(desk.isAsked());
        QCOMPARE(desk.test("SN01"), "NOT TESTED");
        desk.press(Qt::Key_F2);
        QCOMPARE(desk.text("detail"), "variant: B");
        QCOMPARE(desk.test("SN01"), "FAIL");
        QCOMPARE(desk.text("detail"), "SN01 (variant: B)");
        desk.press(Qt::Key_F7);
        QCOMPARE(desk.text("headline"), "Choose the variant");
        desk.press(Qt::Key_F1);
        QCOMPARE(desk.test("SN02"), "PASS");
        QCOMPARE(desk.text("detail"), "SN02 (variant: A)");
        desk.press(Qt::Key_F12);
        QCOMPARE(desk.test("SN03"), "NOT TESTED");

        desk.folder.write("station.yaml", "variables: {variant: B}");
        for (const QStringList &options : {QStringList{"--set", "variant=B"}, {"--station", "@/station.yaml"}}) {
            desk.open(options);
            QCOMPARE(desk.test("SN04"), "FAIL");
            QCOMPARE(desk.text("detail"), "SN04 (variant: B)");
        }
    }

    void onlyTheLatestRunsAreSavedUnasked()
    {
        OperatorDesk desk(boardSuite);
        desk.test("SN01");
        const QString first = desk.runsOf("SN01").value(0).savedRun;
        const QString folder = QDir(desk.folder.path()).relativeFilePath(QFileInfo(first).path());
        const QString oldest = desk.folder.write(folder + "/20200101-000000-000.pwrun", "");
        const QString named = desk.folder.write(folder + "/0 keep.pwrun", "");
        for (int i = 1; i < 2000; ++i)
            desk.folder.write(folder + fill("/20200102-%1-000.pwrun", 100000 + i), "");
        desk.test("SN02");
        QVERIFY(QFile::exists(first) && QFile::exists(named) && !QFile::exists(oldest));
    }

    void anOldPassMakesWay()
    {
        OperatorDesk desk(boardSuite);
        QCOMPARE(desk.test("SN01"), "PASS");
        QCOMPARE(desk.test("SN011"), "NOT TESTED");
        QVERIFY(desk.runsOf("SN011").isEmpty());
        QCOMPARE(desk.test("SN02"), "PASS");
        QCOMPARE(desk.test(""), "PASS");
        desk.type("S");
        QCOMPARE(desk.text("headline"), "Scan a unit");

        desk.open({}, {}, std::chrono::milliseconds(1));
        desk.test("SN03");
        QVERIFY(becomesTrue([&] { return desk.text("keys").contains("Last tested: SN03, PASS"); }));
        QCOMPARE(desk.text("headline"), "Scan a unit");
    }

    void aDoubleScanTestsOnce()
    {
        OperatorDesk desk(boardSuite);
        desk.open({}, std::chrono::hours(1));
        desk.scan("SN01");
        QCOMPARE(desk.test("SN01"), "PASS");
        QCOMPARE(desk.test("SN01"), "PASS");
        QCOMPARE(desk.runsOf("SN01").size(), 1);
    }

    void aScanAnswersNoQuestionAndTakesNoPass()
    {
        OperatorDesk desk(askingSuite("choices: [lit, dark]"));
        desk.scan("SN01");
        QVERIFY(desk.isAsked());
        desk.scan("SN02");
        desk.scan("lit 1\t");
        desk.press(Qt::Key_F3);
        QVERIFY(desk.isAsked());
        desk.press(Qt::Key_F2);
        QCOMPARE(desk.outcome(), "lit 1: NOT TESTED");
        QCOMPARE(desk.secondHeadline(), "SN01: PASS");
        desk.type("S");
        QCOMPARE(desk.secondHeadline(), "");
        QCOMPARE(desk.text("headline"), "NOT TESTED");
        QVERIFY(desk.text("keys").contains("SN01, PASS"));
        QVERIFY(desk.window->shift().unit().cases.first().log.first().text.endsWith("\"dark\""));
        QVERIFY(desk.runsOf("SN02").isEmpty());
    }

    void theEndOfAScanIsNoSerialNumber()
    {
        OperatorDesk desk("variables: {volts: 5}" + boardDiagram);
        desk.scan("0012");
        desk.type("00");
        desk.outcome();
        QCOMPARE(desk.test("13"), "0013: NOT TESTED");
        QCOMPARE(desk.secondHeadline(), "0012: PASS");
        QCOMPARE(desk.runsOf("0012").size(), 1);
        QVERIFY(desk.runsOf("13").isEmpty() && desk.runsOf("0013").isEmpty());
    }

    void aTypedAnswerNeedsItsKeyAndAPictureIsShown()
    {
        OperatorDesk desk(askingSuite("image: lamp.png"));
        QCOMPARE(desk.test("SN01"), "ERROR");
        QVERIFY(desk.text("notices").contains("lamp.png is not there"));
        QImage lamp(30, 20, QImage::Format_RGB32);
        lamp.fill(Qt::green);
        QVERIFY(lamp.save(desk.folder.path("lamp.png")));
        desk.scan("SN01");
        QVERIFY(desk.isAsked());
        QCOMPARE(static_cast<PictureView *>(desk.window->findChild<QLabel *>("picture"))->image().size(), lamp.size());
        desk.scan("SN02");
        desk.scan("00:1B");
        desk.press(Qt::Key_F1);
        QCOMPARE(desk.outcome(), "PASS");
        QVERIFY(desk.window->shift().unit().cases.first().log.first().text.endsWith("\"00:1B\""));
    }

    void stoppingAndClosingRunTheTeardown()
    {
        OperatorDesk desk(askingSuite("choices: [lit]"));
        desk.scan("SN01");
        QVERIFY(desk.isAsked());
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.outcome(), "STOPPED");
        desk.scan("SN02");
        QVERIFY(desk.isAsked());
        QVERIFY(!desk.window->close());
        QVERIFY(becomesTrue([&] { return !desk.window->isVisible(); }));
        for (const char *serial : {"SN01", "SN02"}) {
            const history::RunRecord run = desk.runsOf(serial).value(0);
            QCOMPARE(run.whyNoTry, "it was stopped");
            QCOMPARE(openSavedRun(run.savedRun).cases.first().steps.last().outcome.text, "tidied");
        }
    }

    void aChangedTestWaitsToBeTakenUp()
    {
        OperatorDesk desk(boardSuite);
        desk.folder.write("bench.yaml", "pinwatch: 1\nvariables: {volts: 5.1}\n");
        desk.open({"--station", "@/bench.yaml"});
        QCOMPARE(desk.test("SN01"), "PASS");
        desk.folder.write("bench.yaml", "pinwatch: 1\nvariables: {volts: 6}\n");
        QCOMPARE(desk.test("SN02"), "NOT READY");
        QVERIFY(desk.text("notices").contains("changed: bench.yaml"));
        desk.writeSuite("diagrams: [");
        desk.press(Qt::Key_F8);
        QCOMPARE(desk.test("SN02"), "NOT READY");
        QVERIFY(desk.text("notices").contains("board.pinwatch.yaml:"));
        desk.writeSuite(boardSuite);
        desk.press(Qt::Key_F8);
        QCOMPARE(desk.test("SN02"), "FAIL");
        QCOMPARE(desk.runsOf("SN02").size(), 1);
    }

    void lessThanTheWholeTestIsNoPass_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<bool>("mayBeAllowed");
        const QByteArray plan = "plan:\n- {case: one, diagram: supply}\n";
        const QByteArray other = "  other:\n    steps:\n      n: {block: values.list, with: {values: [1]}";
        QTest::newRow("off") << QByteArray(boardSuite +
                                           "      low: {pin: read.out, type: less, limit: 1, mode: inactive}\n")
                             << "INCONCLUSIVE"
                             << "the probe low is switched off" << true;
        QTest::newRow("case") << QByteArray(boardSuite + plan + "- {case: two, diagram: supply, skip: true}\n")
                              << "INCONCLUSIVE"
                              << "was skipped" << true;
        QTest::newRow("step") << QByteArray(boardSuite + other + ", skip: true}\n") << "INCONCLUSIVE"
                              << "other.n is skipped" << true;
        QTest::newRow("unlearned") << QByteArray(boardSuite +
                                                 "      new: {pin: read.out, type: in-interval, mode: recording}\n")
                                   << "INCONCLUSIVE"
                                   << "new" << false;
        QTest::newRow("nothing") << QByteArray("diagrams:\n" + other + "}\n") << "NONE"
                                 << "checked nothing" << false;
        QTest::newRow("other serial") << QByteArray(boardSuite +
                                                    "  id:\n    outputs: {serial: n.out}\n    steps:\n"
                                                    "      n: {block: values.list, with: {values: [SN09]}}\n"
                                                    "plan:\n- {case: one, setup: id, diagram: supply}\n")
                                      << "ERROR"
                                      << "SN09" << false;
    }

    void lessThanTheWholeTestIsNoPass()
    {
        QFETCH(QByteArray, yaml);
        QFETCH(QString, headline);
        QFETCH(QString, reason);
        QFETCH(bool, mayBeAllowed);
        OperatorDesk desk(yaml);
        const QString seen = desk.test("SN01");
        QVERIFY2(seen == headline && desk.text("notices").contains(reason), qPrintable(seen + desk.text("notices")));
        QVERIFY(desk.text("counts").endsWith("Units: 0  ·  Good: 0  ·  Failed: 0  ·  Not judged: 1"));
        desk.open({"--allow-skips"});
        QCOMPARE(desk.test("SN01"), mayBeAllowed ? "PASS" : headline);
        QVERIFY(desk.text("notices").contains(reason));
        if (headline == "ERROR")
            QCOMPARE(desk.test("SN09"), "PASS");
    }

    void aScanGivesNoConsent()
    {
        OperatorDesk desk("variables: {volts: 5}" + boardDiagram +
                          "  mark:\n    steps:\n      w: {block: process.run, with: {program: 'true'}}\n");
        auto *dialog = desk.window->findChild<QDialog *>();
        QVERIFY2(dialog, qPrintable(desk.text("notices")));
        QTest::keyClick(dialog, Qt::Key_Return);
        QCOMPARE(desk.test("SN01"), "NOT READY");
        for (const char *label : {"SN02", "SN02\t \t \t ", "\t SN02", "\t\t SN02", "\t\t\t SN02", " \t \t \t SN02"}) {
            desk.press(Qt::Key_F8);
            dialog = WindowFixture::shown<QDialog>(*desk.window);
            QVERIFY(dialog);
            for (const char key : QByteArray(label) + '\r') {
                if (WindowFixture::shown<QDialog>(*desk.window))
                    QTest::keyClick(dialog->focusWidget() ? dialog->focusWidget() : dialog, key);
            }
            QCOMPARE(desk.outcome(), "NOT READY");
            QVERIFY2(
                desk.text("notices").contains("SN02 is NOT tested. The scan was not used.\nAn engineer has to approve"),
                qPrintable(desk.text("notices")));
        }
        desk.press(Qt::Key_F8);
        QVERIFY(WindowFixture::clickButton(*desk.window, "Trust and Run"));
        QCOMPARE(desk.test("SN01"), "PASS");
    }

    void onlyAKeyThatIsHeldGivesConsent()
    {
        OperatorDesk desk("variables: {volts: 5}" + boardDiagram +
                          "  mark:\n    steps:\n      w: {block: process.run, with: {program: 'true'}}\n");
        auto *dialog = desk.window->findChild<QDialog *>();
        QVERIFY(dialog);
        const auto send = [&](QEvent::Type type, Qt::Key key, quint64 milliseconds, bool isRepeated = false) {
            QKeyEvent event(type, key, {}, {}, isRepeated);
            event.setTimestamp(milliseconds);
            QCoreApplication::sendEvent(dialog, &event);
        };
        for (quint64 time = 0; time < 3000; time += 200) {
            send(QEvent::KeyPress, Qt::Key_F9, time);
            send(QEvent::KeyRelease, Qt::Key_F9, time + 100);
        }
        send(QEvent::KeyRelease, Qt::Key_F9, 5000);
        send(QEvent::KeyPress, Qt::Key_F9, 6000);
        send(QEvent::KeyPress, Qt::Key_Tab, 6100);
        send(QEvent::KeyRelease, Qt::Key_F9, 8000);
        send(QEvent::KeyPress, Qt::Key_F9, 9000);
        send(QEvent::KeyRelease, Qt::Key_F9, 9660);
        send(QEvent::KeyPress, Qt::Key_F9, 9660);
        send(QEvent::KeyPress, Qt::Key_F9, 9900, true);
        QCOMPARE(desk.text("headline"), "NOT READY");
        send(QEvent::KeyPress, Qt::Key_F9, 10000, true);
        QCOMPARE(desk.test("SN01"), "PASS");
    }

    void aSimulatorInUseIsAlwaysInView()
    {
        const QByteArray suite = "devices: {psu: {type: scpi-simulator}}\n" + boardSuite;
        OperatorDesk desk(suite);
        const auto warning = [&] { return WindowFixture::shown<QLabel>(*desk.window, "simulation"); };
        const auto reopen = [&](const QStringList &options) {
            desk.open(options);
            return !desk.window->findChild<QDialog *>() || WindowFixture::clickButton(*desk.window, "Trust and Run");
        };
        QVERIFY(!warning());
        desk.writeSuite(suite +
                        "  power:\n    steps:\n      set: {block: scpi.write, with: {device: psu, command: VOLT 5}}\n");
        QVERIFY(reopen({}));
        QVERIFY(warning() && warning()->text().contains("\"psu\" is no real instrument"));
        QCOMPARE(desk.test("SN01"), "PASS");
        QCOMPARE(desk.text("detail"), "SN01  ·  SIMULATED");
        QVERIFY(warning());
        QCOMPARE(desk.runsOf("SN01").value(0).whyNoTry, "it was a trial with a simulator");
        QTRY_VERIFY(desk.text("counts").endsWith("Good: 1  ·  Failed: 0  ·  First-pass yield: 100 %  ·  SIMULATED"));
        QCOMPARE(desk.test("SN01"), "PASS");
        QVERIFY(desk.text("notices").contains("never counts beside real tests"));
        QTRY_VERIFY(desk.text("notices").contains("RETEST"));

        desk.folder.write("bench.yaml", "devices: {psu: {type: scpi-tcp, host: psu.example}}\n");
        QVERIFY(reopen({"--station", "@/bench.yaml"}));
        QCOMPARE(desk.text("headline"), "Scan a unit");
        QVERIFY(!warning());
    }

    void anErrorIsToldOnceAndCountsUntilItsUnitIsJudged()
    {
        OperatorDesk desk(boardSuite);
        desk.folder.write("fixture.py", "def rail():\n    raise OSError('lid is open')\n");
        desk.writeSuite("diagrams:\n  main:\n    steps:\n      read: {block: python.call, with: {file: fixture.py, "
                        "function: rail}}\n");
        desk.open({});
        QVERIFY(WindowFixture::clickButton(*desk.window, "Trust and Run"));
        for (const char *serial : {"SN01", "SN01", "SN02"})
            QCOMPARE(desk.test(serial), "ERROR");
        QString said = desk.text("notices");
        QVERIFY2(said.endsWith("lid is open\nWhen that is put right, scan SN02 again."), qPrintable(said));
        for (QTreeWidgetItemIterator row(desk.window->findChild<QTreeWidget *>("checks")); *row; ++row)
            said += (*row)->text(0);
        QVERIFY2(said.count("lid is open") == 1 && !said.contains("Traceback"), qPrintable(said));
        QVERIFY(desk.text("counts").endsWith("Not judged: 2"));

        desk.writeSuite(boardSuite);
        desk.open({"--set", "volts=6"});
        QCOMPARE(desk.test("SN01"), "FAIL");
        QVERIFY(desk.text("counts").endsWith(
            "Units: 1  ·  Good: 0  ·  Failed: 1  ·  First-pass yield: 0 %  ·  Not judged: 1"));
        QCOMPARE(desk.test("SN02"), "FAIL");
        QVERIFY(!desk.text("counts").contains("Not judged"));
    }

    void aStoreThatIsDownLosesNothing()
    {
        OperatorDesk desk(boardSuite);
        desk.folder.write("line", "A file stands where the folder should be.");
        desk.open({"--history", "@/line/history.db"});
        QCOMPARE(desk.test("SN01"), "PASS");
        QCOMPARE(desk.test("SN01"), "PASS");
        QVERIFY(desk.text("notices").contains("RETEST") && desk.text("notices").contains("spool"));
        QVERIFY(desk.text("counts").contains("Units: 1  ·  Good: 1"));
        QVERIFY(QFile::remove(desk.folder.path("line")) && QDir().mkdir(desk.folder.path("line")));
        QCOMPARE(desk.test("SN02"), "PASS");
        QCOMPARE(desk.text("notices"), "");
        QCOMPARE(desk.runsOf("SN01").size(), 2);
    }

    void aUnitWithoutItsReportDoesNotPass()
    {
        OperatorDesk desk(askingSuite("choices: [lit]"), {"--csv", "@/units/{serial}.csv"});
        desk.scan("SN01");
        QVERIFY(desk.isAsked());
        desk.folder.write("units", "In the way.");
        desk.press(Qt::Key_F1);
        QCOMPARE(desk.outcome(), "INCONCLUSIVE");
        QVERIFY(!desk.runsOf("SN01").value(0).isTry());
        QCOMPARE(desk.test("SN02"), "NOT READY");
    }

    void wrongOptionsAreNamed()
    {
        OperatorDesk desk(boardSuite, {"--set", "volt=1"});
        QVERIFY(desk.text("notices").contains("did you mean"));
        desk.open({"--html", "@/{seriel}.html"});
        QVERIFY(desk.text("notices").contains("there is no variable"));
        QVERIFY_THROWS_EXCEPTION(Error, desk.open({"--set", "serial=7"}));
        QVERIFY_THROWS_EXCEPTION(Error, desk.open({"--history", ""}));
    }

    void theSerialPatternIsSavedAndChecked()
    {
        const Catalog &catalog = editorCatalog();
        const Suite suite = parseSuite("pinwatch: 1\n" + boardSuite, "a.yaml", catalog).suite.value();
        QCOMPARE(parseSuite(suiteText(suite, catalog), "a.yaml", catalog).suite.value().serialPattern, "SN\\d{2}");
        const Diagnostics found = parseSuite("pinwatch: 1\nserial-pattern: SN(\n", "a.yaml", catalog).diagnostics;
        QVERIFY(hasErrors(found));
        QCOMPARE(found.first().line, 2);
    }
};

PINWATCH_TEST(OperatorTest)

} // namespace pinwatch::test

#include "operator_test.moc"
