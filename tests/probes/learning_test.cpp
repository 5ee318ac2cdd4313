#include "probes/probe_bench.h"
#include "support/test_registry.h"

using namespace pinwatch;
using namespace pinwatch::test;

class LearningTest : public QObject {
    Q_OBJECT

    static Lesson taught(const QString &type, const QString &settings, const QStringList &runs, bool widen = false)
    {
        std::vector<Samples> samples;
        for (const QString &run : runs)
            samples.push_back(samplesOf(run));
        return lessonOf(type, settingsOf(settings), samples, widen);
    }

    static QString learned(const QString &type, const QString &settings, const QStringList &runs, bool widen = false)
    {
        const Lesson lesson = taught(type, settings, runs, widen);
        Settings parameters;
        for (const QString &name : lesson.parameters)
            parameters.append(name, lesson.after[name]);
        return lesson.hasLearned() ? printString(parameters) : lesson.failure;
    }

private Q_SLOTS:
    void eachTypeLearnsWhatItShould()
    {
        QCOMPARE(learned("in-interval", "", {"10, 20", "30"}), "{min: 8.0, max: 32.0}");
        QCOMPARE(learned("in-interval", "", {"-10"}), "{min: -11.0, max: -9.0}");
        QCOMPARE(learned("in-interval", "", {"b, a"}), R"({min: "a", max: "b"})");
        QCOMPARE(learned("in-interval", "margin: 0", {"9007199254740993"}),
                 "{min: 9007199254740993, max: 9007199254740993}");
        QCOMPARE(learned("less", "margin: 0", {"1"}), "{limit: 1.0000000000000002}");
        QCOMPARE(learned("greater", "", {"ab"}), R"({limit: "a"})");
        QCOMPARE(learned("matches", "", {"'v[1] ok'", "'v[2] ok'"}), R"({pattern: "v\\[*] ok"})");
        QCOMPARE(learned("matches", "", {"aa, aaa"}), R"({pattern: "aa*"})");
        QCOMPARE(learned("roughly-equal", "margin: 0", {"9, 11"}), "{setpoint: 10.0, tolerance: 0.1}");
        QCOMPARE(learned("roughly-equal", "margin: 0", {"-1, 3"}), "{setpoint: 1.0, tolerance: 0, absolute: 2.0}");
        QCOMPARE(learned("roughly-equal", "setpoint: 10, margin: 0", {"11, 12"}), "{tolerance: 0.2}");
        QCOMPARE(learned("delta", "", {"0, 1", "11"}), "{limit: 11.0}");
        QCOMPARE(learned("delta", "reset: case", {"0, 1", "11"}), "{limit: 1.1}");
        QCOMPARE(learned("sequence", "", {"1", "2"}), "{values: [1, 2]}");
        QCOMPARE(learned("sequence", "reset: case", {"1, 2", "1, 2"}), "{values: [1, 2]}");
        QCOMPARE(learned("min-count", "", {"1, 1, 1", "1"}), "{count: 1}");
        QCOMPARE(learned("max-count", "", {"1, 1, 1", ""}), "{count: 3}");
        QCOMPARE(learned("min-gap", "", {"1, 1"}), "{seconds: 0.9}");
        QCOMPARE(learned("equal", "", {"{var: x}"}), R"({value: {literal: {var: "x"}}})");
    }

    void whatCannotBeLearnedSaysWhy()
    {
        VERIFY_CONTAINS(learned("equal", "", {"1", "2"}), "value 1 in run 2: expected 1, got 2");
        VERIFY_CONTAINS(learned("increasing", "", {"2, 1"}), "value 2 in run 1");
        VERIFY_CONTAINS(learned("in-interval", "", {"1, .nan"}), "value 2 in run 1 is NaN");
        VERIFY_CONTAINS(learned("in-interval", "", {"1, OVLD"}), "cannot be compared");
        VERIFY_CONTAINS(learned("in-interval", "", {"1", ""}), "no value came in run 2");
        VERIFY_CONTAINS(learned("in-interval", "max: 5", {"1, 9"}), "would not pass");
        VERIFY_CONTAINS(learned("count", "", {"1", "1, 1"}), "exactly 1 value");
        VERIFY_CONTAINS(learned("count", "", {""}), "no value came");
        VERIFY_CONTAINS(learned("not-equal", "", {"1"}), "\"value\" cannot be learned");
        VERIFY_CONTAINS(learned("average", "window: 5", {"1, 2"}), "too few values");
        VERIFY_CONTAINS(learned("delta", "relative: true", {"0, 1"}), "away from zero");
        QCOMPARE(learned("in-interval", "optional: true, margin: 0", {"1", ""}), "{min: 1, max: 1}");
    }

    void typedLimitsAreToldFromLearnedOnes()
    {
        QCOMPARE(printString(taught("in-interval", "mode: recording, margin: 0", {"1, 2"}).after),
                 "{margin: 0, min: 1, max: 2, learned: {values: 2, cases: 1}}");
        QCOMPARE(printString(taught("in-interval", "max: 9, margin: 0", {"1, 2"}).after),
                 "{max: 9, margin: 0, min: 1}");
        QVERIFY(taught("less", "limit: 9", {"1"}).replacesTyped);
        QVERIFY(!hasLearnedBefore(*catalog().find<ProbeDescription>("less"),
                                  settingsOf("limit: {var: top}, learned: {values: 1}")));
        QVERIFY(!taught("less", "limit: 9, learned: {values: 1}", {"1"}).replacesTyped);
    }

    void wideningKeepsTheOld()
    {
        QVERIFY(!taught("less", "limit: 9", {"1"}, true).after.contains("learned"));
        QCOMPARE(learned("in-interval", "min: 0, max: 1, margin: 0", {"5, 6"}, true), "{min: 0, max: 6}");
        QCOMPARE(learned("one-of", "values: [b]", {"a, b"}, true), R"({values: ["b", "a"]})");
        QCOMPARE(learned("matches", "pattern: 'SN1*ok'", {"SN2-ok"}, true), R"({pattern: "SN*ok"})");
        VERIFY_CONTAINS(learned("equal", "value: 1", {"2"}, true), "would not pass");
    }

    void leavingOneOutNamesTheOddRuns()
    {
        const Lesson lesson = taught("in-interval", "", {"10, 20", "10, 20", "-5, 19", "11, 90"});
        QCOMPARE(lesson.wouldFail, QStringList({"run 3", "run 4"}));
        QCOMPARE(lesson.farOff, QStringList({"run 4"}));
        VERIFY_CONTAINS(lesson.remarks.join(' '), "2 of 4 runs would pass");
        VERIFY_CONTAINS(lesson.remarks.join(' '), "leave it out");
        QVERIFY(!taught("in-interval", "", {"1", "2"}).isCrossChecked);
    }
};

PINWATCH_TEST(LearningTest)
#include "learning_test.moc"
