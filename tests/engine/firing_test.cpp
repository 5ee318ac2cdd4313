#include "support/running.h"
#include "support/test_registry.h"

using namespace pinwatch;
using test::runDiagram;
using test::valuesAt;

/// When steps fire, in which order, and with which stamps.
class FiringTest : public QObject {
    Q_OBJECT

    static QString list(const QString &name, const QString &values, const QString &times = {})
    {
        return fill("%1: {block: values.list, with: {values: [%2]%3}}, ", name, values,
                    times.isEmpty() ? QString() : ", times: [" + times + ']');
    }

    static QString pairs(const QString &options)
    {
        return "s: {block: script, with: {code: '{a. b. time}', inputs: [a, b]}, from: {a: a.out, b: b.out}" + options +
               '}';
    }

    static qint64 countAt(const QString &pin, const QString &steps)
    {
        const CaseResult result = runDiagram(steps, fill("p: {pin: %1, type: any-value}", pin));
        return result.verdict == Verdict::Success ? result.probes.first().count : -1;
    }

private Q_SLOTS:
    void inputsPairUpAndGiveTheLatestStamp()
    {
        QCOMPARE(valuesAt("s.out", list("a", "1, 2, 3", "0, 5, 6") + list("b", "7, 8", "1, 2") + pairs("")),
                 "[[1, 7, 1.0], [2, 8, 5.0]]");
    }

    void aHeldInputIsAwaitedAndThenKeepsItsLatest()
    {
        QCOMPARE(
            valuesAt("s.out", list("a", "1, 2, 3", "0, 2, 5") + list("b", "7, 8, 9", "1, 3, 4") + pairs(", hold: [b]")),
            "[[1, 7, 1.0], [2, 7, 2.0], [3, 9, 5.0]]");
        QCOMPARE(valuesAt("s.out", list("a", "1, 2", "0, 2") + list("b", "7", "1") + pairs(", hold: [a, b]")),
                 "[[1, 7, 1.0], [2, 7, 2.0]]");
    }

    void anyFiresOnEachValueWithTheLastOfTheOthers()
    {
        QCOMPARE(valuesAt("s.out", list("a", "1, 2", "-1, 2") + list("b", "7", "-2") + pairs(", trigger: any")),
                 "[[nil, 7, -2.0], [1, 7, -1.0], [2, 7, 2.0]]");
    }

    void sourcesMergeByStampWithTiesInFileOrder()
    {
        QCOMPARE(valuesAt("s.out", list("a", "1, 2, 3", "0, 1, 3") + list("b", "7, 8", "1, 2") +
                                       "s: {block: script, with: {code: in}, from: {in: [b.out, a.out]}}"),
                 "[1, 2, 7, 8, 3]");
    }

    void aDiamondSeesValuesThatBelongTogether()
    {
        QCOMPARE(valuesAt("s.out", pairs(", hold: [b]") +
                                       ", b: {block: math.multiply, with: {b: 10}, from: {a: a.out}}, " +
                                       list("a", "1, 2")),
                 "[[1, 10, 0.0], [2, 20, 0.0]]");
    }

    void aSourceDownstreamIsDrainedFirst()
    {
        QCOMPARE(valuesAt("s.out", list("a", "2, 3") +
                                       "b: {block: values.range, with: {from: 1}, from: {to: a.out}}, "
                                       "s: {block: script, with: {code: in}, from: {in: [a.out, b.out]}}"),
                 "[2, 1, 2, 3, 1, 2, 3]");
    }

    void enableTakesOneFromEverySource()
    {
        QCOMPARE(valuesAt("s.out", list("a", "1, 2, 3") + list("b", "1, 2") +
                                       "s: {block: script, with: {code: '5'}, enable: [a.out, b.out]}"),
                 "[5, 5]");
    }

    void aLongLoopEndsAndStarvesNothing()
    {
        QCOMPARE(
            countAt("t.out",
                    list("a", "0") +
                        "s: {block: script, with: {code: 'in < 20000 ifTrue: [in + 1]'}, from: {in: [a.out, s.out]}}, "
                        "t: {block: math.add, with: {b: 1}, from: {a: s.out}}"),
            20'000);
    }

    void aWaitingStepTakesOneValueAtATimeAndStampsIt()
    {
        QCOMPARE(valuesAt("s.out", list("a", "1, 2") +
                                       "w: {block: flow.delay, with: {seconds: 1.5}, from: {in: a.out}}, "
                                       "s: {block: script, with: {code: '{in. time}'}, from: {in: w.out}}"),
                 "[[1, 1.5], [2, 3.0]]");
    }

    void aSimulatedWaitEndsAmongTheStampsOfASource()
    {
        QCOMPARE(valuesAt("s.out", list("a", "1, 2", "5, 15") +
                                       "w: {block: flow.delay, with: {seconds: 10}}, "
                                       "s: {block: script, with: {code: in}, from: {in: [a.out, w.out]}}"),
                 "[1, true, 2]");
    }

    void aFastSourceIsPausedForASlowStep()
    {
        // When the first value is through, the source has not been allowed to run far ahead.
        const CaseResult result =
            runDiagram("a: {block: values.range, with: {from: 1, to: 1000000}}, w: {block: flow.delay, with: {seconds: "
                       "1}, from: {in: a.out}}",
                       "n: {pin: a.out, type: any-value}, p: {pin: w.out, type: less, limit: 0, on-fail: stop}");
        QCOMPARE(result.verdict, Verdict::Failed);
        QVERIFY(result.probes.first().count < 2000);
    }

    void fullQueuesNeverDeadlock()
    {
        const QString source = "a: {block: values.range, with: {from: 1, to: 5000}}, ";
        const QString afterDone = "m: {block: math.add, with: {b: 0}, from: {a: a.out}}, s: {block: math.add, from: "
                                  "{a: m.out, b: a/done}, hold: [b], skip: true}";
        QCOMPARE(countAt("s/done", source + afterDone), 5000);
        // A wait elsewhere that never ends is no reason to hold on.
        QCOMPARE(
            countAt("s/done", source + afterDone + ", w: {block: flow.delay, with: {seconds: .inf}, background: true}"),
            5000);
        QCOMPARE(
            countAt(
                "s.out",
                source +
                    "w: {block: flow.delay, with: {seconds: .inf}, cancel: a/done}, "
                    "s: {block: script, with: {code: '1', inputs: [x, y]}, from: {x: a.out, y: w/done}, hold: [y]}"),
            5000);
        QCOMPARE(
            countAt(
                "s.out",
                source +
                    "b: {block: values.list, with: {values: [1]}}, s: {block: math.add, from: {a: a.out, b: b.out}}"),
            1);
    }

    void aDiagramAsABlockRunsAfreshAndInOrder()
    {
        const Suite suite = test::suiteOf(R"(
diagrams:
  settle:
    inputs: [x]
    outputs: {y: count.out}
    steps:
      wait: {block: flow.delay, with: {seconds: 2}, from: {in: input.x}}
      twice: {block: values.list, with: {values: [0, 0]}, enable: wait/done}
      count: {block: script, with: {code: 'state := (state ifNil: [0]) + 1. {x. state. time}', inputs: [x, in]}, from: {x: wait.out, in: twice.out}, hold: [x]}
  d:
    steps:
      a: {block: values.list, with: {values: [7, 8]}}
      s: {block: diagram, with: {name: settle}, from: {x: a.out}}
    probes: {p: {pin: s.y, type: collect}}
plan: [{case: c, diagram: d, clock: simulated}])");
        QCOMPARE(printString(*test::run(suite).cases[0].probes[0].collected),
                 "[[7, 1, 2.0], [7, 2, 2.0], [8, 1, 4.0], [8, 2, 4.0]]");
    }

    void doneNeverOvertakesTheLastValue()
    {
        const QString off = "off: {block: probe.set-mode, with: {probes: p, mode: inactive}, enable: a/done}, ";
        const QString through = "m: {block: values.range, with: {from: 1}, from: {to: a.out}}";
        QCOMPARE(valuesAt("m.out", off + list("a", "1, 2") + through), "[1, 1, 2]");
        QCOMPARE(valuesAt("m.out", off + "a: {block: values.constant, with: {value: 2}}, " + through), "[1, 2]");
        QCOMPARE(
            valuesAt("m.out", list("a", "1, 2") +
                                  "m: {block: values.range, with: {from: 1}, from: {to: a.out}, background: true}"),
            "[1, 1, 2]");
    }

    void endlessBackgroundWorkStarvesNothing()
    {
        const QString loop = "k: {block: values.constant, with: {value: 0}}, l: {block: math.add, with: {b: 1}, from: "
                             "{a: [k.out, l.out]}, background: true}, ";
        const QString wait = "w: {block: flow.delay, with: {seconds: 1}}";
        QCOMPARE(valuesAt("a.out", loop + list("a", "1, 2") + wait), "[1, 2]");
        QCOMPARE(valuesAt("w.out", "r: {block: values.range, with: {from: 1, to: .inf}, background: true}, " + wait),
                 "[true]");
        QCOMPARE(
            valuesAt("a.out", list("a", "1") +
                                  "r: {block: values.range, with: {to: .inf}, from: {from: a.out}, background: true}"),
            "[1]");
    }

    void aValueCannotBeWrappedWithoutEnd()
    {
        VERIFY_CONTAINS(
            valuesAt("a.out", list("a", "1") + "g: {block: flow.gather, with: {count: 1}, from: {in: [a.out, g.out]}}"),
            "nested deeper");
    }

    void valuesLeftInAJoinAreWarnedOf()
    {
        const CaseResult result = runDiagram(list("a", "1, 2, 99") + list("b", "1, 2") + pairs(""));
        QCOMPARE(result.log.value(0).text, "the diagram ended with 1 unused at the input \"a\" of s");
    }

    void switchingOffAfterTheSourceEndedExcusesNoSilence()
    {
        const QString probe = "p: {pin: m.out, type: less, limit: 1}";
        const QString steps = list("a", "1") + "m: {block: script, with: {code: 'nil'}, from: {in: a.out}}, off: "
                                               "{block: probe.set-mode, with: {probes: p, mode: inactive}%1}";
        QCOMPARE(runDiagram(fill(steps, ", enable: a/done"), probe).verdict, Verdict::Inconclusive);
        QCOMPARE(runDiagram(fill(steps, ""), probe).verdict, Verdict::None);
        QCOMPARE(runDiagram(fill(steps, ", enable: a/done").replace("[1]", "[]"), probe).verdict,
                 Verdict::Inconclusive);
    }

    void aWiredValueOfTheWrongKindIsAnError()
    {
        QCOMPARE(valuesAt("s.out", list("a", "1, OVLD") +
                                       "s: {block: signal.moving-average, with: {window: 2}, from: {in: a.out}}"),
                 "ERROR: \"in\" must be a number, not \"OVLD\"");
    }
};

PINWATCH_TEST(FiringTest)
#include "firing_test.moc"
