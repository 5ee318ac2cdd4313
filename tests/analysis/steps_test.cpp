#include "analysis/fixture.h"
#include "support/test_registry.h"

namespace pinwatch::test {

class StepsTest : public QObject {
    Q_OBJECT

    static void row(const char *name, const QString &steps, const QString &expected)
    {
        QTest::newRow(name) << steps << expected;
    }

    static QString response(const QString &then, const QString &within, const QString &more = {})
    {
        return fill("{kind: response, when: pedal = 1, then: %1, within: %2, %3}", then, within, more);
    }

private Q_SLOTS:
    void outcomes_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("expected");
        row("always", calculation("speed >= 0"), "SUCCESS: always true");
        row("own text", calculation("speed >= 0", "pass-text: fine"), "SUCCESS: fine");
        row("not always", calculation("speed > 30"), "FAILED: false at 8 s");
        row("forgiven", calculation("speed ~= 40", "tolerate: 2"), "SUCCESS: never false for more than 2 s");
        row("too long", calculation("speed ~= 40", "tolerate: 1.9"), "FAILED: false for 2 s from 5 s");
        row("a stretch ends with the range", calculation("speed > 0", "tolerate: 0.5"),
            "FAILED: false for 1 s from 9 s");
        row("once", calculation("speed = 65", "holds: once"), "SUCCESS: true at 4 s");
        row("never", calculation("speed = 1", "holds: once"), "FAILED: never true");
        row("too brief", calculation("lamp = 1", "holds: once, for: 2.6"), "FAILED: never true for 2.6 s");
        row("an error outranks an earlier verdict", calculation("100 / speed > 0", "holds: once"),
            "ERROR: division by zero");
        row("no Boolean", calculation("speed"), "ERROR: expected true or false, got 80");
        row("time alone has every signal's points", calculation("time ~= 2.5"), "FAILED: false at 2.5 s");
        row("time beside a signal has only its points", calculation("(time ~= 2.5) & (speed >= 0)"),
            "SUCCESS: always true");
        row("previous time", calculation("time - previous time + (0 * speed) < 2"), "FAILED: false at 7 s");
        row("a held value is in the mean",
            trigger("at: time = 2.5, window: [0, 1.5]", calculation("mean speed * 3 = 206")), "SUCCESS: 1 range");
        row("a replaced value is not", trigger("at: time = 3, window: [0, 1]", calculation("highest speed = 65")),
            "SUCCESS: 1 range");
        row("start time", trigger("while: pedal = 1", calculation("time - start time < 2")), "FAILED: false at 4 s");
        row("one point has no previous", trigger("at: time = 3, window: [0, 0]", calculation("previous speed > 0")),
            "INCONCLUSIVE: no point to judge");

        row("answers", response("lamp = 1", "[0.5, 1]"), "SUCCESS: 2 answers after 0.5 to 1 s");
        row("late", response("lamp = 1", "[0, 0.9]"), "FAILED: too late: answered 1 s after the stimulus at 7 s");
        row("early", response("lamp = 1", "[0.6, 1]"), "FAILED: too early: answered 0.5 s after the stimulus at 2 s");
        row("unanswered", response("lamp = 2", "[0, 8]"), "FAILED: no answer to the stimulus at 2 s");
        row("undecided", response("lamp = 2", "[0, 8.1]"),
            "INCONCLUSIVE: the range ended before the stimulus at 2 s was answered");
        row("stuck", response("speed > 0", "[0, 1]"),
            "INCONCLUSIVE: the answer was there before the stimulus at 2 s; if that is fine, set \"If true already\" "
            "to accept (already: accept)");
        row("stuck since before the range", trigger("while: pedal = 1", response("speed > 0", "[0, 1]")),
            "INCONCLUSIVE: the answer was there before the stimulus at 2 s; if that is fine, set \"If true already\" "
            "to accept (already: accept)");
        row("accepted", response("speed > 0", "[0, 1]", "already: accept"), "SUCCESS: 2 answers after 0 to 0 s");
        row("at once", trigger("while: pedal = 1", response("pedal > 0", "[0, 0]")), "SUCCESS: 2 ranges");
        row("stored latencies", response("lamp = 1", "[0, 1]", "store: late") + ',' + calculation("late < 1"),
            "FAILED: false at 7 s");

        row("too short", trigger("while: pedal = 1, duration: {min: 2.5}"),
            "FAILED: too short: the range from 7 s lasts 2 s");
        row("cut and short", trigger("while: speed = 0, duration: {min: 2}"),
            "INCONCLUSIVE: the range from 9 s is cut");
        row("cut and long", trigger("while: speed = 0, duration: {max: 0.5}"),
            "FAILED: too long: the range from 9 s lasts 1 s");
        row("dropped", trigger("while: speed = 0, cut: drop", calculation("true")), "INCONCLUSIVE: never triggered");
        row("a window without data", trigger("at: speed = 0, window: [2, 3], cut: accept", calculation("true")),
            "INCONCLUSIVE: the range from 10 s is cut");
        row("never is an error", trigger("while: speed < 0, never: ERROR"), "ERROR: never triggered");
        row("it might yet have come", trigger("while: speed = 0", trigger("while: pedal = 1, never: FAILED")),
            "INCONCLUSIVE: never triggered before the range was cut");
        row("an error in until", trigger("from: 'false', until: speed, never: SUCCESS"),
            "ERROR: expected true or false, got 80");

        const QString drop = calculation("start speed - speed", "store: drop");
        row("stored in a range", trigger("while: pedal = 1", drop + ',' + calculation("start drop = 0")),
            "SUCCESS: 2 ranges");
        row("stored over all ranges", trigger("while: pedal = 1", drop) + ',' + calculation("drop ~= 19"),
            "FAILED: false at 8 s");
        row("overlapping windows lose nothing",
            trigger("at: pedal = 1, window: [0, 6], cut: accept", drop) + ',' +
                calculation("(time = 8) & (drop = 19)", "holds: once"),
            "SUCCESS: true at 8 s");
        row("and repeat nothing",
            trigger("at: pedal = 1, window: [0, 6], cut: accept", calculation("speed", "store: copy")) +
                ", {kind: probe, signal: copy, type: count, count: 8}",
            "SUCCESS: 8 values");
        row("half stored", calculation("1 / speed", "store: x") + ',' + calculation("x > 0"),
            "ERROR: division by zero");
        row("not stored", calculation("1", "store: x, enabled: false") + ',' + calculation("x > 0"),
            "ERROR: the signal \"x\" is not stored, as its step is not evaluated");
        row("stored in either branch",
            fill("{kind: if, condition: 'false', steps: [%1], else: [%2]}, %3", calculation("1", "store: x"),
                 calculation("2", "store: x"), calculation("x = 2")),
            "SUCCESS: always true");

        row("unknown in the branch taken",
            fill("{kind: if, condition: 'true', steps: [%1]}", calculation("coolantLevel > 0")),
            "ERROR: expression: column 1: unknown name \"coolantLevel\"");
        row("a condition that is none", "{kind: if, condition: '1'}", "ERROR: expected true or false, got 1");
        row("default",
            fill("{kind: switch, expression: '2', cases: [{value: 1}], default: [%1]}", calculation("false")),
            "FAILED: false at 0 s");
    }

    void outcomes()
    {
        QFETCH(QString, steps);
        QFETCH(QString, expected);
        QCOMPARE(Rig().say(steps), expected);
    }

    void aViolationTellsTheValues()
    {
        const TraceResult result = Rig().lastOf(calculation("(pedal = 0) | (speed > 70)", "fail-text: slow"));
        QCOMPARE(result.outcome.text, "slow");
        QCOMPARE(result.first->message, "false at 3 s: pedal = 1, speed = 60");
        QCOMPARE(result.signals, QStringList({"pedal", "speed"}));
    }

    void onlyTheBranchTakenIsListed()
    {
        const TraceResult result = Rig().lastOf(
            fill("{kind: switch, expression: '2', cases: [{value: 1, steps: [%1]}, {value: 2.0, steps: [%2]}]}",
                 calculation("false"), calculation("true")));
        QCOMPARE(result.steps.size(), 1);
        QCOMPARE(result.steps[0].path.join('/'), "plan/0/analysis/0/cases/1/steps/0");
    }

    void aFailedRangeIsListedAmongThousands()
    {
        Rig rig{.recording = "time,on\n"};
        for (int i = 0; i < 6000; ++i)
            rig.recording += fill("%1,%2\n", i, 1 - i % 2).toUtf8();
        const TraceResult result = rig.lastOf(trigger("while: on = 1", calculation("time ~= 5000")));
        QCOMPARE(result.rangeCount, 3000);
        QCOMPARE(result.ranges.size(), TraceResult::detailsKept + 1);
        QCOMPARE(result.ranges.last().from, 5000);
    }

    void plotsAreShadedOrCutToTheirRanges()
    {
        const QString plot = "{kind: plot, signals: [speed]}";
        const CaseResult result =
            Rig().caseOf(plot + ',' + trigger("while: pedal = 1", calculation("speed > 30") + ',' + plot));
        QCOMPARE(result.figures.size(), 3);
        QCOMPARE(result.figures[0].curves[0].samples.size(), 10);
        QCOMPARE(result.figures[0].shades.size(), 2);
        QCOMPARE(result.figures[0].shades[1].verdict, Verdict::Failed);
        QCOMPARE(result.figures[2].title, "speed (7 to 9 s)");
        QCOMPARE(result.figures[2].curves[0].samples.size(), 2);
    }

    void exportKeepsTextAsText()
    {
        const Rig rig{.recording = "time,note,x\n0,=1+1,-1\n0.5,\"a, \"\"b\"\"\",\n1,,2.5\n"};
        QCOMPARE(rig.say("{kind: export, signals: [note, x], file: out/x.csv}"), "NONE");
        QCOMPARE(rig.folder.read("out/x.csv"), "time,note,x\n0,'=1+1,-1\n0.5,\"a, \"\"b\"\"\",\n1,,2.5\n");
    }

    void exportWritesOverlappingWindowsOnce()
    {
        const Rig rig;
        rig.caseOf(trigger("at: pedal = 1, window: [-4, 1]", "{kind: export, signals: [pedal], file: x.csv}"));
        QCOMPARE(rig.folder.read("x.csv"), "time,pedal\n0,0\n1,0\n2,1\n3,1\n4,1\n5,0\n7,1\n8,1\n");
    }

    void exportSparesTheRecording()
    {
        const Rig rig;
        QCOMPARE(rig.say("{kind: export, signals: [speed], file: ./trace.csv}"),
                 "ERROR: cannot write ./trace.csv: signals are read from it");
        QCOMPARE(rig.folder.read("trace.csv"), rig.recording);
        VERIFY_CONTAINS(rig.say("{kind: export, signals: [speed], file: trace.csv/x}"), "ERROR: cannot write");
    }

    void theExampleSucceeds()
    {
        const LoadedSuite loaded =
            loadSuite(sourcePath("resources/examples/brake-controller.pinwatch.yaml"), catalog());
        QVERIFY(loaded.diagnostics.isEmpty());
        const RunResult result = run(*loaded.suite);
        QCOMPARE(result.verdict, Verdict::Success);
        QVERIFY(result.cases.last().analysis.first().revaluedFrom == Verdict::Failed);
        QCOMPARE(run(*loaded.suite, {.overrides = {{"valveDelay", 0.3}}}).verdict, Verdict::Failed);
    }
};

PINWATCH_TEST(StepsTest)

} // namespace pinwatch::test

#include "steps_test.moc"
