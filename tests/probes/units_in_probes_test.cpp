#include "probes/recorded_suite.h"
#include "support/test_registry.h"

using namespace pinwatch;
using namespace pinwatch::test;

class UnitsInProbesTest : public QObject {
    Q_OBJECT

    static QString column(const QString &unit, const QString &values)
    {
        QString text = fill("time,x%1\n", unit.isEmpty() ? unit : " (" + unit + ')');
        for (int time = 0; const QString &value : values.split(' '))
            text += fill("%1,%2\n", time++, value);
        return text;
    }

private Q_SLOTS:
    void judges_data()
    {
        QTest::addColumn<QString>("probe");
        QTest::addColumn<QString>("recording");
        QTest::addColumn<QString>("wanted");
        const auto row = [](const char *probe, const QString &unit, const QString &values, const QString &wanted) {
            QTest::addRow("%s on %s %s", probe, qPrintable(values), qPrintable(unit))
                << probe << column(unit, values) << wanted;
        };
        row("less, limit: 10, unit: V", "kV", "5", "FAILED expected less than 0.01, got 5");
        row("less, limit: 10 V", "mV", "9999", "SUCCESS");
        row("less, limit: 10", "kV", "5", "SUCCESS");
        row("less, limit: 1 V, unit: mV", "", "1001", "FAILED expected less than 1000.0, got 1001");
        row("less-or-equal, limit: 1.1 V", "mV", "1100", "SUCCESS");
        row("less, limit: 1.1 V", "mV", "1100", "FAILED *");
        row("in-interval, min: 900 mV, max: 1.1 V", "V", "0.9 1.1", "SUCCESS");
        row("in-interval, min: 0, max: 5 V", "mV", "5001", "FAILED *");
        row("not-in-interval, min: 6, max: 5 V", "V", "1", "ERROR *is greater than*");
        row("less, limit: 5 V", "A", "1", "ERROR *V and A are units of different kinds");
        row("less, limit: 5, unit: bar", "V", "1", "ERROR *bar and V are units of different kinds");
        row("less, limit: 5 V", "", "1", "ERROR *is 5 V, but the signal has no unit*");
        row("less, limit: 5 kg", "g", "1", "ERROR *several meanings");
        row("less, limit: 5, unit: rms volts", "V", "1", "SUCCESS !the probe is in rms volts*");
        row("in-interval, min: 4.75, max: 5.25 V", "mV", "100", "SUCCESS !\"min\" has no unit*");
        row("max-gap, seconds: 200, unit: ms", "V", "1 1", "SUCCESS !\"seconds\" is in seconds*");
        row("less, limit: 5 V", "V", "0A 0B", "ERROR *");
        row("equal, value: 5 V", "mV", "5000", "SUCCESS");
        row("one-of, values: [0, 1 A, 3 phases]", "mA", "0 1000", "SUCCESS");
        row("roughly-equal, setpoint: 5 V, tolerance: 0, absolute: 50 mV", "V", "5.04 5.06", "FAILED * got 5.06");
        row("roughly-equal, setpoint: 20 °C, tolerance: 0.05", "K", "294 295", "FAILED expected 293.15 ± 1, got 295");
        row("delta, limit: 5 K", "°C", "20 24 30", "FAILED *");
        row("delta, limit: 5 K", "°C", "20 24 28", "SUCCESS");
        row("delta, limit: 0.1, relative: true, unit: °C", "K", "283.15 288.15", "FAILED *");
        row("average, min: 1 V, max: 2 V", "mV", "1500 3000", "FAILED *");
        row("envelope, times: [0, 1000 ms], lower: [0, 0], upper: [10, 10], unit: V", "kV", "5 5", "FAILED *");
        row("expression, code: value < 10, unit: V", "kV", "5", "FAILED expected value < 10, got 5000.0");
        row("max-gap, seconds: 500 ms, unit: bar", "V", "1 1", "FAILED expected a gap of at most 0.5 s, got 1 s");
    }

    void judges()
    {
        QFETCH(const QString, probe);
        QFETCH(const QString, recording);
        QFETCH(const QString, wanted);
        const QString said = RecordedSuite::withDiagram("x", fill("p: {pin: r.x, type: %1}", probe)).say(recording);
        QVERIFY2(matchesWildcards(wanted, said), qPrintable(said));
    }

    void againstTextALimitStaysText()
    {
        const CaseResult result =
            runDiagram("s: {block: values.list, with: {values: [5 V]}}", "p: {pin: s.out, type: equal, value: 5 V}");
        QCOMPARE(result.verdict, Verdict::Success);
    }

    void aNumberThatCameAsTextIsNotComparedLetterByLetter()
    {
        for (const QString probe : {"less, limit: 5 V", "not-equal, value: 0 V"})
            QCOMPARE(
                runDiagram("s: {block: values.list, with: {values: ['48.0']}}", "p: {pin: s.out, type: " + probe + '}')
                    .verdict,
                Verdict::Error);
        const CaseResult words =
            runDiagram("s: {block: values.list, with: {values: [12 V]}}", "p: {pin: s.out, type: less, limit: 5 V}");
        QVERIFY(words.log.first().isWarning && words.log.first().text.contains("letter by letter"));
    }

    void timesAreInSeconds()
    {
        const QString steps =
            "w: {block: flow.delay, with: {seconds: 200 ms}}, t: {block: signal.time, from: {in: w.out}}";
        for (const QString pin : {"w/duration", "t.out"}) {
            QCOMPARE(runDiagram(steps, fill("p: {pin: %1, type: less, limit: 50, unit: ms}", pin)).verdict,
                     Verdict::Failed);
            QCOMPARE(runDiagram(steps, fill("p: {pin: %1, type: less, limit: 250 ms}", pin)).verdict, Verdict::Success);
        }
    }

    void recordingTakesTheUnit()
    {
        RecordedSuite suite = RecordedSuite::withDiagram("x", "p: {pin: r.x, type: in-interval, margin: 0}");
        QCOMPARE(suite.learn(column("V", "4 6")), "");
        QCOMPARE(suite.firstProbe()["unit"].text(), "V");
        QCOMPARE(suite.say(column("mV", "4000 6000")), "SUCCESS");
        QCOMPARE(suite.say(column("mV", "4 6")), "FAILED expected 4000.0 to 6000.0, got 4");
        QVERIFY(suite.say(column("counts", "4 6")).startsWith("ERROR probe p: the limits were learned in V"));

        QCOMPARE(suite.learn(column("mV", "4000 7000"), true), "");
        QCOMPARE(suite.firstProbe()["max"].toDouble(), 7);
        QVERIFY(suite.learn(column("A", "1 2"), true).contains("different kinds"));
        QCOMPARE(suite.learn(column("A", "1 2")), "");
        QCOMPARE(suite.firstProbe()["unit"].text(), "A");
    }

    void limitsAreLearnedInATypedUnit()
    {
        RecordedSuite suite =
            RecordedSuite::withDiagram("x", "p: {pin: r.x, type: in-interval, margin: 0, unit: V, max: 0.01 kV}");
        QCOMPARE(suite.learn(column("mV", "4000 6000")), "");
        QCOMPARE(suite.firstProbe()["min"].toDouble(), 4);
        QCOMPARE(suite.say(column("mV", "4000 10001")), "FAILED expected 4000.0 to 10000.0, got 10001");
    }

    void unitsPassThroughBlocksThatKeepThem()
    {
        const QString steps = "a: {block: signal.moving-average, with: {window: 1}, from: {in: r.x}}, b: {block: "
                              "math.absolute, from: {in: a.out}}";
        QCOMPARE(RecordedSuite::withDiagram("x", "p: {pin: b.out, type: less, limit: 10, unit: V}", steps)
                     .say(column("kV", "-5")),
                 "FAILED expected less than 0.01, got 5.0");
        const RecordedSuite rise = RecordedSuite::withDiagram("a, b", "p: {pin: s.out, type: greater, limit: 5 K}",
                                                              "s: {block: math.subtract, from: {a: r.a, b: r.b}}");
        QCOMPARE(rise.say("time,a (°C),b (°C)\n0,24,20\n"), "FAILED expected more than 5, got 4");
        QVERIFY(rise.say("time,a (°C),b (°F)\n0,24,20\n").contains("!s gets values in °C and in °F"));
    }

    void aPinInSecondsWarnsOfAnotherUnit()
    {
        const RecordedSuite suite = RecordedSuite::withDiagram("x", "p: {pin: r.x, type: less, limit: 1}",
                                                               "w: {block: flow.delay, from: {seconds: r.x}}");
        QVERIFY(suite.say(column("ms", "0")).contains("!w.seconds gets values in ms"));
        QVERIFY(suite.say(column("ticks", "0")).contains("!w.seconds gets values in ticks"));
        for (const char *seconds : {"sec", "Sekunden", "秒"})
            QVERIFY(!suite.say(column(seconds, "0")).contains("gets values"));
    }

    void oneSubDiagramServesSignalsInTwoUnits()
    {
        const RecordedSuite suite(R"(
diagrams:
  low: {inputs: [in], steps: {}, probes: {p: {pin: input.in, type: less, limit: 10 V}}}
  d:
    steps:
      r: {block: recording.read, with: {file: log.csv, signals: [a, b]}}
      first: {block: diagram, with: {name: low}, from: {in: r.a}}
      second: {block: diagram, with: {name: low}, from: {in: r.b}}
plan: [{case: c, diagram: d}])");
        QCOMPARE(suite.say("time,a (mV),b (V)\n0,9000,9\n1,9000,9\n"), "SUCCESS");
        QCOMPARE(suite.say("time,a (mV),b (V)\n0,9000,9\n1,9000,11\n"),
                 "FAILED expected less than 10000.0, got 11000.0");
    }

    void typedLimitsBehindAScaleDoNotPassInSilence()
    {
        const auto said = [](const QString &limit, const QString &unit) {
            return RecordedSuite::withDiagram("x", fill("p: {pin: s.out, type: less, %1}", limit),
                                              "s: {block: math.multiply, with: {b: 1}, from: {a: r.x}}")
                .say(column(unit, "5"));
        };
        VERIFY_CONTAINS(said("limit: 10 V", "kV"), "but the signal has no unit");
        VERIFY_CONTAINS(said("limit: 10 V, unit: V", "kV"), "!the values are made of a signal in kV");
        QCOMPARE(said("limit: 10, unit: V", "V"), "SUCCESS");
        QCOMPARE(said("limit: 10, unit: bar", "mA"), "SUCCESS");
    }

    void limitsBehindAScaleRememberTheSourceUnit()
    {
        RecordedSuite suite = RecordedSuite::withDiagram("x", "p: {pin: s.out, type: in-interval}",
                                                         "s: {block: math.multiply, with: {b: 2}, from: {a: r.x}}");
        QCOMPARE(suite.learn(column("V", "4 6")), "");
        QCOMPARE(suite.say(column("Volt", "4 6")), "SUCCESS");
        QCOMPARE(suite.say(column("kV", "4 6")),
                 "SUCCESS !the limits were learned from signals in V, but these are in kV");
    }
};

PINWATCH_TEST(UnitsInProbesTest)

#include "units_in_probes_test.moc"
