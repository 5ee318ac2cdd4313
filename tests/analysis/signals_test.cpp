#include "analysis/analysis.h"
#include "analysis/fixture.h"
#include "support/full_disk.h"
#include "support/test_registry.h"

#include <QScopeGuard>

namespace pinwatch::test {

class SignalsTest : public QObject {
    Q_OBJECT

    static QString probe(const QString &keys) { return fill("{kind: probe, signal: speed, %1}", keys); }

private Q_SLOTS:
    void aMissingSignalTouchesOnlyTheStepsThatNameIt()
    {
        Rig rig{.signals = {{"speed", ""}, {"oil", ""}}};
        VERIFY_CONTAINS(rig.say(calculation("oil > 0")),
                        "ERROR: the signal \"oil\" is missing: trace.csv: there is no");
        QCOMPARE(rig.say(calculation("speed >= 0")), "SUCCESS: always true");
        rig.signals.set("oil", "missing: NONE");
        const CaseResult skipped = rig.caseOf(calculation("oil", "store: x") + ',' + trigger("while: x > 0"));
        QCOMPARE(skipped.verdict, Verdict::None);
        VERIFY_CONTAINS(skipped.log.first().text, "the signal \"oil\" is missing");
    }

    void aSignalWithoutSamplesDoesNotPass()
    {
        const Rig rig{.recording = "time,oil,speed\n0,,1\n1,,1\n"};
        QCOMPARE(rig.say(trigger("while: oil > 130, never: SUCCESS")), "INCONCLUSIVE: no point to judge");
    }

    void maxAgeCountsRangeByRange()
    {
        const Rig rig{.recording = "time,oil,on\n0,,1\n3,1,0\n4,1,1\n5,,0\n7,,1\n8,,0\n9,1,1\n11,,0\n12,,1\n13,,0\n",
                      .signals = {{"oil", "max-age: 2"}, {"on", ""}}};
        const QString check = calculation("oil = 1");
        QCOMPARE(rangesOf(rig.lastOf(trigger("while: on = 1", check))),
                 "0-3 INCONCLUSIVE, 4-5 SUCCESS, 7-8 INCONCLUSIVE, 9-11 SUCCESS, 12-13 INCONCLUSIVE");
        const QString complaint = "INCONCLUSIVE: no sample of \"oil\" for more than 2 s after 0 s";
        QCOMPARE(rig.say(check), complaint);
        QCOMPARE(rig.say(calculation("oil", "store: x") + ',' + calculation("x = 1")), complaint);
        QCOMPARE(rig.say(calculation("oil = 2")), "FAILED: false at 3 s");
    }

    void backwardTimeIsAnErrorWithItsPlace()
    {
        const Rig rig{.recording = "time,a,b\n0,1,1\n2,1,\n1,1,1\n3,1,1\n",
                      .signals = {{"a", "missing: NONE"}, {"b", ""}}};
        QCOMPARE(rig.say(calculation("a = 1")),
                 "ERROR: trace.csv:4: the time of \"a\" runs backwards at sample 3, from 2 s to 1 s");
        QCOMPARE(rig.say(calculation("b = 1")), "SUCCESS: always true");
    }

    void filesThatStartApartGiveAWarningUntilAnOffsetIsGiven()
    {
        const Rig rig{.recording = "at,a\n2024-01-31 10:00:00,1\n"};
        rig.folder.write("later.csv", "at,b\n2024-01-31 10:00:02.5,1\n");
        const auto logWith = [&](const QString &keys) {
            const QString plan =
                "plan: [{case: c, signals: {a: {file: trace.csv}, b: {file: later.csv, %1}}, analysis: [%2]}]";
            return rig.runSuite(suiteOf(fill(plan, keys, calculation("a = b")))).cases.first().log;
        };
        const auto log = logWith({});
        QCOMPARE(log.size(), 1);
        VERIFY_CONTAINS(log.first().text, "later.csv starts 2.5 s after trace.csv");
        QVERIFY(logWith("offset: 0").isEmpty());
    }

    void timesThatDifferByRoundingAreOne()
    {
        const Rig rig{.recording = "time,a,b\n0.1,0,\n0.3,1,\n1000.1,,0\n1000.3,,1\n",
                      .signals = {{"a", ""}, {"b", "offset: -1000"}}};
        QCOMPARE(rig.say(calculation("a = b")), "SUCCESS: always true");
        QCOMPARE(rig.say("{kind: response, when: a = 0, then: b = 1, within: [0.2, 0.2]}"),
                 "SUCCESS: 1 answer after 0.2 s");
    }

    void samplesOfOneTimeAreEachAPoint()
    {
        const Rig rig{.recording = "time,x\n0,0\n1,0\n1,5\n1,6\n1,0\n2,0\n"};
        QCOMPARE(rig.say(calculation("x < 6")), "FAILED: false at 1 s");
        const QString inside = calculation("x * 2", "store: y") + ',' + calculation("(x > 0) & (x * 2 = y)") +
                               ", {kind: probe, signal: x, type: sequence, values: [5, 6]}";
        QCOMPARE(rangesOf(rig.lastOf(trigger("while: x > 0", inside))), "1-1 SUCCESS");
    }

    void brokenValuesSpoilSummaries()
    {
        Rig rig{.recording = "time,x\n0,1\n1,NaN\n2,1\n"};
        for (const char *code : {"lowest x > 0", "highest x < 2", "mean x < 2"})
            QCOMPARE(rig.say(calculation(code)), "FAILED: false at 0 s");
        rig.recording = "time,x\n0,1\n1,OVER\n2,1\n";
        QCOMPARE(rig.say(calculation("highest x < 2")), "ERROR: highest x cannot take in \"OVER\"");
    }

    void noStepPassesOnTheStrengthOfABrokenValue()
    {
        Rig rig{.recording = "time,x\n0,1\n1,NaN\n2,1\n"};
        for (const QString &step :
             {calculation("(x > 130) not"), calculation("x ~= 0"), calculation("x ~= 1", "holds: once"),
              calculation("x > 130", "store: hot"), trigger("while: x > 130, never: SUCCESS"),
              QString("{kind: response, when: time = 0, then: x ~= 1, within: [0, 5]}")})
            QCOMPARE(rig.say(step), "INCONCLUSIVE: x is NaN at 1 s");
        QCOMPARE(rig.say(calculation("(mean x > 130) not")), "INCONCLUSIVE: mean x is NaN at 0 s");
        QCOMPARE(rig.say(calculation("x * 2", "store: y") + ',' + calculation("y ~= 0")),
                 "INCONCLUSIVE: y is NaN at 1 s");
        QCOMPARE(rangesOf(rig.lastOf(trigger("at: x = 1, window: [0, 0]", calculation("x ~= 0")))),
                 "0-0 SUCCESS, 2-2 SUCCESS");

        QCOMPARE(rig.say(calculation("x <= 130")), "FAILED: false at 1 s");
        QCOMPARE(rig.say(calculation("x <= 130", "tolerate: 1")), "SUCCESS: never false for more than 1 s");
        QCOMPARE(rig.say(calculation("x isNaN or: [x <= 130]")), "SUCCESS: always true");
        QCOMPARE(rig.say(calculation("x * 2", "store: y")), "NONE");
        rig.recording = "time,x\n0,1\n1,inf\n";
        QCOMPARE(rig.say(calculation("x > 0")), "INCONCLUSIVE: x is Infinity at 1 s");
    }

    void aVariableCanBeTheWholeCondition()
    {
        const Rig rig{.variables = "yes: true, no: false, gear: 2"};
        const QString slow = calculation("speed < 0");
        QCOMPARE(rig.say(fill("{kind: if, condition: {var: yes}, steps: [%1]}", slow)), "FAILED: false at 0 s");
        QCOMPARE(rig.say(fill("{kind: if, condition: {var: no}, steps: [%1]}", slow)), "NONE");
        QCOMPARE(rig.say(fill("{kind: switch, expression: {var: gear}, cases: [{value: 2, steps: [%1]}]}", slow)),
                 "FAILED: false at 0 s");
    }

    void spilledSignalsGiveTheSameResult()
    {
        const qint64 budget = setSampleMemoryBudget(0);
        const auto restore = qScopeGuard([&] { setSampleMemoryBudget(budget); });
        Rig rig{.recording = "time,x\n"};
        for (int i = 0; i < 10'000; ++i)
            rig.recording += fill("%1,%2\n", i, i % 64).toUtf8();
        const QString check = calculation("(highest x = 63) & (time rounded - x / 64) isInteger");
        QCOMPARE(rig.say(trigger("at: x = 0, window: [-100, 100], cut: drop", check)), "SUCCESS: 153 ranges");
    }

    void aFullDiskIsNotExcusedAsAMissingSignal()
    {
        const Rig rig{.signals = {{"speed", "missing: NONE"}}};
        const auto fullDisk = fullDiskForSamples();
        VERIFY_CONTAINS(rig.say(calculation("speed < 0")),
                        "ERROR: the signal \"speed\" is missing: cannot keep samples");
    }

    void aFullDiskMeetsNoExpectation()
    {
        const Rig rig;
        const auto fullDisk = fullDiskForSamples();
        const auto expectingError = [](const QString &step) {
            return "{kind: assertion, expect: {verdict: ERROR}, steps: [" + step + "]}";
        };
        VERIFY_CONTAINS(rig.say(expectingError(calculation("speed < 0"))), "ERROR: the signal \"speed\" is missing");
        const QString afterAnExpectedError =
            "{kind: episode, steps: [" + calculation("1 / 0 > 0") + ", " + calculation("speed < 0") + "]}";
        QCOMPARE(rig.caseOf(expectingError(afterAnExpectedError)).verdict, Verdict::Error);
    }

    void theCheckpointEndsLongWork()
    {
        Curve curve{"x"};
        for (int i = 0; i < 100'000; ++i)
            curve.samples.append(i, i);
        const PlanItem item{.analysis = {{"calculation", {{"expression", "x >= 0"}}}}};
        int calls = 0;
        const auto callsWith = [&](const PlanItem &each, int stopAt) {
            calls = 0;
            const Checkpoint checkpoint = [&] {
                if (++calls == stopAt)
                    throw Interrupted();
            };
            analyse({each, {}, catalog(), Scope(), {curve}, {}, {.checkpoint = checkpoint}});
            return calls;
        };
        const int whileLoading = callsWith({}, 0);
        QVERIFY_THROWS_EXCEPTION(Interrupted, callsWith(item, whileLoading + 10));
    }

    void aProbeJudgesEachRangeAsARun()
    {
        const Rig rig;
        QCOMPARE(rangesOf(rig.lastOf(trigger("while: pedal = 1", probe("type: sequence, values: [39, 20, 7]")))),
                 "2-5 FAILED, 7-9 FAILED");
        QCOMPARE(rangesOf(rig.lastOf(trigger("while: speed = 0", probe("type: sequence, values: [0, 0, 0]")))),
                 "9-10 INCONCLUSIVE");
        QCOMPARE(rangesOf(rig.lastOf(trigger("while: speed = 0", probe("type: min-count, count: 3")))),
                 "9-10 INCONCLUSIVE");
        QCOMPARE(rig.say(trigger("at: lamp = 1, window: [0, 0.1]", probe("type: less, limit: 99"))),
                 "INCONCLUSIVE: no value came");
        QCOMPARE(rig.say(probe("type: less, limit: 0, mode: inactive")), "NONE");
        VERIFY_CONTAINS(rig.say(probe("type: matches, pattern: a")), "ERROR: value 1:");
    }

    void aProbeLearnsFromTheRanges()
    {
        const Rig rig{.options = {.purpose = RunOptions::Purpose::Record}};
        const RunResult result =
            rig.runSuite(rig.suite(trigger("while: pedal = 1", probe("type: in-interval, margin: 0"))));
        const Lesson &lesson = result.lessons.first();
        QCOMPARE(lesson.runCount, 2);
        QCOMPARE(lesson.after["min"].toDouble(), 20);
        QCOMPARE(lesson.after["max"].toDouble(), 81);
    }

    void whatAStopLeavesOutDoesNotPass()
    {
        const auto expected = [](const QString &keys) {
            return fill("{kind: assertion, expect: {verdict: FAILED}, steps: [%1]}",
                        probe("type: less, limit: 0, " + keys));
        };
        QCOMPARE(Rig().caseOf(expected("on-fail: stop")).verdict, Verdict::Success);
        const CaseResult stopped = Rig().caseOf(expected("on-fail: stop") + ',' + calculation("false"));
        QCOMPARE(stopped.verdict, Verdict::Inconclusive);
        QCOMPARE(stopped.analysis.last().outcome.text, "not evaluated");

        const Rig rig;
        Suite suite = rig.suite(expected("guard: true"));
        suite.plan.append({.name = "next", .analysis = {{"calculation", {{"expression", "true"}}}}});
        const RunResult guarded = rig.runSuite(suite);
        QCOMPARE(guarded.cases[0].verdict, Verdict::Failed);
        QCOMPARE(guarded.cases[1].verdict, Verdict::Inconclusive);
    }
};

PINWATCH_TEST(SignalsTest)

} // namespace pinwatch::test

#include "signals_test.moc"
