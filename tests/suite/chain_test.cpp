#include "suite/chain.h"
#include "suite/limit_text.h"
#include "suite/queries.h"
#include "support/running.h"
#include "support/test_registry.h"

#include <QRandomGenerator>

using namespace pinwatch;

class ChainTest : public QObject {
    Q_OBJECT

    static Suite suiteWith(const QString &steps) { return test::suiteOf("diagrams: {d: {steps: {" + steps + "}}}"); }

    static Suite fourInLine()
    {
        return suiteWith("a: {block: flow.delay, with: {seconds: 1}},"
                         "b: {block: flow.delay, with: {seconds: 1}, enable: a/done},"
                         "c: {block: flow.delay, with: {seconds: 1}, enable: b/done},"
                         "d: {block: flow.delay, with: {seconds: 1}, enable: c/done}");
    }

    static Suite sweep()
    {
        return suiteWith("on: {block: flow.delay, with: {seconds: 1}},"
                         "points: {block: values.list, with: {values: [1, 2, 3]}, enable: on/done},"
                         "set: {block: math.add, with: {b: 1}, from: {a: points.out}},"
                         "read: {block: values.constant, with: {value: 7}, enable: set/done}");
    }

    /// "a b<a c<a,b": each step of the list, with those that it waits for.
    static QString listed(const Suite &suite, const QString &diagram = "d")
    {
        QStringList rows;
        for (const ListedStep &row : StepOrder(*named(suite.diagrams, diagram), suite).list())
            rows.append(row.name + (row.after.isEmpty() ? QString() : '<' + row.after.join(',')));
        return rows.join(' ');
    }

    static void add(Suite &suite, const QString &name, const QString &after)
    {
        suite.diagrams.first().steps.append({.name = name, .block = "values.constant", .with = {{"value", 1}}});
        chainSteps(suite, {name}, {"d", after});
    }

    /// The list after the move, or why it was refused.
    static QString moved(Suite suite, const QStringList &steps, const QString &after)
    {
        try {
            moveSteps(suite, "d", steps, {"d", after});
            return listed(suite);
        } catch (const Error &error) {
            return error.message();
        }
    }

    static qint64 firingsOf(Suite suite, const QString &step)
    {
        suite.diagrams.first().probes = {{"count", donePinOf(step), "collect", {}}};
        suite.plan = {{.name = "c", .options = {{"diagram", "d"}, {"clock", "simulated"}}}};
        return test::run(suite).cases.first().probes.first().count;
    }

private Q_SLOTS:
    void addingKeepsTheChainWhole()
    {
        Suite suite = fourInLine();
        add(suite, "top", {});
        add(suite, "mid", "b");
        add(suite, "end", "d");
        QCOMPARE(listed(suite), "top a<top b<a mid<b c<mid d<c end<d");
        QCOMPARE(namesOf(suite.diagrams.first().steps).join(' '), "top a b mid c d end");
        QCOMPARE(wiresOf(suite.diagrams.first()).size(), 6);
    }

    void anyMoveInALineGivesThatLine()
    {
        Suite suite = fourInLine();
        QStringList expected{"a", "b", "c", "d"};
        QRandomGenerator random(5);
        for (int round = 0; round < 100; ++round) {
            QStringList steps = expected;
            steps.removeIf([&](const QString &) { return random.bounded(3) > 0; });
            expected.removeIf([&](const QString &name) { return steps.contains(name); });
            const int place = random.bounded(int(expected.size()) + 1);
            moveSteps(suite, "d", steps, {"d", expected.value(place - 1)});
            expected = expected.mid(0, place) + steps + expected.mid(place);
            QCOMPARE(listed(suite), fill("%1 %2<%1 %3<%2 %4<%3", expected[0], expected[1], expected[2], expected[3]));
            QCOMPARE(wiresOf(suite.diagrams.first()).size(), 3);
        }
    }

    void deletingClosesTheGap()
    {
        for (const QStringList &steps : {QStringList{"b", "c"}, QStringList{"c", "b"}}) {
            Suite suite = fourInLine();
            bypassSteps(suite.diagrams.first(), suite, steps, false);
            removeParts(suite.diagrams.first(), {.nodes = steps});
            QCOMPARE(listed(suite), "a d<a");
        }
    }

    void aStepStaysBelowTheValuesThatItTakes()
    {
        const Suite suite = suiteWith("on: {block: flow.delay, with: {seconds: 1}},"
                                      "read: {block: values.constant, with: {value: 7}, enable: on/done},"
                                      "scale: {block: math.add, with: {b: 1}, from: {a: read.out}},"
                                      "off: {block: flow.delay, with: {seconds: 1}, enable: scale/done}");
        const QString refusal = "scale takes its values from read, so it must stay below that.";
        QCOMPARE(moved(suite, {"scale"}, "on"), refusal);
        QCOMPARE(moved(suite, {"read"}, "off"), refusal);
        QCOMPARE(moved(suite, {"read"}, {}), "read on<read scale<on off<scale");
        QCOMPARE(moved(suite, {"off"}, "read"), "on read<on off<read scale<off");
        QCOMPARE(moved(suite, {"read", "scale"}, "off"), "on off<on read<off scale<read");
        Suite shorter = suite;
        bypassSteps(shorter.diagrams.first(), shorter, {"read", "scale"}, false);
        removeParts(shorter.diagrams.first(), {.nodes = {"read", "scale"}});
        QCOMPARE(listed(shorter), "on off<on");
    }

    void noEditCutsASweepShort()
    {
        Suite suite = sweep();
        add(suite, "first", "points");
        QCOMPARE(listed(suite), "on points<on first<points set<first read<set");
        QCOMPARE(firingsOf(suite, "first"), 3);
        QCOMPARE(firingsOf(suite, "read"), 3);

        const QStringList names = namesOf(suite.diagrams.first().steps);
        int accepted = 0;
        for (const QString &step : names) {
            for (const QString &after : names + QStringList{QString()}) {
                Suite edited = suite;
                try {
                    moveSteps(edited, "d", {step}, {"d", after});
                } catch (const Error &) {
                    continue;
                }
                ++accepted;
                QVERIFY2(firingsOf(edited, "set") == 3, qPrintable(listed(edited)));
                QVERIFY2(firingsOf(edited, step) > 0, qPrintable(listed(edited)));
            }
        }
        QVERIFY(accepted > 15);
    }

    void branchesLoopsAndLooseStepsAreTold()
    {
        const Suite suite =
            suiteWith("join: {block: flow.delay, with: {seconds: 1}, enable: [a/done, x/done, y/done]},"
                      "a: {block: flow.delay, with: {seconds: 1}},"
                      "loose: {block: values.list, with: {values: [1, 2]}},"
                      "x: {block: flow.delay, with: {seconds: 1}, enable: a/done},"
                      "y: {block: flow.delay, with: {seconds: 1}, enable: a/done},"
                      "once: {block: math.add, with: {b: 1}, from: {a: loose.out}, enable: loose/done}");
        QCOMPARE(listed(suite), "a x<a y<a join<x,y loose once<loose");
        QVERIFY(StepOrder(suite.diagrams.first(), suite).isStarved("once"));
        QCOMPARE(circleProblem(suite.diagrams.first(), "join", "a"),
                 "join already waits for a. In a circle, neither would ever run.");
        QCOMPARE(circleProblem(suite.diagrams.first(), "x", "y"), "");
    }

    void nothingWaitsForAStepInTheBackground()
    {
        Suite suite = suiteWith("a: {block: flow.delay, with: {seconds: 1}},"
                                "tick: {block: flow.timer, with: {interval: 1}, background: true, enable: a/done}");
        add(suite, "next", "tick");
        QCOMPARE(firingsOf(suite, "next"), 1);
    }

    void theCleanupIsTheInnermostTeardown()
    {
        const auto cleanupWith = [](const QString &plan) {
            return cleanupOf(test::suiteOf("diagrams: {d: {}, outer: {}, inner: {}}\nplan: " + plan), "d");
        };
        const QString groups =
            "[{group: g, teardown: outer, items: [%1, {group: h, items: [{case: c, diagram: d%2}]}]}]";
        const QString other = "{case: other, diagram: inner, teardown: inner}";
        QCOMPARE(cleanupWith(fill(groups, other, "")).teardown, "outer");
        QCOMPARE(cleanupWith(fill(groups, other, ", teardown: inner")).teardown, "inner");
        QVERIFY(!cleanupWith(fill(groups, "{case: first, diagram: d}", ", teardown: inner")).isOffered);
    }

    void aStepInTheCleanupRunsAfterAnError()
    {
        Suite suite = suiteWith("bad: {block: math.divide, with: {a: 1, b: 0}},"
                                "off: {block: report.log, with: {in: switched off}, enable: bad/done}");
        QVERIFY(test::run(suite).cases.first().log.isEmpty());
        moveSteps(suite, "d", {"off"}, {ensureCleanup(suite, "d"), {}});
        QCOMPARE(cleanupOf(suite, "d").teardown, "cleanup");
        QVERIFY(!cleanupOf(suite, "cleanup").isOffered);
        const RunResult run = test::run(suite);
        QCOMPARE(run.cases.size(), 1);
        QCOMPARE(run.verdict, Verdict::Error);
        QCOMPARE(run.cases.first().log.value(0).text, "switched off");
    }

    void typedLimitsJudgeAsTheyRead_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        const QList<QStringList> rows{{"4.75 to 5.25 V", "4.75 to 5.25 V", "5.25", "5.26"},
                                      {"4,75V..5,25V", "4.75 to 5.25 V", "4.75", "4.7"},
                                      {"-5 - -3", "-5 to -3", "-4", "4"},
                                      {"1..2", "1 to 2", "1.5", "0.5"},
                                      {"5 V ± 5%", "5 V ± 5%", "5.25", "5.3"},
                                      {"-12 V +- 0,7 %", "-12 V ± 0.7%", "-12.08", "-12.09"},
                                      {"5 +/- 0.1 V", "5 V ± 0.1 V", "4.9", "4.8"},
                                      {"5 V +- 50 mV in V", "5 V ± 50 mV in V", "5.04", "5.06"},
                                      {"< 0.1 A", "< 0.1 A", "0.09", "0.1"},
                                      {"<= 0,125", "≤ 0.125", "0.125", "1"},
                                      {"< 100 mA in A", "< 100 mA in A", "0.05", "0.5"},
                                      {"> 100 mA in mA", "> 100 mA", "150", "50"},
                                      {"900 mV to 1.1 V in V", "900 mV to 1.1 V in V", "0.9", "900"},
                                      {"at least 1e3", "≥ 1000.0", "1000", "999"},
                                      {"< {top} V", "< {top} V", "1", "2"},
                                      {"= OK", "= OK", "OK", "NOK"},
                                      {"= \"1.2.3\"", "= \"1.2.3\"", "1.2.3", "1.2.4"},
                                      {"contains v2.4", "contains \"v2.4\"", "fw v2.4.1", "fw v214"},
                                      {"Does not contain \"err 1\"", "does not contain \"err 1\"", "fine", "an err 12"},
                                      {"starts with OK", "starts with \"OK\"", "OK 5", "NOK"},
                                      {"ends with ms", "ends with \"ms\"", "took ms", "ms taken"},
                                      {"== 0x1F", "= 31", "31", "30"},
                                      {"!= true", "≠ true", "false", "true"}};
        for (const QStringList &row : rows)
            QTest::newRow(qPrintable(row[0])) << row[0] << row[1] << row[2] << row[3];
    }

    void typedLimitsJudgeAsTheyRead()
    {
        QFETCH(QString, typed);
        QFETCH(QString, shown);
        QFETCH(QString, good);
        QFETCH(QString, bad);
        for (const QString &value : {good, bad}) {
            Suite suite = suiteWith("m: {block: values.constant, with: {value: " + value + "}}");
            suite.variables = {{"top", 2}};
            QCOMPARE(setLimits(suite, test::catalog(), "d", {"m", "out"}, {}, typed), "m");
            QCOMPARE(limitText(suite.diagrams.first().probes.first()).value_or("none"), shown);
            QCOMPARE(test::run(suite).verdict, value == good ? Verdict::Success : Verdict::Failed);
            setLimits(suite, test::catalog(), "d", {"m", "out"}, "m", shown);
            QCOMPARE(test::run(suite).verdict, value == good ? Verdict::Success : Verdict::Failed);
        }
    }

    void limitsThatCouldBeMisreadAreRefused()
    {
        const QStringList texts{"5",
                                "OK",
                                "< 1,250",
                                "< 1.250,5",
                                "1.250 to 1,5",
                                "< 1 000",
                                "4.75-5.25",
                                "5 to 4",
                                "< 100 mA",
                                "< 4k7",
                                "< 10k",
                                "1 V to 2 A",
                                "0 ± 5%",
                                "50 % ± 5 %",
                                "5 ± -1",
                                "<",
                                "!= 1.2.3",
                                "= 1,250",
                                "< 5 > 3",
                                "1, 2",
                                "< 100 mAmp",
                                "< 1e999",
                                "< 1 V in A",
                                "!= 5 Vlots",
                                "contains",
                                "contains \"\"",
                                "does not contain 'a'"};
        for (const QString &text : texts) {
            Suite suite = suiteWith("m: {block: values.constant, with: {value: 1}}");
            try {
                setLimits(suite, test::catalog(), "d", {"m", "out"}, {}, text);
                QFAIL(qPrintable(text + " was taken as " + limitText(suite.diagrams[0].probes[0]).value_or("?")));
            } catch (const Error &error) {
                QVERIFY(!error.message().isEmpty());
            }
        }
    }

    void anInstrumentAnswersInBaseUnits()
    {
        Suite suite = test::suiteOf(R"(
devices: {psu: {type: scpi-simulator}}
diagrams: {d: {steps: {m: {block: scpi.query, with: {device: psu, command: "MEAS:CURR?"}}}}})");
        const Diagram &diagram = suite.diagrams.first();
        setLimits(suite, test::catalog(), "d", {"m", "out"}, {}, "< 100 mA");
        QCOMPARE(diagram.probes.first().settings, (Settings{{"limit", "100 mA"}, {"unit", "A"}}));
        setLimits(suite, test::catalog(), "d", {"m", "out"}, "m", "= OK");
        QCOMPARE(diagram.probes.first().settings, (Settings{{"value", "OK"}}));
        QCOMPARE(diagram.steps.first().with["as"], Value("text"));
        setLimits(suite, test::catalog(), "d", {"m", "out"}, "m", "!= 0");
        QVERIFY(!diagram.steps.first().with.contains("as"));
        setLimits(suite, test::catalog(), "d", {"m", "out"}, "m", " ");
        QVERIFY(diagram.probes.isEmpty());
    }
};

PINWATCH_TEST(ChainTest)
#include "chain_test.moc"
