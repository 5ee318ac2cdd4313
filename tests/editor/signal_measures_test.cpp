// Cursors, readings and measures in the view Signals.

#include "editor/plots/unit_prefixes.h"
#include "editor/session/curve_measures.h"
#include "editor/viewer/check_this.h"
#include "viewer_fixture.h"

namespace pinwatch::test {

class SignalMeasuresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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

    void openingAnotherFileClearsTheCursors()
    {
        Viewer editor;
        const QString first = editor.writeRig("first.csv");
        QVERIFY(editor.opens({first}));
        editor.session().setCursors({10, 40});
        QVERIFY(editor.opens({first}));
        QCOMPARE(editor.view().stack().cursors(), (TimeCursors{10, 40}));
        QVERIFY(editor.opens({editor.writeRig("second.csv")}));
        QCOMPARE(editor.view().stack().cursors(), TimeCursors());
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
};

PINWATCH_TEST(SignalMeasuresTest)

} // namespace pinwatch::test

#include "signal_measures_test.moc"
