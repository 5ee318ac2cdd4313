#include "support/running.h"
#include "support/test_registry.h"

#include <thread>

using namespace pinwatch;

/// Stop, pause, single step and breakpoints.
class ControlTest : public QObject {
    Q_OBJECT

    struct Watcher : RunListener {
        std::function<void(const Progress &)> onProgress;
        void progressed(const Progress &progress) override { onProgress(progress); }
    };

    static RunResult runWatched(const QString &steps, RunControl &control, Watcher &watcher)
    {
        const Suite suite = test::suiteOf("diagrams: {d: {steps: {" + steps +
                                          "}}, off: {steps: {v: {block: values.constant, with: {value: 0}}}, "
                                          "probes: {off: {pin: v.out, type: any-value}}}}\nplan: [{case: c, diagram: "
                                          "d, teardown: off}, {case: later}]");
        return runSuite(suite, test::catalog(), {.live = true}, control, {&watcher});
    }

    static constexpr const char *chain =
        "a: {block: values.list, with: {values: [1, 2]}}, s: {block: math.add, with: {b: 1}, from: {a: a.out}}";

private Q_SLOTS:
    void stopEndsAnyWorkAndRunsTheTeardown_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::newRow("a wait") << "w: {block: flow.delay, with: {seconds: 1000}}";
        QTest::newRow("a source") << "a: {block: values.range, with: {from: 1, to: .inf}}";
        QTest::newRow("a loop") << "a: {block: values.constant, with: {value: 0}}, l: {block: math.add, with: {b: 0}, "
                                   "from: {a: [a.out, l.out]}}";
        QTest::newRow("a script") << "a: {block: values.range, with: {from: 1, to: .inf}}, s: {block: script, with: "
                                     "{code: '1 to: 9000000 do: [:i | i]'}, enable: a.out}";
        QTest::newRow("retries") << "e: {block: script, with: {code: '1 / 0'}, retries: 1000000000000}";
    }

    void stopEndsAnyWorkAndRunsTheTeardown()
    {
        QFETCH(QString, steps);
        RunControl control;
        std::jthread stopper;
        Watcher watcher;
        watcher.onProgress = [&](const Progress &) {
            if (!stopper.joinable())
                stopper = std::jthread([&] { control.stop(); });
        };
        const RunResult run = runWatched(steps, control, watcher);
        QVERIFY(run.wasStopped);
        QVERIFY(run.cases[0].verdict >= Verdict::Inconclusive);
        QCOMPARE(run.cases[0].probes[0].count, 1);
        QCOMPARE(run.cases[1].verdict, Verdict::Inconclusive);
    }

    void aBreakpointShowsTheQueuedInput()
    {
        RunControl control;
        control.setBreakpoints({"d.s"});
        QStringList seen;
        Watcher watcher;
        watcher.onProgress = [&](const Progress &progress) {
            if (!progress.isPaused)
                return;
            seen.append(printString(progress.steps[1].queued));
            QCOMPARE(progress.steps[1].activity, StepState::Activity::Paused);
            control.resume();
        };
        QCOMPARE(runWatched(chain, control, watcher).verdict, Verdict::Success);
        QCOMPARE(seen, QStringList({"{a: [1]}", "{a: [2]}"}));
    }

    void singleStepsMoveOneStepEach()
    {
        RunControl control;
        control.pause();
        QString order;
        Watcher watcher;
        watcher.onProgress = [&](const Progress &progress) {
            for (const StepState &step : progress.steps)
                order += step.activity == StepState::Activity::Paused ? step.step : QString();
            if (progress.isPaused)
                control.singleStep();
        };
        QCOMPARE(runWatched(chain, control, watcher).verdict, Verdict::Success);
        QCOMPARE(order, "asasv");
    }

    void stopEndsAPause()
    {
        RunControl control;
        control.pause();
        Watcher watcher;
        watcher.onProgress = [&](const Progress &) { control.stop(); };
        const CaseResult result = runWatched(chain, control, watcher).cases[0];
        QCOMPARE(result.verdict, Verdict::Inconclusive);
        QCOMPARE(result.probes[0].count, 1);
    }

    void aRealDelayIsNeverCutShortByEarlierWork()
    {
        const Suite suite =
            test::suiteOf("diagrams: {d: {steps: {s: {block: script, with: {code: '1 to: 2000000 do: [:i | i]'}}, "
                          "w: {block: flow.delay, with: {seconds: 0.03}, enable: s/done}}, probes: {p: {pin: "
                          "w/duration, type: greater-or-equal, limit: 0.03}}}}");
        QCOMPARE(test::run(suite).verdict, Verdict::Success);
    }
};

PINWATCH_TEST(ControlTest)
#include "control_test.moc"
