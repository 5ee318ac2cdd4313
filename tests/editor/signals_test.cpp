// Opening files in the view Signals, and plotting them.

#include "editor/forms/import_dialog.h"
#include "editor/plots/bar_plot.h"
#include "editor/plots/good_runs.h"
#include "editor/window/suite_files.h"
#include "store/saved_run.h"
#include "viewer_fixture.h"

namespace pinwatch::test {

class SignalsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
                                  editor.folder.write("a.txt", "(0.1) can0 001#07\n(0.2) can0 001#08\n")});
        QTRY_VERIFY(editor.view().list().names().contains("S"));
        QCOMPARE(editor.session().sources().size(), 1);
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
