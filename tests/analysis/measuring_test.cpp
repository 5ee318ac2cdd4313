#include "analysis/fixture.h"
#include "presentation/check_table.h"
#include "presentation/plots.h"
#include "store/records.h"
#include "support/test_registry.h"

#include <numbers>

namespace pinwatch::test {

class MeasuringTest : public QObject {
    Q_OBJECT

    /// Two seconds at 1 kHz: a step with a time constant, and 2 V at 50 Hz with 0.2 V at 150 Hz.
    static void recordWaves(Rig &rig, double timeConstant = 0.1)
    {
        rig.recording = "time,step (V),hum (V)\n";
        for (int i = 0; i <= 2000; ++i) {
            const double time = i / 1000.0;
            const double turn = 2 * std::numbers::pi * 50 * time;
            rig.recording += fill("%1,%2,%3\n", time, 1 - std::exp(-time / timeConstant),
                                  3 + 2 * std::sin(turn) + 0.2 * std::sin(3 * turn))
                                 .toUtf8();
        }
        rig.signals = {{"step", ""}, {"hum", ""}};
    }

    static QString measure(const QString &signal, const QString &what, const QString &more = {})
    {
        return fill("{kind: measure, signal: %1, what: %2, %3}", signal, what, more);
    }

    static QString rule(const QString &then, const QString &more = {})
    {
        return fill("{kind: rule, whenever: pedal = 1, then: \"%1\", %2}", then, more);
    }

    static QString spectrum(const QString &mask) { return fill("{kind: spectrum, signal: hum, mask: [%1]}", mask); }

    static QString problemsOf(const QString &step)
    {
        const QString yaml = "pinwatch: 1\nplan: [{case: c, signals: {x: {file: t.csv}}, analysis: [%1]}]";
        QStringList messages;
        for (const Diagnostic &each : parseSuite(fill(yaml, step).toUtf8(), "test", catalog()).diagnostics)
            messages.append(each.message);
        return messages.join("; ");
    }

private Q_SLOTS:
    void rules()
    {
        const Rig rig;
        QCOMPARE(rig.say(rule("speed < 90")), "SUCCESS: held 2 times");
        QCOMPARE(rig.say(rule("speed < 70")), "FAILED: false at 2 s");
        QCOMPARE(rig.say(rule("speed < 70", "after: 1")), "SUCCESS: held 2 times");
        QCOMPARE(rig.say(rule("speed < 70", "after: 900 ms")), "FAILED: false at 2.9 s");
        QCOMPARE(rig.say(rule("speed < 70", "after: 2")), "SUCCESS: held 1 time");
        QCOMPARE(rig.say(rule("speed < 70", "after: 3")),
                 "INCONCLUSIVE: never applied: \"whenever\" is never true for 3 s");
        QCOMPARE(rig.say(rule("speed < 70", "tolerate: 1")), "SUCCESS: held 2 times");
        QCOMPARE(rig.say(rule("speed < 70", "tolerate: 0.5")), "FAILED: false for 1 s from 2 s");
        QCOMPARE(rig.say(rule("speed > 50", "tolerate: 2")), "INCONCLUSIVE: never true in the range from 7 s");
        QCOMPARE(rig.say("{kind: rule, whenever: speed < 50, then: speed > 0, tolerate: 2}"),
                 "INCONCLUSIVE: false from 9 s until the data ends");
        QCOMPARE(rig.say(trigger("while: time < 6", rule("speed > 50"))), "SUCCESS: 1 range");
        QCOMPARE(rig.lastOf(rule("speed < 70", "after: 900 ms")).sentence, "Whenever pedal = 1 for 0.9 s, speed < 70");
    }

    void aRuleNeedsItsSignalFromTheStart()
    {
        Rig rig;
        QCOMPARE(rig.say(rule("speed <= previous speed or: [speed < 70]")), "SUCCESS: held 2 times");
        const auto startAt = [&](int first) {
            rig.recording = "time,pedal,speed\n";
            for (int time = 0; time < 100; ++time)
                rig.recording += fill("%1,1,%2\n", time, time < first ? "" : "50").toUtf8();
        };
        startAt(1);
        QCOMPARE(rig.say(rule("speed < 70")), "SUCCESS: held 1 time");
        startAt(60);
        QCOMPARE(rig.say(rule("speed < 70")),
                 "INCONCLUSIVE: applies from 0 s, but \"speed\" has no sample before 60 s");
        QCOMPARE(rig.say(rule("speed < 70", "after: 60")), "SUCCESS: held 1 time");
        QCOMPARE(rig.say(rule("speed < 40")), "FAILED: false at 60 s");
    }

    void aLevelOverAGapWarns()
    {
        Rig rig;
        rig.recording = "time,x\n";
        for (int time = 0; time <= 100; time += time == 10 ? 85 : 1)
            rig.recording += fill("%1,5\n", time).toUtf8();
        for (const QString what : {"mean", "rms", "integral", "max", "peak-to-peak"})
            VERIFY_CONTAINS(rig.caseOf(measure("x", what, "max: 999")).log.value(0).text, "no samples for 85 %");
        QVERIFY(rig.caseOf(trigger("while: time < 9", measure("x", "mean", "max: 9"))).log.isEmpty());
        rig.signals = {{"x", "max-age: 90"}};
        QVERIFY(rig.caseOf(measure("x", "mean", "max: 9")).log.isEmpty());
    }

    void aMaskDoesNotPassWhatTheSpectrumCannotSee()
    {
        Rig rig{.signals = {{"hum", ""}}};
        const auto judged = [&](const QString &mask, const std::function<double(double)> &fault) {
            rig.recording = "time,hum (V)\n";
            for (int i = 0; i < 2000; ++i) {
                const double time = i / 1000.0;
                const double hum = 2 * std::sin(2 * std::numbers::pi * 50 * time) + 0.01 * std::sin(i * i);
                rig.recording += fill("%1,%2\n", time, hum + fault(time)).toUtf8();
            }
            return rig.say(spectrum(mask));
        };
        const auto burst = [](double from, double to) {
            return [=](double time) { return time >= from && time < to ? std::sin(1900 * time) : 0; };
        };
        const QString mask = "[200, 0.05], [500, 0.05]";
        QCOMPARE(judged(mask, burst(0, 0)), "SUCCESS: below the mask");
        for (const auto &[from, to] : {std::pair{0.0, 0.1}, {1.9, 2.0}, {1.97, 2.0}})
            VERIFY_CONTAINS(judged(mask, burst(from, to)), "INCONCLUSIVE: hum has something only near the ends");
        QCOMPARE(judged("[200, 0.5], [500, 0.5]", burst(1.9, 2)), "SUCCESS: below the mask");
        const auto nearHalfTheRate = [](double time) {
            return 0.07 * std::sin(2 * std::numbers::pi * 499.75 * (time - 1));
        };
        VERIFY_CONTAINS(judged(mask, nearHalfTheRate), "INCONCLUSIVE: too near the mask to tell: at the end");
        VERIFY_CONTAINS(judged("[0, 6], [100, 6]", [](double time) { return 8 * time; }), "INCONCLUSIVE");
    }

    void aRulesPlotShowsWhereItAppliedAndBroke()
    {
        const Rig rig{.options = {.keep = KeptSamples::Samples}};
        const Figure figure = plotsOfCase(rig.caseOf(rule("speed < 70", "after: 0.5"))).first().figure;
        QCOMPARE(figure.curves.first().name, "speed");
        QCOMPARE(rangesOf({.ranges = figure.shades}), "2.5-5 NONE, 7.5-9 SUCCESS, 2.5-3 FAILED");
    }

    void limitsMayBeOneSidedAndHaveUnits()
    {
        Rig rig;
        recordWaves(rig);
        QCOMPARE(rig.say(measure("step", "rise-time", "max: 220 ms")), "SUCCESS: rise-time is 0.219722 s");
        QCOMPARE(rig.say(measure("step", "rise-time", "min: 0.22")), "FAILED: too low: rise-time is 0.219722 s");
        QCOMPARE(checkOf(rig.lastOf(measure("step", "rise-time", "to: 1000 mV, max: 200, unit: ms"))).sentence(),
                 "rise-time 0.2197 s, allowed at most 0.2 s");
        QVERIFY(rig.say(measure("step", "rise-time", "max: 1 V")).contains("V and s are units of different kinds"));
        QVERIFY(rig.say(measure("step", "rise-time", "to: 1 A, max: 1")).startsWith("ERROR"));
        QVERIFY(rig.say(measure("step", "rise-time")).startsWith("ERROR"));
        QVERIFY(rig.say(measure("step", "rise-time", "to: 2, max: 9, optional: true")).startsWith("INCONCLUSIVE"));
        QVERIFY(rig.say(measure("step", "integral", "min: 1899 mV·s, max: 1900 mV·s")).startsWith("SUCCESS"));
        QVERIFY(rig.say(measure("hum", "thd", "min: 9.9 %, max: 10.1")).startsWith("SUCCESS"));
    }

    void inATriggerTheWorstRangeCounts()
    {
        const Rig rig;
        const auto inRanges = [&](const QString &step) { return rig.lastOf(trigger("while: pedal = 1", step)); };
        const TraceResult highest = inRanges(measure("speed", "max", "min: 35, max: 90")).steps.first();
        QCOMPARE(highest.values.value(), (QList<double>{81, 39}));
        QCOMPARE(highest.measurement.value().value, 39);
        QCOMPARE(rangesOf(inRanges(measure("speed", "duration", "max: 2"))), "2-5 FAILED, 7-9 SUCCESS");
        // The lamp has no sample at 7 s, and is held into the range.
        QCOMPARE(inRanges(measure("lamp", "mean", "max: 1")).steps.first().values.value().last(), 0.5);
        QCOMPARE(rig.say("{kind: assertion, expect: {verdict: FAILED, text: 'too high: *'}, steps: [" +
                         measure("speed", "max", "max: 80") + "]}"),
                 "SUCCESS: 0 expectations not met");
    }

    void aCutRangeFailsOnlyForWhatMoreDataCannotMend()
    {
        const Rig rig;
        const auto verdict = [&](const QString &step) {
            return rig.lastOf(trigger("while: time >= 7", step)).outcome.verdict;
        };
        QCOMPARE(verdict(measure("speed", "max", "max: 30")), Verdict::Failed);
        QCOMPARE(verdict(measure("speed", "max", "min: 50")), Verdict::Inconclusive);
        QCOMPARE(verdict(measure("speed", "mean", "max: 1")), Verdict::Inconclusive);
    }

    void whatIsStoredServesLaterSteps()
    {
        const Rig rig;
        QCOMPARE(rig.say(measure("speed", "max", "store: top")), "NONE: stored");
        QCOMPARE(rig.say(trigger("while: pedal = 1", measure("speed", "max", "store: top")) + ", " +
                         calculation("top > 50")),
                 "FAILED: false at 7 s");
        QVERIFY(rig.say(measure("speed", "frequency", "store: f") + ", " + calculation("f < 9"))
                    .startsWith("INCONCLUSIVE: too few periods"));
    }

    void aRecordingLearnsOnlyWhatHasNoLimits()
    {
        Rig rig;
        recordWaves(rig);
        Suite suite = rig.suite(QStringList{measure("step", "rise-time"), measure("step", "max", "max: 5"),
                                            measure("hum", "rms", "store: level"), measure("step", "frequency")}
                                    .join(", "));
        rig.options.purpose = RunOptions::Purpose::Record;
        const QList<Lesson> lessons = rig.runSuite(suite).lessons;
        QCOMPARE(namesOf(lessons), (QStringList{"step rise-time", "step frequency"}));
        QVERIFY(!lessons[1].hasLearned());
        QVERIFY(applyLesson(suite, catalog(), lessons[0]));
        QCOMPARE(suite.plan.first().analysis.first().settings["unit"], Value("s"));
        QCOMPARE(suite.plan.first().analysis.first().settings["min"], Value(0.1977));
        QCOMPARE(suite.plan.first().analysis.first().settings["max"], Value(0.2417));
        rig.options = {};
        QCOMPARE(rig.runSuite(suite).cases.first().analysis.first().outcome.verdict, Verdict::Success);
        recordWaves(rig, 0.12);
        QCOMPARE(rig.runSuite(suite).cases.first().analysis.first().outcome.verdict, Verdict::Failed);
    }

    void masks()
    {
        Rig rig;
        recordWaves(rig);
        QCOMPARE(rig.say(spectrum("[100, 210 mV], [0.5 kHz, 0.21]")), "SUCCESS: below the mask");
        QVERIFY(rig.say(spectrum("[100, 0.19], [900, 0.19]")).startsWith("FAILED: above the mask at 149.9"));
        QVERIFY(rig.say(spectrum("[100, 1], [900, 1]")).startsWith("INCONCLUSIVE: the mask reaches 900 Hz, beyond"));
        QVERIFY(rig.say(spectrum("[100, 1], [100.1, 1]")).startsWith("INCONCLUSIVE: the mask is too narrow"));
        QVERIFY(rig.say(spectrum("[0, 1], [1, 1]")).startsWith("INCONCLUSIVE: too few periods"));
        QVERIFY(rig.say(spectrum("[100, 1 A], [200, 1]")).startsWith("ERROR: point 1"));
        QCOMPARE(rig.say("{kind: spectrum, signal: hum}"), "NONE");
    }

    void unevenSamplesCannotPassAMaskByAHair()
    {
        Rig rig;
        rig.recording = "time,hum (V)\n";
        for (int i = 0; i <= 2000; ++i) {
            const double time = (i + 0.3 * std::sin(i * i)) / 1000;
            rig.recording += fill("%1,%2\n", time, std::sin(2 * std::numbers::pi * 470 * time)).toUtf8();
        }
        rig.signals = {{"hum", ""}};
        QCOMPARE(rig.say(spectrum("[100, 1.25], [490, 1.25]")), "SUCCESS: below the mask");
        for (const double limit : {0.95, 0.97, 0.99})
            QVERIFY(!rig.say(spectrum(fill("[100, %1], [490, %1]", limit))).startsWith("SUCCESS"));
        QVERIFY(rig.say(spectrum("[100, 1.05], [490, 1.05]")).startsWith("INCONCLUSIVE: too near the mask to tell"));
    }

    void filtersKeepTheUnitAndDoNotMislead()
    {
        Rig rig;
        recordWaves(rig);
        const auto after = [&](const QString &keys, const QString &step) {
            return rig.say(fill("{kind: filter, signal: hum, store: y, %1}, %2", keys, step));
        };
        const QString ripple = measure("y", "max", "min: 190 mV, max: 210 mV");
        QVERIFY(after("band: [120, 180], order: 4, start-up: drop", ripple).startsWith("SUCCESS"));
        QVERIFY(after("high-pass: 120, order: 8", trigger("while: 'time between: 1 and: 1.02'", ripple))
                    .startsWith("SUCCESS"));
        QCOMPARE(after("high-pass: 0.6 kHz, order: 1", calculation("y < 9")),
                 "INCONCLUSIVE: the corner at 600 Hz is not below half the sample rate, which is 500 Hz");
        QVERIFY(after("low-pass: 0.1", calculation("y < 9")).startsWith("INCONCLUSIVE: the filter needs"));
    }

    void figuresShowWhatWasMeasuredAndAreSaved()
    {
        Rig rig{.options = {.keep = KeptSamples::Samples}};
        recordWaves(rig);
        const CaseResult fresh =
            rig.caseOf(QStringList{measure("step", "rise-time", "max: 1"), measure("step", "settling-time", "max: 1"),
                                   spectrum("[100, 0.1], [400, 0.1]")}
                           .join(", "));
        QHash<QString, QByteArray> blobs;
        const auto store = [&](const QByteArray &bytes) {
            return blobs.insert(QString::number(blobs.size()), bytes).key();
        };
        const auto result = saved::resultFrom<CaseResult>(saved::recordOf(fresh, store),
                                                          [&](const QString &key) { return blobs.value(key); });
        QCOMPARE(result.analysis.first().values, fresh.analysis.first().values);
        const QList<Plot> plots = plotsOfCase(result);
        QCOMPARE(plots.size(), 3);
        QCOMPARE(namesOf(plots[0].figure.curves), (QStringList{"step", "10 %", "90 %"}));
        QVERIFY(std::abs(plots[0].figure.shades.first().to - 0.1 * std::log(10)) < 1e-4);
        QVERIFY(std::abs(plots[1].figure.band.value().lower.front() - 0.98) < 1e-4);
        QCOMPARE(plots[2].figure.band.value().times, (std::vector<double>{100, 400}));
        QCOMPARE(plots[2].figure.marks.size(), 1);
    }

    void mistakesAreFoundBeforeARun()
    {
        QCOMPARE(problemsOf(measure("x", "rms", "max: 1 V, groups: [a]")), "");
        QVERIFY(problemsOf(measure("x", "rms")).startsWith("no limits yet"));
        QVERIFY(problemsOf(measure("x", "mean", "from: 1, to: 2, max: 1")).contains("use a trigger"));
        QVERIFY(problemsOf(measure("x", "band-rms", "max: 1")).contains("\"band\" must be"));
        QVERIFY(problemsOf(measure("x", "max", "min: 2, max: 1")).contains("greater than"));
        QVERIFY(problemsOf("{kind: spectrum, signal: x, mask: [[9, 1], [5, 1]]}").contains("must not fall"));
        QVERIFY(problemsOf("{kind: spectrum, signal: x, mask: []}").contains("two frequencies"));
        QVERIFY(problemsOf("{kind: filter, signal: x, store: y}").contains("exactly one"));
    }
};

PINWATCH_TEST(MeasuringTest)

} // namespace pinwatch::test

#include "measuring_test.moc"
