#include "probes/recorded_suite.h"
#include "support/test_registry.h"

using namespace pinwatch;
using namespace pinwatch::test;

/// Runs that would pass only because a check saw too little, or the wrong kind of value.
class TooLittleTest : public QObject {
    Q_OBJECT

    /// 200 rows, a tenth of a second apart, in which `x` has a value where `isSampled` says so.
    static QString rows(const std::function<bool(int)> &isSampled, int count = 200)
    {
        QString text = "time,x,other\n";
        for (int row = 0; row < count; ++row)
            text += fill("%1,%2,1\n", row / 10.0, isSampled(row) ? "5" : "");
        return text;
    }

    static bool always(int) { return true; }

    static RecordedSuite analysing(const QString &steps, const QString &keysOfX = {})
    {
        return RecordedSuite(
            fill("plan: [{case: c, signals: {x: {file: log.csv, %1}}, analysis: [%2]}]", keysOfX, steps));
    }

    static QString judged(const QString &step, const QString &values)
    {
        QString text = "time,x\n";
        for (int time = 0; const QString &value : values.split(' '))
            text += fill("%1,%2\n", time++, value);
        const Outcome outcome = analysing(step).check(text).cases.first().analysis.first().outcome;
        return verdictName(outcome.verdict) + ": " + outcome.text;
    }

private Q_SLOTS:
    void farFewerValuesThanWereLearned()
    {
        RecordedSuite suite = RecordedSuite::withDiagram("x", "p: {pin: r.x, type: in-interval}");
        QCOMPARE(suite.learn(rows(always)), "");
        QCOMPARE(suite.say(rows(always, 150)), "SUCCESS");
        QCOMPARE(suite.say(rows(always, 1)), "SUCCESS !only 1 value came, where the good runs had at least 200");
        QCOMPARE(suite.learn(rows(always, 20), true), "");
        QCOMPARE(suite.say(rows(always, 15)), "SUCCESS");
        QCOMPARE(suite.say(rows(always, 10)), "SUCCESS !only 10 values came, where the good runs had at least 20");
    }

    void aSensorThatFallsSilent()
    {
        const RecordedSuite diagram = RecordedSuite::withDiagram("x", "p: {pin: r.x, type: less, limit: 9}");
        const RecordedSuite analysis = analysing("{kind: calculation, expression: x < 9}");
        for (const RecordedSuite *suite : {&diagram, &analysis}) {
            QVERIFY(suite->say(rows([](int row) { return row < 2; }))
                        .contains("\"x\" has no sample between 0.1 s and 19.9 s"));
            QVERIFY(suite->say(rows([](int row) { return row >= 150; })).contains("between 0 s and 15 s"));
            QVERIFY(suite->say(rows([](int row) { return row % 100 < 60; })).contains("between 5.9 s and 10 s"));
            QVERIFY(suite->say(rows([](int row) { return row == 99; })).contains("only one sample in 200 rows"));
            for (const int spacing : {1, 2, 7, 10, 50})
                QCOMPARE(suite->say(rows([=](int row) { return row % spacing == spacing / 2; })), "SUCCESS");
            QCOMPARE(suite->say(rows([](int row) { return row < 50 || row > 53; })), "SUCCESS");
        }
    }

    void noRowAboveTheLongestStretchIsLost()
    {
        const RecordedSuite suite = RecordedSuite::withDiagram("x", "p: {pin: r.x, type: less, limit: 9}");
        QVERIFY(
            suite.say("time,x\n0,99\n1,99\n" + rows(always)).contains("followed by one with other columns in line 4"));
        for (const QString recording :
             {"x: OVL\nx: 5\nx: 5.1\nx: 5\n", "x,y\nOVL,\n5,1\n5,1\n5,1\n", "x\nOVL\n5.1\n5\n5\n"})
            QVERIFY2(suite.say(recording).contains("\"OVL\" cannot be compared"), qPrintable(suite.say(recording)));
    }

    void silenceCanBeDeclaredNormal()
    {
        const QString recording = rows([](int row) { return row < 2; });
        QCOMPARE(RecordedSuite::withDiagram("x], sporadic: [x", "p: {pin: r.x, type: less, limit: 9}").say(recording),
                 "SUCCESS");
        QCOMPARE(analysing("{kind: calculation, expression: x < 9}", "max-age: 1 min").say(recording), "SUCCESS");
    }

    void aFileThatEndsLongBeforeTheOthers()
    {
        const RecordedSuite suite("plan: [{case: c, signals: {x: {file: log.csv}, other: {file: log.csv, offset: 15}}, "
                                  "analysis: [{kind: calculation, expression: x > other}]}]");
        QVERIFY(suite.say(rows(always)).contains("\"x\" is recorded from 0 s to 19.9 s only"));
    }

    void maxGapReachesToTheEndsOfTheFile()
    {
        const QString recording = rows([](int row) { return row < 197; });
        QCOMPARE(RecordedSuite::withDiagram("x", "p: {pin: r.x, type: max-gap, seconds: 0.2}").say(recording),
                 "FAILED expected a gap of at most 0.2 s, got no value between 19.6 s and 19.9 s");
        QCOMPARE(analysing("{kind: probe, signal: x, type: max-gap, seconds: 0.2}").say(recording), "FAILED");
        RecordedSuite learning = RecordedSuite::withDiagram("x", "p: {pin: r.x, type: max-gap}");
        QCOMPARE(learning.learn(recording), "");
        QCOMPARE(learning.say(recording), "SUCCESS");
    }

    void anEnvelopeNeedsValuesAlongTheBand()
    {
        const auto suite = RecordedSuite::withDiagram(
            "x",
            "p: {pin: r.x, type: envelope, times: [0, 1, 2, 3, 4], lower: [0, 5, 5, 5, 0], upper: [2, 6, 6, 6, 2]}");
        QCOMPARE(suite.say("time,x\n0,1\n4,1\n"), "INCONCLUSIVE no value came between 0 s and 4 s into the run");
        QCOMPARE(suite.say("time,x\n0,1\n2,5\n4,1\n"), "SUCCESS");
    }

    void tolerateForgivesOnlyWhatRecovers()
    {
        const QString step = "{kind: calculation, expression: x < 9, tolerate: 2}";
        QCOMPARE(judged(step, "9 9 1 9 1"), "SUCCESS: never false for more than 2 s");
        QCOMPARE(judged(step, "9 9"), "INCONCLUSIVE: never true in the range from 0 s");
        QCOMPARE(judged(step, "1 1 9 9"), "INCONCLUSIVE: false from 2 s until the data ends");
        const QString inTrigger = fill("{kind: trigger, while: x > 0, steps: [%1]}", step);
        QCOMPARE(judged(inTrigger, "0 1 9 0"), "SUCCESS: 1 range");
        QCOMPARE(judged(inTrigger, "0 1 1 0 9 0"), "INCONCLUSIVE: never true in the range from 4 s");
    }

    void textDoesNotHelpAConditionOnNumbers()
    {
        const auto condition = [](const QString &code) {
            return fill("{kind: calculation, expression: \"%1\"}", code);
        };
        for (const QString code : {"x ~= 0", "(x = 0) not", "x ~~ 0", "(#(0 7) includes: x) not"})
            QCOMPARE(judged(condition(code), "1 2 OVL 3"),
                     "INCONCLUSIVE: x is \"OVL\" at 2 s, and is compared with a number");
        QCOMPARE(judged(condition("x ~= true"), "1 0"), "INCONCLUSIVE: true is compared with a number at 0 s");
        QCOMPARE(judged(condition("(x = 'OVL') | (x ~= 0)"), "1 2 OVL 3"), "SUCCESS: always true");
        QCOMPARE(judged(condition("x ~= 'OVL'"), "1 2"), "SUCCESS: always true");
        const QString never = "{kind: trigger, while: x = 3, never: SUCCESS}";
        QCOMPARE(judged(never, "1 N 2"), "SUCCESS: never triggered");
        QVERIFY(judged(never, "park drive park").startsWith("INCONCLUSIVE"));
    }

    void scriptsAndExpressionProbesDoNotHideBrokenValues()
    {
        const auto verdictOf = [](const QString &values, const QString &code) {
            return runDiagram(fill("s: {block: values.list, with: {values: [%1]}}, f: {block: script, with: {code: "
                                   "\"%2\"}, from: {in: s.out}}",
                                   values, code),
                              "p: {pin: f.out, type: equal, value: true}")
                .verdict;
        };
        QCOMPARE(verdictOf("1, .nan", "(in > 5) not"), Verdict::Inconclusive);
        QCOMPARE(verdictOf("1, .nan", "in > 0 ifTrue: [true]"), Verdict::Inconclusive);
        QCOMPARE(verdictOf("1, .nan", "in isNaN or: [in < 5]"), Verdict::Success);
        QCOMPARE(verdictOf("1, OVL", "in ~= 0"), Verdict::Inconclusive);
        QCOMPARE(runDiagram("s: {block: values.list, with: {values: [1, OVL]}}",
                            "p: {pin: s.out, type: expression, code: value ~= 0}")
                     .verdict,
                 Verdict::Error);
    }
};

PINWATCH_TEST(TooLittleTest)

#include "too_little_test.moc"
