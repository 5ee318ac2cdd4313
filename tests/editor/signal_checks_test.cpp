// Making checks in the view Signals, and seeing their limits there.

#include "editor/plots/drawing_plot.h"
#include "editor/viewer/check_this.h"
#include "viewer_fixture.h"

#include <QSignalSpy>

namespace pinwatch::test {

class SignalChecksTest : public QObject {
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

    void statesWithoutANameAreStatesToo()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.folder.write("good.csv", "time,gear\n0,P\n1,P\n2,P\n3,5\n4,6\n5,D\n6,D\n9,D\n")}));
        QVERIFY(editor.plots()[0].isLane);
        QCOMPARE(editor.chart(0).frame().y.to, 3.3);
        QCOMPARE(editor.readings(0).join(""), "");
        editor.chart(0).setTimeCursor(8);
        QCOMPARE(editor.chart(0).readout(), QStringList{"\"D\" at 6 s"});
        QVERIFY(editor.choosesOnPlot(0, {"Check This", R"(One of ["P", 5, 6, "D"])"}));
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        QCOMPARE(editor.verdictOfRun(editor.folder.write("bad.csv", "time,gear\n0,P\n1,4\n")), Verdict::Failed);
    }

    void aFewWholeNumbersAreOfferedAsASet()
    {
        Viewer editor;
        QVERIFY(editor.opens({editor.folder.write("good.csv", "time,gear\n0,7\n1,0\n2,2\n3,0\n")}));
        QVERIFY(editor.choosesOnPlot(0, {"Check This", "One of [0, 2, 7]"}));
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        QCOMPARE(editor.verdictOfRun(editor.folder.write("bad.csv", "time,gear\n0,5\n")), Verdict::Failed);
    }

    void aTextAmongNumbersIsCountedAndCanBeExcused()
    {
        Viewer editor;
        const auto write = [&](const QString &name, const QString &values) {
            QString text = "time,v [kph]\n";
            for (int time = 0; const QString &value : values.split(' '))
                text += fill("%1,%2\n", time++, value);
            return editor.folder.write(name, text.toUtf8());
        };
        const QString good = write("good.csv", "SNA SNA SNA 0 SNA SNA SNA SNA 100 50");
        QVERIFY(editor.opens({good}));
        QVERIFY(!editor.plots()[0].isLane);
        const ViewedSignal signal = editor.session().sources()[0].signals[0];
        QCOMPARE(readingsOf(signal, allTime).notFinite, 7);
        QCOMPARE(readingsOf(signal, {0.5, 5.5}).notFinite, 4);

        QVERIFY(editor.choosesOnPlot(0, {"Check This", R"(At most 110 kph, except while it is "SNA")"}));
        QCOMPARE(editor.problemsOfSuite(), "");
        QVERIFY(editor.plots()[0].figure.band);
        QCOMPARE(editor.plots()[0].figure.band->upper.front(), 110);
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        QCOMPARE(editor.verdictOfRun(write("fast.csv", "1 SNA 111")), Verdict::Failed);
        QCOMPARE(editor.verdictOfRun(write("absent.csv", "SNA SNA")), Verdict::Inconclusive);
        QCOMPARE(editor.verdictOfRun(write("other.csv", "1 FAULT")), Verdict::Error);
        QTRY_VERIFY(editor.plots()[0].verdict == Verdict::Error);

        editor.document().undoStack()->undo();
        addCheck(editor.document(), {.signal = signal.name, .file = good, .time = Span{2.5, 8.5}},
                 offersFor(signal, readingsOf(signal, allTime)).first());
        QCOMPARE(editor.verdictOfRun(), Verdict::Success);
        QCOMPARE(editor.verdictOfRun(write("fast.csv", "1 1 1 SNA 111 SNA 1 1 1 1")), Verdict::Failed);

        editor.document().undoStack()->undo();
        addCheck(editor.document(), {.signal = signal.name, .file = good},
                 {.type = "less", .settings = {{"limit", 200}}});
        QCOMPARE(editor.verdictOfRun(), Verdict::Error);
        QTRY_VERIFY(editor.plots()[0].verdict == Verdict::Error);
        QVERIFY(editor.plots()[0].remark.contains("SNA"));
    }

    void aFormulaDoesNotReadAgainWhatAProbeNames()
    {
        Viewer editor;
        const QString file = editor.folder.write("good.csv", "time,a,b\n0,1,2\n");
        addCheck(editor.document(), {.signal = "a", .file = file}, {.type = "less", .settings = {{"limit", 2}}});
        addCheck(editor.document(), {.signal = "b", .file = file, .neighbours = {"a", "b"}},
                 {.kind = "calculation", .unwritten = "expression"});
        QCOMPARE(editor.document().suite().plan[0].signals.names(), QStringList{"b"});
        QVERIFY(!isReadOtherwise(editor.document(), file, {}));
        QVERIFY(isReadOtherwise(editor.document(), file, {{"decimal", "comma"}}));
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
        editor.window->run().commands().checkFiles({editor.writeRig("bad.csv", 50, 0, 30)});
        QVERIFY(becomesTrue([&] { return editor.run().result() != nullptr; }));
        Q_EMIT editor.session().checkMadeFor({editor.folder.path("good.csv"), editor.writeRig("other.csv")});
        const QSignalSpy finished(&editor.run(), &RunSession::finished);
        editor.window->run().commands().findChild<QAction *>("runFailed")->trigger();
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
};

PINWATCH_TEST(SignalChecksTest)

} // namespace pinwatch::test

#include "signal_checks_test.moc"
