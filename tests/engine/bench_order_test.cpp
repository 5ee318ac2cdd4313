#include "mock_bench.h"
#include "support/test_registry.h"

#include <QTemporaryDir>

using namespace pinwatch;

/// A set point stays until it has been measured, and nothing waits for that without need.
class BenchOrderTest : public QObject {
    Q_OBJECT

    /// Of the pin `read.out`, in a diagram that also has the list `points`.
    static QString readings(const QString &steps, const QString &diagrams = {}, const RunOptions &options = {})
    {
        const QString yaml = fill(R"(
devices: {a: {type: mock}, b: {type: mock}}
diagrams: {%2 d: {steps: {points: {block: values.list, with: {values: [1, 2, 3]}}, %1},
                  probes: {p: {pin: read.out, type: collect}}}}
plan: [{case: c, diagram: d, clock: simulated, timeout: 20}])",
                                  steps, diagrams);
        return test::readingsOf(test::runOnBench(yaml, options).cases.first());
    }

    static QString set(const QString &more = {})
    {
        return "set: {block: mock.set, with: {device: a}, from: {in: points.out}" + more + "}, ";
    }

    static QString read(const QString &enable, const QString &more = {})
    {
        return fill("read: {block: mock.read, with: {device: a, seconds: 0.1}, enable: [%1]%2}, ", enable, more);
    }

    const QString m_right = "[1, 2, 3]";

private Q_SLOTS:
    void eachReadingBelongsToItsSetPoint()
    {
        QCOMPARE(readings(set() + read("set/done")), m_right);
        QCOMPARE(readings(set() + read("set.out")), m_right);
        QCOMPARE(readings(set() + read("set/duration")), m_right);
    }

    void overlapLetsTheSetPointsRunAhead()
    {
        QCOMPARE(readings(set(", overlap: true") + read("set/done")), "[3, 3, 3]");
        QCOMPARE(readings(set() + read("set/done", ", overlap: true")), "[3, 3, 3]");
    }

    void aSweepWaitsForBranchesThatOnlyShareItsValues()
    {
        QCOMPARE(readings(set() + "wait: {block: flow.delay, with: {seconds: 1}, from: {in: points.out}}, " +
                          read("wait.out")),
                 m_right);
    }

    void sweepsTakeTurnsOnADeviceWhateverTheirBlocksCallIt()
    {
        for (const char *rival : {"block: mock.set, with: {device: a}", "block: mock.supply, with: {source: a}"}) {
            QCOMPARE(readings(set() + read("set/done") +
                              fill("others: {block: values.list, with: {values: [7, 8, 9]}}, "
                                   "rival: {%1, from: {in: others.out}}, "
                                   "look: {block: mock.read, with: {device: a}, enable: rival/done}",
                                   rival)),
                     m_right);
        }
    }

    void aSweepIsDoneAfterItsLastReading()
    {
        QCOMPARE(readings(set() + read("set/done") +
                          "off: {block: mock.set, with: {device: a, in: 0}, enable: points/done}"),
                 m_right);
    }

    void aReadingCanEndItsSweep()
    {
        QCOMPARE(readings("some: {block: values.range, with: {from: 1, to: 9}, cancel: two.enough}, "
                          "set: {block: mock.set, with: {device: a}, from: {in: some.out}}, " +
                          read("set/done") + "two: {block: flow.take, with: {count: 2}, from: {in: read.out}}"),
                 "[1, 2]");
    }

    void anInputThatIsOnItsWayIsWaitedForAndOneThatIsNotIsNot()
    {
        QCOMPARE(
            readings(set() + "tick: {block: flow.timer, with: {interval: 1, count: 3}}, " + read("set/done, tick.out")),
            m_right);
        QCOMPARE(readings(set() + read("set/done, points/done")), "[3]");
    }

    void anOperatorIsAskedAboutOneSetPointAtATime()
    {
        const Prompter answersLater = [](const Prompt &, const auto &answer) {
            QTimer::singleShot(10, [answer] { answer("ok"); });
            return std::function<void()>();
        };
        QCOMPARE(
            readings(set() + "ask: {block: operator.prompt, with: {text: Ready}, enable: set/done}, " + read("ask.out"),
                     {}, {.prompter = answersLater}),
            m_right);
    }

    void aFileStaysUntilItHasBeenRead()
    {
        const QTemporaryDir folder;
        QCOMPARE(readings(fill("put: {block: file.write, with: {file: '%1'}, from: {in: points.out}}, "
                               "wait: {block: flow.delay, with: {seconds: 1}, enable: put/done}, "
                               "text: {block: file.read, with: {file: '%1'}, enable: wait/done}, "
                               "read: {block: script, with: {code: in asNumber}, from: {in: text.out}}",
                               folder.filePath("level"))),
                 m_right);
    }

    void aSweepInsideADiagramWaitsForAReadingOutside()
    {
        QCOMPARE(
            readings(
                "ramp: {block: diagram, with: {name: ramp}}, " + read("ramp.ready"),
                "ramp: {outputs: {ready: set/done}, steps: {points: {block: values.list, with: {values: [1, 2, 3]}}, " +
                    set() + "}},"),
            m_right);
    }

    void aMonitorGoesOnDuringWhatItStarted()
    {
        QCOMPARE(readings("tick: {block: flow.timer, with: {interval: 1}, background: true}, "
                          "start: {block: mock.set, with: {device: a, in: 7}}, "
                          "end: {block: flow.delay, with: {seconds: 0.5}}, " +
                          read("tick.out") +
                          "first: {block: flow.take, with: {count: 1}, from: {in: read.out}}, "
                          "long: {block: mock.read, with: {device: b, seconds: 2.5}, enable: first.out}"),
                 "[7, 7, 7]");
    }

    void aBackgroundStepHoldsNothingUp()
    {
        const QString server =
            "server: {block: mock.read, with: {device: b, seconds: 999}, enable: set/done, background: true}, ";
        QCOMPARE(readings(set() + server + read("set/done")), m_right);
    }

    void aStepThatRunsUntilTheSweepCancelsItHoldsNothingUp()
    {
        for (const char *cancel : {"points/done", "last.enough"}) {
            QCOMPARE(
                readings(set() + read("set/done") +
                         "first: {block: flow.take, with: {count: 1}, from: {in: set/done}}, "
                         "last: {block: flow.take, with: {count: 3}, from: {in: read.out}}, "
                         "log: {block: mock.read, with: {device: b}, enable: tick.out}, " +
                         fill("tick: {block: flow.timer, with: {interval: 1}, enable: first.out, cancel: %1}", cancel)),
                m_right);
        }
    }

    void stepsThatWaitForEachOtherInALoopGoOn()
    {
        QCOMPARE(readings("turn: {block: flow.merge, from: {in: [points.out, few.out]}}, "
                          "set: {block: mock.set, with: {device: a}, from: {in: turn.out}}, " +
                          read("set/done") + "few: {block: flow.take, with: {count: 2}, from: {in: read.out}}")
                     .count(','),
                 4);
    }

    void aSweepLongerThanAQueueEnds()
    {
        const QString got =
            readings("many: {block: values.range, with: {from: 1, to: 2500}}, "
                     "set: {block: mock.set, with: {device: a, seconds: 0.001}, from: {in: many.out}}, " +
                     read("set/done, many/done"));
        QCOMPARE(got, "[2500]");
    }
};

PINWATCH_TEST(BenchOrderTest)
#include "bench_order_test.moc"
