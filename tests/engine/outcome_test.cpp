#include "core/machine_fault.h"
#include "core/message_of.h"
#include "support/running.h"
#include "support/test_registry.h"

using namespace pinwatch;
using test::runDiagram;
using test::valuesAt;

/// How firings end: errors, timeouts, retries, cancelling and expectations.
class OutcomeTest : public QObject {
    Q_OBJECT

    /// The case's verdict, and whether the step `s` with these options wrote `done`.
    static QString endOf(const QString &step, const QString &others = {}, const QString &inner = {})
    {
        const QString yaml =
            "diagrams: {inner: {steps: {%3}}, d: {steps: {s: {%1}, %2}, probes: {p: {pin: s/done, type: collect}}}}\n"
            "plan: [{case: c, diagram: d, clock: simulated}]";
        const CaseResult result = test::run(test::suiteOf(fill(yaml, step, others, inner))).cases.first();
        return verdictName(result.verdict) + (result.probes.first().count > 0 ? " done" : "");
    }

    static QString verdict(const QString &which, const QString &options = {})
    {
        return fill("block: verdict.set, with: {verdict: %1, text: why}%2", which, options);
    }

    const QString m_handler = "h: {block: script, with: {code: in}, from: {in: s/error}}";
    const QString m_inner = "block: diagram, with: {name: inner}";

private Q_SLOTS:
    void anErrorEndsTheCaseUnlessHandledOrExpected()
    {
        QCOMPARE(endOf(verdict("ERROR")), "ERROR");
        QCOMPARE(endOf(verdict("FAILED")), "FAILED done");
        QCOMPARE(endOf(verdict("ERROR"), m_handler), "NONE");
        QCOMPARE(endOf(verdict("ERROR", ", expect: {verdict: ERROR, message: 'w*'}")), "SUCCESS done");
        QCOMPARE(endOf(verdict("ERROR", ", expect: {verdict: ERROR, message: other}")), "FAILED");
        QCOMPARE(endOf(verdict("SUCCESS", ", expect: {verdict: FAILED}")), "FAILED done");
        QCOMPARE(endOf(verdict("ERROR", ", skip: true")), "NONE done");
    }

    void aFaultOfTheMachineIsNeitherHandledNorExpected()
    {
        const auto failing = [](const QString &text) {
            return fill("block: verdict.set, with: {verdict: ERROR, text: '%1'}", text);
        };
        const QString expected = ", expect: {verdict: ERROR}";
        const QString fullDisk = failing("a.mf4: " + MachineFault("no room in %1", "/scratch").message());
        QCOMPARE(endOf(fullDisk, m_handler), "ERROR");
        QCOMPARE(endOf(fullDisk + expected), "ERROR");
        QCOMPARE(endOf(m_inner + expected, {}, "x: {" + fullDisk + '}'), "ERROR");
        QCOMPARE(endOf(failing(messageOf(std::bad_alloc())) + expected), "ERROR");
        QCOMPARE(endOf(failing("the board says: out of memory") + expected), "SUCCESS done");
    }

    void aFailedStepEndsTheCaseIfItSaysSo()
    {
        const QString stopping = verdict("FAILED", ", on-fail: stop");
        QCOMPARE(endOf(stopping), "FAILED");
        QCOMPARE(endOf(verdict("SUCCESS", ", on-fail: stop")), "SUCCESS done");
        QCOMPARE(endOf(stopping + ", expect: {verdict: FAILED}"), "SUCCESS done");
        QCOMPARE(endOf(verdict("SUCCESS", ", on-fail: stop, expect: {verdict: FAILED}")), "FAILED");
        QCOMPARE(endOf(m_inner, {}, "i: {" + stopping + '}'), "FAILED");
        QCOMPARE(endOf(m_inner + ", expect: {verdict: FAILED}", {}, "i: {" + stopping + '}'), "SUCCESS done");
    }

    void anOptionThatMakesNoSenseIsAnErrorWhateverTheOthersAre()
    {
        for (const char *others : {"", "retries: 1,", "retries: 2, timeout: 1, buffered: true,", "skip: true,"}) {
            for (const char *expect :
                 {"verdict: {var: typo}", "verdict: NONE, text: {var: empty}", "verdict: [{var: typo}]"}) {
                const RunResult run = test::run(test::suiteOf(fill(R"(
variables: {typo: FAILD, empty: null}
diagrams:
  d: {steps: {s: {block: values.constant, with: {value: 1}, %1 expect: {%2}}, %3}}
  off: {steps: {s: {block: values.constant, with: {value: 1}}}, probes: {p: {pin: s.out, type: any-value}}}
plan: [{case: c, diagram: d, teardown: off}])",
                                                                   others, expect, m_handler)));
                QCOMPARE(run.verdict, Verdict::Error);
                VERIFY_CONTAINS(run.cases[0].message, "the expected");
                QCOMPARE(run.cases[0].probes[0].count, 1);
            }
        }
    }

    void aMisspeltVerdictIsFoundBeforeTheRun()
    {
        for (const char *more : {"", ", text: {var: wanted}"}) {
            const QString yaml = fill("pinwatch: 1\nvariables: {wanted: a}\ndiagrams: {d: {steps: {s: {block: "
                                      "values.constant, with: {value: 1}, expect: {verdict: FAILD%1}}}}}",
                                      more);
            const Diagnostics found = parseSuite(yaml.toUtf8(), "test", test::catalog()).diagnostics;
            QCOMPARE(found.size(), 1);
            QVERIFY(found[0].severity == Severity::Error);
            VERIFY_CONTAINS(found[0].message, "did you mean \"FAILED\"");
        }
    }

    void aProbeOnTheErrorPinDoesNotHandleIt()
    {
        QCOMPARE(valuesAt("s/error", "s: {" + verdict("ERROR") + '}'), "ERROR: why");
    }

    void timeBoundsAloneHideNothing()
    {
        QCOMPARE(endOf(verdict("FAILED", ", expect: {max-time: 9}")), "FAILED done");
        QCOMPARE(endOf(verdict("ERROR", ", expect: {max-time: 9}")), "ERROR");
        QCOMPARE(endOf("block: flow.delay, with: {seconds: 2}, expect: {min-time: 2, max-time: 2}"), "SUCCESS done");
    }

    void timeoutsStrikeOnlyWhenTheTimeIsUp()
    {
        QCOMPARE(endOf("block: flow.delay, with: {seconds: 2}, timeout: 2"), "NONE done");
        QCOMPARE(endOf("block: flow.delay, with: {seconds: 3}, timeout: 2"), "ERROR");
        QCOMPARE(endOf("block: flow.delay, with: {seconds: 3}, timeout: 2, on-timeout: FAILED"), "FAILED done");
        QCOMPARE(endOf(m_inner + ", timeout: 2", {}, "w: {block: flow.delay, with: {seconds: 3}}"), "ERROR");
        QCOMPARE(endOf(m_inner, {}, "w: {block: flow.delay, with: {seconds: 3}, timeout: 2, on-timeout: INCONCLUSIVE}"),
                 "INCONCLUSIVE done");
    }

    void busyWorkTimesOutInRealTime()
    {
        QCOMPARE(valuesAt("s.out", "s: {block: script, with: {code: '[true] whileTrue: [1]'}, timeout: 0.001}"),
                 "ERROR: timed out after 0.001 s");
        const QString loop = "a: {block: values.constant, with: {value: 0}}, l: {block: math.add, with: {b: 1}, from: "
                             "{a: [a.out, l.out]}}";
        QCOMPARE(endOf(m_inner + ", timeout: 0.01", {}, loop), "ERROR");
        QCOMPARE(test::run(test::suiteOf("diagrams: {d: {steps: {" + loop +
                                         "}}}\nplan: [{case: c, diagram: d, clock: simulated, timeout: 0.01}]"))
                     .cases[0]
                     .message,
                 "the case timed out after 0.01 s");
    }

    void retriesRepeatAfterAnError()
    {
        const QString step = "s: {block: script, with: {code: 'state := (state ifNil: [0]) + 1. state < 3 ifTrue: "
                             "[self error: ''no'']. state'}, retries: %1}";
        QCOMPARE(valuesAt("s.out", fill(step, 2)), "[3]");
        QCOMPARE(valuesAt("s.out", fill(step, 1)), "ERROR: no");
        QCOMPARE(
            valuesAt("s/duration", "s: {block: flow.delay, with: {seconds: 9}, timeout: 2, retries: 2}, " + m_handler),
            "[6.0]");
    }

    void bufferedOutputsWaitForTheEndAndAreDroppedOnError()
    {
        const QString steps = "s: {block: values.list, with: {values: [1, 2], times: [0, 5]}, buffered: true}, t: "
                              "{block: values.list, with: {values: [9], times: [3]}}, "
                              "m: {block: script, with: {code: in}, from: {in: [s.out, t.out]}}";
        QCOMPARE(valuesAt("m.out", steps), "[9, 1, 2]");
        const Suite suite = test::suiteOf(
            "diagrams: {inner: {outputs: {y: a.out}, steps: {a: {block: values.list, with: {values: [1]}}, e: {" +
            verdict("ERROR", ", enable: a/done") + "}}}, d: {steps: {s: {" + m_inner + ", buffered: true}, " +
            m_handler + "}, probes: {p: {pin: s.y, type: max-count, count: 0}}}}");
        QCOMPARE(test::run(suite).verdict, Verdict::Success);
    }

    void cancelEndsTheFiringAndWritesDone()
    {
        QCOMPARE(valuesAt("s/duration", "s: {block: flow.delay, with: {seconds: 9}, timeout: 5, cancel: w/done}, w: "
                                        "{block: flow.delay, with: {seconds: 2}}"),
                 "[2.0]");
        QCOMPARE(endOf("block: flow.delay, with: {seconds: 9}, cancel: w/done",
                       "w: {block: flow.delay, with: {seconds: 2}}"),
                 "NONE done");
        QCOMPARE(endOf("block: flow.delay, with: {seconds: 9}, background: true",
                       "w: {block: flow.delay, with: {seconds: 2}}"),
                 "NONE");
    }

    void aFailureInsideIsNeverLost()
    {
        const QString failsThenWaits = "f: {" + verdict("FAILED") + "}, w: {block: flow.delay, with: {seconds: 9}}";
        const QString failsThenErrs = "f: {" + verdict("FAILED") + "}, e: {" + verdict("ERROR") + '}';
        const QString shortWait = "w: {block: flow.delay, with: {seconds: 1}}";
        QCOMPARE(endOf(m_inner + ", background: true", shortWait, failsThenWaits), "FAILED");
        QCOMPARE(endOf(m_inner + ", cancel: w/done", shortWait, failsThenWaits), "FAILED done");
        QCOMPARE(endOf(m_inner + ", timeout: 1, on-timeout: NONE", {}, failsThenWaits), "FAILED done");
        QCOMPARE(endOf(m_inner, m_handler, failsThenErrs), "FAILED");
        QCOMPARE(endOf(m_inner + ", expect: {verdict: ERROR, message: why}", {}, failsThenErrs), "FAILED done");
    }

    void anUnmetExpectationInsideCountsOutside()
    {
        QCOMPARE(endOf(m_inner + ", expect: {verdict: FAILED}", {}, "f: {" + verdict("FAILED") + '}'), "SUCCESS done");
        QCOMPARE(endOf(m_inner + ", expect: {verdict: FAILED}", {},
                       "f: {" + verdict("NONE", ", expect: {verdict: SUCCESS}") + '}'),
                 "FAILED done");
    }

    void aStepCannotHandleItsOwnError() { QCOMPARE(endOf(verdict("ERROR", ", cancel: s/error")), "ERROR"); }

    void anExpectationThatIsNilIsAnError()
    {
        const QString step = verdict("FAILED", ", expect: {verdict: {var: none}, text: '*'}");
        QCOMPARE(
            test::run(test::suiteOf("variables: {none: null}\ndiagrams: {d: {steps: {s: {" + step + "}}}}")).verdict,
            Verdict::Error);
    }

    void anUndecidedOutcomeInsideIsNotLostEither()
    {
        QCOMPARE(endOf(m_inner, m_handler, "f: {" + verdict("INCONCLUSIVE") + "}, e: {" + verdict("ERROR") + '}'),
                 "INCONCLUSIVE");
    }

    void aSimulatedWatchdogGivesAProgramTimeToAnswer()
    {
        if (qEnvironmentVariableIsSet("TSAN_OPTIONS"))
            QSKIP("ThreadSanitizer 16 aborts in the clone() with which QProcess starts a program");
        QCOMPARE(endOf("block: process.run, with: {program: 'false'}, cancel: w/done",
                       "w: {block: flow.delay, with: {seconds: 30}, background: true}"),
                 "FAILED done");
    }

    void aCheckThatJudgesNothingCannotPass()
    {
        const QString check =
            "none: {block: values.list, with: {values: []}}, c: {block: verdict.check, from: {condition: none.out}%1}";
        const QString passes = verdict("SUCCESS");
        QCOMPARE(endOf(passes, fill(check, "")), "INCONCLUSIVE done");
        QCOMPARE(endOf(passes, fill(check, ", with: {optional: true}")), "SUCCESS done");
        QCOMPARE(endOf(passes, fill(check, ", skip: true")), "SUCCESS done");

        const QString holds = "c: {block: verdict.check, with: {condition: true}}";
        QCOMPARE(endOf(m_inner, {}, holds), "SUCCESS done");
        QCOMPARE(endOf(m_inner, {}, fill(check, "")), "INCONCLUSIVE done");
        QCOMPARE(endOf(m_inner + ", enable: none.out", "none: {block: values.list, with: {values: []}}", holds),
                 "INCONCLUSIVE");
        QCOMPARE(endOf(m_inner + ", skip: true", {}, holds), "NONE done");
        // Nothing measures again, so the condition is left false.
        QCOMPARE(endOf("block: flow.poll-until, with: {condition: false, within: 9, interval: 1}"),
                 "INCONCLUSIVE done");
    }

    void looseEndsInsideAreWarnedOfOnce()
    {
        const Suite suite = test::suiteOf(R"(diagrams:
  inner: {steps: {one: {block: values.list, with: {values: [1]}}, none: {block: values.list, with: {values: []}},
                  sum: {block: math.add, from: {a: one.out, b: none.out}, expect: {verdict: NONE}}}}
  d: {steps: {twice: {block: values.list, with: {values: [1, 2]}}, s: {block: diagram, with: {name: inner}, enable: twice.out}}})");
        const QList<LogEntry> log = test::run(suite).cases[0].log;
        QCOMPARE(log.size(), 2);
        QCOMPARE(log[0].text, "the diagram ended with 1 unused at the input \"a\" of sum");
        QCOMPARE(log[1].text, "sum never fired, so what it expects was not judged");
    }

    void probesAreNotRevalued()
    {
        const CaseResult result = runDiagram("s: {block: values.list, with: {values: [9]}, expect: {verdict: NONE}}",
                                             "p: {pin: s.out, type: less, limit: 1}");
        QCOMPARE(result.verdict, Verdict::Failed);
        QCOMPARE(result.steps.first().revaluedFrom, Verdict::None);
    }
};

PINWATCH_TEST(OutcomeTest)
#include "outcome_test.moc"
