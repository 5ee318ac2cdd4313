#include "editor/forms/import_dialog.h"
#include "editor/forms/limit_lines_dialog.h"
#include "editor/plots/bar_plot.h"
#include "editor/plots/drawing_plot.h"
#include "editor/plots/good_runs.h"
#include "editor/plots/plot_stack.h"
#include "editor/plots/time_plot.h"
#include "editor/plots/unit_prefixes.h"
#include "editor/viewer/check_this.h"
#include "editor/viewer/measures_pane.h"
#include "editor/viewer/readings_table.h"
#include "editor/viewer/signal_list.h"
#include "editor/viewer/signals_view.h"
#include "editor/window/suite_files.h"
#include "store/saved_run.h"
#include "suite/suite_file.h"
#include "window_fixture.h"

#include <QAction>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>

namespace pinwatch::test {
namespace {

/// A window, and the hands for its view of signals.
struct Viewer : WindowFixture {
    using WindowFixture::WindowFixture;

    /// 100 rows, one a second. From the row `rise` on, U is 12 and not 5, the lamp is on and the state is "run".
    QString writeRig(const QString &name, int rise = 50, int start = 0, double top = 12)
    {
        QByteArray text = "time,U [V],I [A],p [bar],ramp,lamp,state\n";
        for (int row = 0; row < 100; ++row) {
            text += fill("%1,%2,%3,1.5,%4,%5\n", start + row, row < rise ? 5 : top, row % 2 ? 3 : -3, 2 * row,
                         row < rise ? QString("false,idle") : QString("true,run"))
                        .toUtf8();
        }
        return folder.write(name, text);
    }

    /// One second. U rises from 0 to 5 V, evenly over `rise` seconds from 0.2 s on, and hum is a sine of 50 Hz.
    QString writeEdge(const QString &name, double rise = 0.1, double hum = 1)
    {
        QByteArray text = "time,U [V],hum [V]\n";
        for (int row = 0; row <= 1000; ++row) {
            const double time = row / 1000.0;
            text += fill("%1,%2,%3\n", time, 5 * std::clamp((time - 0.2) / rise, 0.0, 1.0),
                         hum * std::sin(100 * M_PI * time))
                        .toUtf8();
        }
        return folder.write(name, text);
    }

    /// What the pane says of a measure, once it is worked out. That is then the chosen one.
    QString measured(const QString &title)
    {
        auto *table = shown<QTableWidget>(view(), "measures");
        const int row = table->findItems(title, Qt::MatchExactly).at(0)->row();
        table->setCurrentCell(row, 0);
        return becomesTrue([&] { return table->item(row, 1)->text() != "…"; }) ? table->item(row, 1)->text() : "";
    }

    [[nodiscard]] bool checksMeasure(const QString &offer)
    {
        view().findChild<MeasuresPane *>()->findChild<QMenu *>()->popup({});
        return clickThroughMenu({offer});
    }

    [[nodiscard]] bool pastesLines(const QString &cells)
    {
        QGuiApplication::clipboard()->setText(cells);
        auto *dialog = shown<LimitLinesDialog>(*window);
        if (dialog)
            QTest::keyClick(dialog, Qt::Key_V, Qt::ControlModifier);
        return dialog && clickButton(*dialog, "OK") && !shown<LimitLinesDialog>(*window);
    }

    SignalsView &view() { return window->signalsView(); }
    RunSession &run() { return window->run().session(); }
    SignalSession &session() { return run().signalSession(); }
    const QList<Plot> &plots() { return view().stack().plots(); }
    TimePlot &chart(int index) { return *static_cast<TimePlot *>(view().stack().charts()[index]); }

    [[nodiscard]] bool hasRead()
    {
        const auto isDone = [this] {
            for (qsizetype index = 0; index < session().arrangement().files.size(); ++index) {
                if (session().file(index).state() == LoadedFile::State::Loading)
                    return false;
            }
            return !session().sources().isEmpty();
        };
        return becomesTrue(isDone);
    }

    [[nodiscard]] bool opens(const QStringList &paths)
    {
        window->openFiles(paths);
        return hasRead();
    }

    QString fullName(const QString &start)
    {
        return view().list().findItems(start, Qt::MatchStartsWith).at(0)->text(0);
    }

    void clickSignal(const QString &start)
    {
        SignalList &list = view().list();
        const QRect row = list.visualItemRect(list.findItems(start, Qt::MatchStartsWith).at(0));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, row.center());
        QCoreApplication::processEvents();
    }

    void dragSignalOnto(const QString &start, int plot)
    {
        // A new plot gets its place only once events are handled.
        QVERIFY(becomesTrue([&] { return plot == 0 || chart(plot).y() > 0; }));
        const std::unique_ptr<QMimeData> data(
            view().list().mimeData(view().list().findItems(start, Qt::MatchStartsWith)));
        const QPoint point = chart(plot).mapTo(&view(), chart(plot).rect().center());
        QDragEnterEvent enter(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(&view(), &enter);
        QApplication::sendEvent(&view(), &drop);
        QCoreApplication::processEvents();
    }

    void clickTime(double time)
    {
        const PlotFrame &frame = chart(0).frame();
        QTest::mouseClick(chart(0).viewport(), Qt::LeftButton, {},
                          QPointF(frame.pixelOfX(time), frame.area.center().y()).toPoint());
    }

    /// Once they are all worked out.
    QStringList readings(int row)
    {
        const auto texts = [&] {
            QStringList all;
            for (int column = ReadingsTable::AtA; column < ReadingsTable::ColumnCount; ++column)
                all.append(view().table().item(row, column)->text());
            return all;
        };
        return becomesTrue([&] { return !texts().contains("…"); }) ? texts() : QStringList();
    }

    [[nodiscard]] bool choosesOnPlot(int plot, const QStringList &texts)
    {
        if (readings(view().table().rowCount() - 1).isEmpty())
            return false;
        const QPoint point = chart(plot).rect().center();
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, chart(plot).mapToGlobal(point));
        QApplication::sendEvent(chart(plot).viewport(), &event);
        return clickThroughMenu(texts);
    }

    Verdict verdictOfRun(const QString &recording = {})
    {
        Suite suite = document().suite();
        if (!recording.isEmpty())
            suite.variables.set("recording", recording);
        const QSignalSpy finished(&run(), &RunSession::finished);
        run().start(suite, {.suitePath = document().path(), .keep = KeptSamples::Samples});
        return becomesTrue([&] { return !finished.isEmpty(); }) ? run().result()->verdict : Verdict::None;
    }

    QString problemsOfSuite()
    {
        QStringList all;
        std::ranges::transform(document().diagnostics(), std::back_inserter(all), &Diagnostic::message);
        return all.join('\n');
    }
};

} // namespace

class SignalsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fiveCurvesTakeSevenActionsAndACheckThreeMore()
    {
        Viewer editor;
        const QString good = editor.writeRig("good.csv");
        QVERIFY(QTest::qWaitForWindowActive(editor.window.get()));
        QTest::keyClick(editor.window.get(), Qt::Key_O, Qt::ControlModifier); // 1
        QVERIFY(editor.chooseInFileDialog(good));                             // 2
        QVERIFY(editor.hasRead());
        QCOMPARE(editor.window->views().current(), View::Signals);
        QCOMPARE(editor.plots().size(), 4);
        for (const char *name : {"U", "I", "ramp", "lamp", "state"}) // 3 to 7
            editor.clickSignal(name);
        QCOMPARE(editor.plots().size(), 5);
        QCOMPARE(editor.plots()[2].figure.curves[0].samples.size(), 100);
        QVERIFY(!editor.plots()[2].isLane && editor.plots()[3].isLane && editor.plots()[4].isLane);

        const Suite before = editor.document().suite();
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "Between 4.3 and 12.7 V"})); // A right click and two more
        const Suite &suite = editor.document().suite();
        QCOMPARE(suite.variables["recording"], Value(good));
        QCOMPARE(Value(suite.diagrams[0].probes[0].settings),
                 Value(Settings{{"min", 4.3}, {"max", 12.7}, {"unit", "V"}}));
        QCOMPARE(suite.plan.size(), 1);
        QCOMPARE(editor.problemsOfSuite(), "");
        QCOMPARE(editor.plots()[0].figure.band->upper.front(), 12.7);
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        QCOMPARE(editor.verdictOfRun(editor.writeRig("bad.csv", 50, 0, 13)), Verdict::Failed);
        editor.document().undoStack()->undo();
        QVERIFY(editor.document().suite() == before);
    }

    void aBusLogAsksForItsDatabaseAndReadsOnlyWhatIsWanted()
    {
        Viewer editor;
        QByteArray database;
        for (int id = 1; id <= 250; ++id) {
            database += fill("BO_ %1 Message%1: 8 X\n", id).toUtf8();
            for (int byte = 0; byte < 8; ++byte)
                database += fill(" SG_ S%1_%2 : %3|8@1+ (1,0) [0|0] \"V\" X\n", id, byte, 8 * byte).toUtf8();
        }
        const auto writeLog = [&](const QString &name, int lostFrame) {
            QByteArray log;
            for (int frame = 10; frame < 90; ++frame)
                log += frame == lostFrame ? QByteArray() : fill("(0.%1) can0 0C8#0203%1\n", frame).toUtf8();
            return editor.folder.write(name, log);
        };
        QVERIFY(editor.opens({writeLog("good.log", 0)}));
        const auto button = [&]() -> QPushButton * {
            const QList<QPushButton *> all = editor.view().findChildren<QPushButton *>();
            const auto found = std::ranges::find(all, QString("CAN database…"), &QPushButton::text);
            return found == all.end() ? nullptr : *found;
        };
        QVERIFY(becomesTrue([&] { return button() != nullptr; }));
        button()->click();
        QVERIFY(editor.chooseInFileDialog(editor.folder.write("car.dbc", database)));
        SignalList &list = editor.view().list();
        QVERIFY(becomesTrue(
            [&] { return list.topLevelItemCount() == 251 && list.topLevelItem(0)->text(0) == "Message200"; }));
        const auto readCount = [&] {
            return std::ranges::count_if(editor.session().file(0).content().signals, &ViewedSignal::isWhole);
        };
        QCOMPARE(readCount(), 2);
        QCOMPARE(editor.plots().size(), 1);

        list.setQuery("message200");
        QVERIFY(list.topLevelItem(0)->isExpanded() && list.topLevelItem(2)->isHidden());
        list.toggleFirst();
        QVERIFY(becomesTrue([&] { return readCount() == 3 && editor.plots().size() == 1; }));
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "A frame at least every 0.015 s"}));
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        QCOMPARE(editor.verdictOfRun(writeLog("bad.log", 40)), Verdict::Failed);
    }

    void aDatabaseThatIsOpenedWithALogDecodesIt()
    {
        Viewer editor;
        editor.window->openFiles({editor.folder.write("car.dbc", "BO_ 1 M: 1 X\n SG_ S : 0|8@1+ (1,0) [0|0] \"V\" X\n"),
                                  editor.folder.write("a.log", "(0.1) can0 001#07\n(0.2) can0 001#08\n")});
        QTRY_VERIFY(editor.view().list().names().contains("S"));
        QCOMPARE(editor.session().sources().size(), 1);
    }

    void everyOfferPassesItsOwnFileAndSharesOneStep()
    {
        Viewer editor;
        const QString good = editor.writeRig("good.csv");
        QVERIFY(editor.opens({good}));
        int count = 0;
        for (const ViewedSignal &signal : QList(editor.session().sources()[0].signals)) {
            for (const std::optional<Span> time : {std::optional<Span>(), {{-1, 20.5}}, {{60, HUGE_VAL}}}) {
                for (const CheckOffer &offer : offersFor(signal, readingsOf(signal, time.value_or(allTime)))) {
                    addCheck(editor.document(), {.signal = signal.name, .file = good, .time = time}, offer);
                    ++count;
                }
            }
        }
        QCOMPARE(count, 60);
        QCOMPARE(editor.problemsOfSuite(), "");
        QCOMPARE(editor.document().suite().plan.size(), 1);
        QCOMPARE(editor.document().suite().diagrams[0].steps.size(), 1);
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
    }

    void aRangeIsCheckedOnlyThere()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeRig("good.csv")}));
        editor.session().setCursors({10, 40});
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "At most 5.5 V, only from A to B"}));
        QCOMPARE(editor.window->views().current(), View::Signals);
        QCOMPARE(editor.problemsOfSuite(), "");
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        QCOMPARE(editor.verdictOfRun(editor.writeRig("early.csv", 39)), Verdict::Failed);
        QCOMPARE(editor.verdictOfRun(editor.writeRig("elsewhen.csv", 50, 1000)), Verdict::Inconclusive);
    }

    void aMeasureBetweenTheCursorsBecomesACheck()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeEdge("good.csv")}));
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "Rise Time, Frequency or Another Measure…"}));
        QCOMPARE(editor.measured("Rise time"), "0.08 s");
        editor.session().setCursors({0.5, 0.9});
        QCOMPARE(editor.measured("Rise time"), "U [V] is constant at 5 V");
        editor.session().setCursors({0.1, 0.6});
        QCOMPARE(editor.measured("Rise time"), "0.08 s");
        QVERIFY(editor.checksMeasure("At most 0.088 s"));
        QCOMPARE(editor.problemsOfSuite(), "");
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        QCOMPARE(editor.verdictOfRun(editor.writeEdge("slow.csv", 0.12)), Verdict::Failed);
    }

    void aMeasureLeadsToItsLimitsAndItsTime()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeRig("good.csv")}));
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "Rise Time, Frequency or Another Measure…"}));
        QCOMPARE(editor.measured("Maximum"), "12 V");
        QVERIFY(editor.checksMeasure("At most 12.7 V"));
        QVERIFY(editor.clickButton(editor.view(), "Edit Its Limits and Requirement"));
        QCOMPARE(editor.window->views().current(), View::Design);
        editor.type("max", "12 V + 2%");
        VERIFY_CONTAINS(editor.problemsOfSuite(), "must be one number");
        const auto enter = [&](const QString &name, const QString &text) {
            auto *line = Viewer::shown<QLineEdit>(*editor.window, name);
            QVERIFY(line);
            line->setText(text);
            line->setModified(true);
            QTest::keyClick(line, Qt::Key_Return);
        };
        const auto first = [&] { return editor.document().suite().plan.last().analysis.first(); };
        enter("nominal", "5 V ± 2%");
        QCOMPARE(first().settings["min"], Value("4.9 V"));
        enter("nominal", "5 V ± 200 mV");
        QCOMPARE(first().settings["max"], Value("5.2 V"));
        QCOMPARE(editor.verdictOfRun(), Verdict::Failed);
        enter("during", "0 to 60 s");
        enter("during", "0 to 10 s");
        QCOMPARE(first().settings["while"], Value("= 0 s <= time <= 10 s"));
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        enter("during", "");
        QCOMPARE(first().kind, "measure");
    }

    void aViolatedLimitShowsBesideOneThatHolds()
    {
        Viewer editor;
        const QString file = editor.writeRig("rig.csv");
        QVERIFY(editor.opens({file}));
        editor.clickSignal("U");
        const CheckSubject subject{.signal = editor.fullName("U"), .file = file};
        const QString tight =
            addCheck(editor.document(), subject, {.type = "less", .settings = {{"limit", "9000 mV"}}});
        addCheck(editor.document(), subject, {.type = "less", .settings = {{"limit", 20}}});
        QCOMPARE(editor.plots()[0].otherBands.size(), 1);
        QCOMPARE(editor.plots()[0].otherBands[0].upper.front(), 9);
        QVERIFY(!editor.chart(0).breaches().empty());
        QCOMPARE(editor.verdictOfRun(), Verdict::Failed);
        editor.document().select({probePath("main", tight)});
        QTRY_COMPARE(editor.plots()[0].figure.marks.size(), 50);
        QCOMPARE(editor.plots()[0].otherBands.size(), 1);
        QCOMPARE(editor.plots().size(), 1);
        QCOMPARE(editor.view().table().rowCount(), 1);
    }

    void cursorsStayWithTheirFileAndAClickChoosesTheCurve()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeEdge("edge.csv"), editor.writeRig("rig.csv", 50, 1000)}));
        QVERIFY(becomesTrue([&] { return editor.chart(1).y() > 0; }));
        QTest::mouseClick(editor.chart(1).viewport(), Qt::LeftButton);
        QCOMPARE(editor.view().table().currentCurve()->name, "hum [V]");
        editor.session().setCursors({0.2, 0.3});
        editor.session().arrange("Hide", [](Arrangement &arrangement) { arrangement.files[0].isHidden = true; });
        QTRY_COMPARE(editor.session().cursors(), TimeCursors());
        QCOMPARE(editor.session().sources()[1].shift, 0);
    }

    void numbersGetPrefixes()
    {
        QCOMPARE(withPrefix(1.5e-7, "s"), "150 ns");
        QCOMPARE(withPrefix(-1e-6, "s"), "-1 µs");
        QCOMPARE(withPrefix(1e9, "Hz"), "1 GHz");
        QCOMPARE(withPrefix(20000, "s"), "20000 s");
        QCOMPARE(withPrefix(20000, "rpm"), "20000 rpm");
        QCOMPARE(withPrefix(0, "V"), "0 V");
    }

    void everyOfferOfAMeasurePassesItsOwnFile()
    {
        Viewer editor;
        const QString good = editor.writeEdge("good.csv");
        QVERIFY(editor.opens({good}));
        int count = 0;
        for (const ViewedSignal &signal : QList(editor.session().sources()[0].signals)) {
            for (const measures::Measure &measure : measuresOnView()) {
                const CurveMeasure found = measureOfCurve(measure, signal, {0.1, 0.9});
                if (!found.value || !found.doubt.isEmpty())
                    continue;
                ++count;
                addCheck(editor.document(), {.signal = signal.name, .file = good, .time = Span{0.1, 0.9}},
                         offersFor(measure, *found.value, found.unit, 2, 0.8).first());
            }
        }
        QVERIFY(count >= 18);
        QCOMPARE(editor.problemsOfSuite(), "");
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
    }

    void aMaskIsPastedWithTheUnitsOfItsHeadings()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeEdge("good.csv")}));
        QVERIFY(editor.choosesOnPlot(1, {"Check This", "The Spectrum…"}));
        QVERIFY(editor.measured("Spectrum").startsWith("up to"));
        QVERIFY(editor.checksMeasure("Below a Mask…"));
        QVERIFY(!editor.pastesLines("f\tlevel (dBV)\n10\t3\n400\t3\n"));
        QVERIFY(editor.pastesLines("f [kHz]\tmax in mV\r\n0,01\t1100\r\n0,4\t1100\r\n"));
        QCOMPARE(editor.document().suite().plan[0].analysis[0].settings["mask"],
                 Value(Array{Array{10.0, "1.1 V"}, Array{400.0, "1.1 V"}}));
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        QCOMPARE(editor.verdictOfRun(editor.writeEdge("loud.csv", 0.1, 1.2)), Verdict::Failed);
    }

    void limitLinesArePastedAndChanged()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeEdge("good.csv")}));
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "Limit Lines over Time…"}));
        QVERIFY(!editor.pastesLines("0\t2\t1\n"));
        QVERIFY(editor.pastesLines("t (ms)\tmin\tmax\n0\t-1\t5.5\n320\t-1\t\n320\t4.5\t\n"));
        QCOMPARE(editor.problemsOfSuite(), "");
        QVERIFY(editor.plots()[0].figure.band->times == std::vector({0.0, 0.32, 0.32, 1.0}));
        QCOMPARE(editor.verdictOfRun(editor.writeEdge("slow.csv", 0.2)), Verdict::Failed);
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        QVERIFY(editor.choosesOnPlot(0, {"Change the Limit Lines…"}));
        QVERIFY(editor.pastesLines("0\t4.9\n"));
        QCOMPARE(editor.verdictOfRun(), Verdict::Failed);
    }

    void oneLimitLineIsDrawn()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeEdge("good.csv")}));
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "Limit Lines over Time…"}));
        auto *plot = Viewer::shown<DrawingPlot>(*editor.window);
        const auto click = [&](Point point, Qt::MouseButton button = Qt::LeftButton) {
            QTest::mouseClick(plot->viewport(), button, {}, plot->frame().pixelOf(point).toPoint());
        };
        click({0.25, 5.3});
        click({0.15, 1});
        click({0.7, 2});
        click({0.7, 2}, Qt::RightButton);
        QCOMPARE(plot->lines().upper.size(), 2);
        QVERIFY(editor.clickButton(*plot->window(), "OK"));
        QCOMPARE(editor.problemsOfSuite(), "");
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        QCOMPARE(editor.verdictOfRun(editor.writeEdge("quick.csv", 0.01)), Verdict::Failed);
    }

    void aFormulaBeginsInItsFormAndKnowsTheOtherSignals()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeEdge("good.csv")}));
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "A Formula Holds…"}));
        QCOMPARE(editor.window->views().current(), View::Design);
        const PlanItem item = editor.document().suite().plan[0];
        QCOMPARE(item.signals.names(), QStringList({"U", "hum"}));
        QCOMPARE(item.analysis[0].settings["expression"], Value("= U "));
        QVERIFY(editor.verdictOfRun() > Verdict::Success);
    }

    void runChecksAllTheFilesOnView()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeRig("good.csv"), editor.writeRig("other.csv")}));
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "Limits from good.csv", "At least 4.3 V"}));
        QVERIFY(editor.clickButton(*editor.window, "Run on 2 Files"));
        const RunSession &session = editor.window->run().session();
        QVERIFY(becomesTrue([&] { return session.result() != nullptr; }));
        QCOMPARE(session.result()->cases.size(), 2);
    }

    void limitsComeFromTheReferenceAndAreDrawnForEveryFile()
    {
        Viewer editor;
        const QString good = editor.writeRig("good.csv");
        QVERIFY(editor.opens({editor.writeRig("bad.csv", 50, 0, 30), good}));
        editor.session().setReference(good);
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "Between 4.3 and 12.7 V"}));
        QCOMPARE(editor.document().suite().variables["recording"], Value(good));
        QVERIFY(editor.plots()[0].figure.band);
    }

    void aLimitIsDraggedAndTyped()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeRig("good.csv")}));
        editor.clickSignal("U");
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "Between 4.3 and 12.7 V"}));
        const auto upper = [&] { return editor.document().suite().diagrams[0].probes[0].settings["max"].toDouble(); };
        const auto at = [&](double height) { return editor.chart(0).frame().pixelOf({20, height}).toPoint(); };
        QWidget *plot = editor.chart(0).viewport();
        QTest::mousePress(plot, Qt::LeftButton, {}, at(12.7));
        QTest::mouseMove(plot, at(10));
        QTest::mouseRelease(plot, Qt::LeftButton, {}, at(10));
        QVERIFY(std::abs(upper() - 10) < 0.1);
        QTest::mouseDClick(plot, Qt::LeftButton, {}, at(upper()));
        QVERIFY(editor.enterInPopup("12,25"));
        QTRY_COMPARE(upper(), 12.25);
        QTest::mouseDClick(plot, Qt::LeftButton, {}, at(upper()));
        QWidget *box = QApplication::activePopupWidget();
        QVERIFY(box);
        QTest::keyClicks(box->findChild<QLineEdit *>(), "12500 mV");
        box->close();
        QTRY_COMPARE(upper(), 12.5);

        QTest::mouseDClick(editor.chart(0).viewport(), Qt::LeftButton, {}, at(upper()));
        box = QApplication::activePopupWidget();
        QVERIFY(box);
        QTest::keyClicks(box->findChild<QLineEdit *>(), "1,250");
        box->close();
        QTRY_VERIFY(editor.shown<QMessageBox>(*editor.window));
        QCOMPARE(upper(), 12.5);
    }

    void theSelectedFailureIsPlottedWithItsBandAndEachPinOnce()
    {
        Viewer editor("steps: {read: {block: recording.read, with: {file: rig.csv, signals: [U, I]}}}\n"
                      "probes: {long: {pin: read.U, type: duration, min: 1, max: 200}, "
                      "volts: {pin: read.U, type: less, limit: 20}, amps: {pin: read.I, type: less, limit: 1}}");
        editor.writeRig("rig.csv");
        QCOMPARE(editor.verdictOfRun(), Verdict::Failed);
        editor.window->views().switchTo(View::Signals);
        QCOMPARE(editor.plots().size(), 2);
        QCOMPARE(editor.plots()[1].figure.title, "volts");
        editor.clickSignal("long");
        QCOMPARE(editor.plots().size(), 1);
        editor.document().select({});
        editor.document().select({probePath("main", "amps")});
        QCOMPARE(editor.plots()[0].figure.band->upper.front(), 1);
        QCOMPARE(editor.plots()[0].figure.marks.size(), 50);
    }

    void runWhatFailedOutlastsANewCheck()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeRig("good.csv")}));
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "At most 12.7 V"}));
        editor.window->run().checkFiles({editor.writeRig("bad.csv", 50, 0, 30)});
        QVERIFY(becomesTrue([&] { return editor.run().result() != nullptr; }));
        Q_EMIT editor.session().checkMadeFor({editor.folder.path("good.csv"), editor.writeRig("other.csv")});
        const QSignalSpy finished(&editor.run(), &RunSession::finished);
        editor.window->run().stepActions().first()->parent()->findChild<QAction *>("runFailed")->trigger();
        QVERIFY(becomesTrue([&] { return !finished.isEmpty(); }));
        QCOMPARE(namesOf(editor.run().result()->cases), QStringList{"recording [bad.csv]"});
    }

    void aCheckKeepsTheCasesThatThereWere()
    {
        Viewer editor("steps: {one: {block: values.constant, with: {value: 1}}}\n"
                      "probes: {two: {pin: one.out, type: equal, value: 2}}");
        QVERIFY(editor.opens({editor.writeRig("good.csv")}));
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "At least 4.3 V"}));
        QCOMPARE(namesOf(editor.document().suite().plan), (QStringList{"main", "recording"}));
        QCOMPARE(editor.document().suite().variables["recording"], Value("good.csv"));
        QCOMPARE(editor.verdictOfRun(), Verdict::Failed);
    }

    void anOverlayGetsASecondAxisAndAStateItsLane()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeRig("good.csv")}));
        editor.clickSignal("U");
        editor.dragSignalOnto("I", 0);
        QCOMPARE(editor.plots().size(), 1);
        QVERIFY(!editor.plots()[0].styles[0].isOnSecondAxis && editor.plots()[0].styles[1].isOnSecondAxis);
        QVERIFY(editor.chart(0).frame().y.from > 4);
        editor.dragSignalOnto("state", 0);
        editor.dragSignalOnto("p", 0);
        QCOMPARE(editor.plots().size(), 3);
        QVERIFY(editor.plots()[1].isLane);
        QCOMPARE(editor.chart(0).frame().area.right(), editor.chart(2).frame().area.right());
    }

    void aFileWithOtherSignalsShowsAtOnceAndCanHaveTwoAxes()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeRig("good.csv")}));
        editor.clickSignal("U");
        QVERIFY(editor.opens({editor.folder.write("other.csv", "time,a,b\n0,2,1000\n1,3,2000\n")}));
        QCOMPARE(editor.plots().size(), 2);
        editor.dragSignalOnto("b", 1);
        QVERIFY(editor.chart(1).frame().y.to > 2000);
        QVERIFY(editor.choosesOnPlot(1, {"b on the Right Axis"}));
        QVERIFY(editor.chart(1).frame().y.to < 4);
        QCOMPARE(editor.session().arrangement().plots[1], (ArrangedPlot{{"a", "b"}, {}, {"b"}}));
    }

    void cursorsGiveReadings()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeRig("good.csv")}));
        for (const char *name : {"ramp", "I", "state"})
            editor.clickSignal(name);
        QCOMPARE(editor.readings(1), (QStringList{"", "", "", "-3", "3", "0", "3"}));
        editor.clickTime(47.8);
        editor.clickTime(51.2);
        QCOMPARE(editor.readings(0), (QStringList{"96", "102", "6", "96", "102", "99", "99.0252"}));
        QCOMPARE(editor.readings(2), (QStringList{"idle", "run", "", "", "", "", ""}));
        QCOMPARE(editor.window->run().plotsPanel()->findChild<PlotStack *>()->cursors(), editor.session().cursors());
        QTest::keyClick(&editor.chart(0), Qt::Key_Escape);
        QCOMPARE(editor.session().cursors(), TimeCursors());
    }

    void filesLineUp()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeRig("a.csv", 50, 10), editor.writeRig("b.csv", 20, 1000)}));
        const auto shifts = [&] { return QList{editor.plots()[0].styles[0].shift, editor.plots()[0].styles[1].shift}; };
        const auto lineUp = [&](const LineUp &way) {
            editor.session().arrange("Line Up", [&](Arrangement &arrangement) { arrangement.lineUp = way; });
        };
        QCOMPARE(shifts(), (QList<double>{0, -990}));
        lineUp({LineUp::By::Condition, editor.fullName("U"), ">=", "6000 mV"});
        QTRY_COMPARE(shifts(), (QList<double>{-60, -1020}));
        lineUp({LineUp::By::Condition, "state", "=", "broken"});
        QTRY_VERIFY(editor.session().sources()[1].misplaced.contains("never holds"));

        lineUp({LineUp::By::Clock});
        editor.session().arrange("Close", [](Arrangement &arrangement) { arrangement.files.clear(); });
        QVERIFY(editor.opens({editor.folder.write("c.csv", "time,x\n2024-01-31 10:00:00,1\n2024-01-31 10:00:01,2\n"),
                              editor.folder.write("d.csv", "time,x\n2024-01-31 10:01:00,1\n2024-01-31 10:01:01,2\n")}));
        QCOMPARE(shifts(), (QList<double>{0, 60}));
    }

    void oneSignalIsPlottedAgainstAnother()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.writeRig("good.csv")}));
        editor.clickSignal("U");
        QVERIFY(editor.choosesOnPlot(0, {"Plot Against…"}));
        QVERIFY(editor.enterInPopup("ramp"));
        const auto points = [&] { return editor.plots()[0].figure.curves[0].samples; };
        QTRY_COMPARE(points().extremes().end, 198);
        QCOMPARE(points().extremes().highest.time, 100);
        editor.session().setCursors({10, 19});
        QTRY_COMPARE(points().size(), 10);
    }

    void thinnedPairsKeepAnOutlier()
    {
        ViewedSignal x;
        ViewedSignal y;
        for (int index = 0; index < 30'000; ++index) {
            x.samples.append(index, index % 100);
            y.samples.append(index, index == 25'050 ? 9 : 1);
        }
        const Pairs pairs = pairsOf(x, y, allTime);
        QCOMPARE(pairs.points.size(), 101);
        QCOMPARE(pairs.points.extremes().highest.time, 50);
    }

    void aFileThatCannotBeReadOffersItsMend()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.folder.write("dates.csv", "time,x\n01/02/2024 10:00,1\n01/03/2024 10:00,2\n")}));
        QCOMPARE(editor.session().file(0).state(), LoadedFile::State::Failed);
        QCoreApplication::processEvents();
        QVERIFY(editor.clickButton(editor.view(), "Time format: MM/dd/yyyy"));
        QVERIFY(editor.hasRead());
        QCOMPARE(editor.chart(0).wholeTime().length(), 86'400);
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "At most 2.1"}));
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);

        QVERIFY(editor.opens({editor.folder.write("old.csv", "time,T [\xb0"
                                                             "C]\n0,1\n1,2\n")}));
        QCoreApplication::processEvents();
        QVERIFY(editor.clickButton(editor.view(), "Encoding…"));
        auto *dialog = editor.shown<ImportDialog>(*editor.window);
        QTest::keyClicks(editor.shown<QLineEdit>(*dialog, "encoding"), "windows-1252");
        QVERIFY(editor.clickButton(*dialog, "Read"));
        QVERIFY(editor.hasRead());
        QCOMPARE(editor.session().sources()[1].signals[0].unit, "°C");
    }

    void aLargeFileAppearsWhileItLoadsAndCanBeCancelled()
    {
        Viewer editor;
        QByteArray text = "time,x\n";
        for (int row = 0; row < 300'000; ++row)
            text += QByteArray::number(row) + ",1.5\n";
        editor.window->openFile(editor.folder.write("long.csv", text));
        QVERIFY(editor.view().findChild<QProgressBar *>()->isVisible());
        // The first news is of the first rows, however quickly the rest follows.
        connect(&editor.session().file(0), &LoadedFile::changed, &editor.session(), [&] {
            if (editor.session().file(0).shareRead() && editor.session().file(0).state() == LoadedFile::State::Loading)
                editor.view().findChild<QProgressBar *>()->parent()->findChild<QPushButton *>()->click();
        });
        QVERIFY(editor.hasRead());
        QCOMPARE(editor.session().file(0).state(), LoadedFile::State::Cancelled);
        QTRY_COMPARE(editor.plots().value(0).remark, "not read to the end");
        const qint64 count = editor.plots()[0].figure.curves[0].samples.size();
        QVERIFY(count > 0 && count < 300'000);
    }

    void aWideFileIsReadAsItsSignalsAreWanted()
    {
        Viewer editor;
        QStringList names{"time"};
        for (int column = 0; column < 200; ++column)
            names.append(fill("s%1_", column));
        const QString cells = QString(",7").repeated(200);
        QVERIFY(
            editor.opens({editor.folder.write("wide.csv", fill("%1\n0%2\n1%2\n", names.join(','), cells).toUtf8())}));
        QVERIFY(editor.session().sources()[0].signals[150].samples.isEmpty());
        QWidget *search = editor.view().focusProxy();
        QTest::keyClicks(search, "s150");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(editor.plots()[0].figure.title, "s150_");
        QTRY_COMPARE(editor.plots()[0].figure.curves[0].samples.size(), 2);
    }

    void aWatchedPinIsListedAndJudgesNothing()
    {
        Viewer editor("steps: {list: {block: values.list, with: {values: [3, 4, 9]}}}");
        QVERIFY(editor.chooseFromMenu(editor.output("list.out"), {"Watch"}));
        QCOMPARE(editor.problemsOfSuite(), "");
        editor.verdictOfRun();
        QCOMPARE(editor.run().result()->cases[0].probes[0].verdict, Verdict::None);
        editor.window->views().switchTo(View::Signals);
        QCOMPARE(editor.view().list().names(), namesOf(editor.document().suite().diagrams[0].probes));
        QCOMPARE(editor.readings(0).mid(3, 2), (QStringList{"3", "9"}));
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "At most 9.6"}));
        QCOMPARE(editor.document().suite().diagrams[0].probes[1].pin, (Pin{"list", "out"}));
    }

    void theArrangementAndTheReferenceAreSaved()
    {
        Viewer editor;
        const QString good = editor.writeRig("logs/good.csv");
        QVERIFY(editor.opens({good}));
        editor.clickSignal("U");
        QVERIFY(editor.window->files().confirmDiscard());
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "At most 12.7 V"}));
        const QString path = editor.folder.path("rig.pinwatch.yaml");
        QVERIFY(editor.window->files().saveTo(path));
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        saveRun(*editor.run().result(), editor.folder.path("good.pwrun"));
        editor.session().setReference(good);
        editor.clickSignal("state");
        QVERIFY(!editor.run().edits().touchAnything());
        QVERIFY(editor.window->files().save());

        editor.window->openFile(path);
        QCOMPARE(editor.session().arrangement().files, (QList<ViewedFile>{{"logs/good.csv", {}, false, true}}));
        QCOMPARE(editor.verdictOfRun(editor.writeRig("bad.csv", 50, 0, 20)), Verdict::Failed);
        QVERIFY(editor.hasRead());
        const QString probe = editor.document().suite().diagrams[0].probes[0].name;
        const GoodRuns goodRuns(editor.document(), editor.run());
        QCOMPARE(goodRuns.curveOf(probe, "recording").samples.extremes().highest.height, 12);
        editor.session().setReference(editor.folder.path("good.pwrun"));
        QTRY_COMPARE(editor.session().file(1).state(), LoadedFile::State::Loaded);
        QCOMPARE(goodRuns.curveOf(probe, "recording").samples.extremes().highest.height, 12);

        editor.window->views().switchTo(View::Signals);
        // The selected failure, and the two that were saved.
        QCOMPARE(editor.plots().size(), 3);
        editor.session().arrange("Plot", [&](Arrangement &arrangement) { arrangement.plots = {{{probe}}}; });
        QCOMPARE(editor.plots()[0].figure.curves[0].samples.extremes().highest.height, 20);
        QVERIFY(editor.plots()[0].styles.value(1).isReference);
    }

    void theBarOfOneValueLiesWithinItsLimits()
    {
        BarPlot bars;
        bars.setPlot({.figure = {.curves = {{"x", {}, {{0, 0.002}, {1, 0.002}}}}, .band = {{{}, {0.0018}, {0.0022}}}}});
        QVERIFY(bars.spanOfBars().contains(0.002));
        QVERIFY(bars.spanOfBars().from > 0.0018 && bars.spanOfBars().to < 0.0022);
        QVERIFY(bars.frame().x.length() < 0.001);
    }
};

PINWATCH_TEST(SignalsTest)

} // namespace pinwatch::test

#include "signals_test.moc"
