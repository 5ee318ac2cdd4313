#include "runner/overrides.h"
#include "support/full_disk.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

using namespace pinwatch;

class PlanTest : public QObject {
    Q_OBJECT

    static Suite withPlan(const QString &plan)
    {
        return test::suiteOf(R"(
variables: {x: 1, label: ''}
diagrams:
  ok: {steps: {v: {block: verdict.set, with: {verdict: SUCCESS}}}}
  bad: {steps: {v: {block: verdict.set, with: {verdict: FAILED}}}}
  broken: {steps: {v: {block: verdict.set, with: {verdict: ERROR, text: broken}}}}
  slow: {steps: {w: {block: flow.delay, with: {seconds: 100}}}}
  scan: {outputs: {x: v.out}, steps: {v: {block: values.constant, with: {value: 42}}}}
  fitted: {outputs: {absent: no.out, needed: yes.out, rows: list.out}, steps: {
    no: {block: values.constant, with: {value: false}}, yes: {block: values.constant, with: {value: true}},
    list: {block: values.constant, with: {value: [{x: 9}]}}}}
  mute: {outputs: {x: v.out}, steps: {v: {block: values.list, with: {values: []}}}}
  selftest: {steps: {v: {block: values.list, with: {values: []}}}, probes: {alive: {pin: v.out, type: any-value}}}
  show: {steps: {v: {block: values.constant, with: {value: {var: x}}}}, probes: {small: {pin: v.out, type: less, limit: 5}}}
  hot: {steps: {v: {block: values.list, with: {values: [99, 1]}}}, probes: {heat: {pin: v.out, type: less, limit: 80, guard: true}}}
  off:
    steps:
      first: {block: verdict.set, with: {verdict: {var: label}}}
      v: {block: values.constant, with: {value: 0}, enable: first/done}
    probes: {off: {pin: v.out, type: any-value}}
plan: [)" + plan + ']');
    }

    /// Each case with the first letter of its verdict.
    static QString verdicts(const QString &plan, const RunOptions &options = {})
    {
        QStringList all;
        for (const CaseResult &result : test::run(withPlan(plan), options).cases)
            all.append(result.name + ':' + verdictName(result.verdict).front());
        return all.join(' ');
    }

    static CaseResult first(const QString &plan, const RunOptions &options = {})
    {
        return test::run(withPlan(plan), options).cases.first();
    }

private Q_SLOTS:
    void withoutAPlanEveryUnusedDiagramIsACase()
    {
        const RunResult run =
            test::run(test::suiteOf("diagrams: {a: {steps: {s: {block: diagram, with: {name: b}}}}, b: {}, c: {}}"));
        QCOMPARE(run.info.caseNames, QStringList({"a", "c"}));
        QCOMPARE(run.verdict, Verdict::None);
    }

    void innerVariablesHideOuterOnesAndOverridesHideAll()
    {
        const QString plan = "{group: g, variables: {x: 9}, items: [{case: a, diagram: show}, {case: b, diagram: show, "
                             "variables: {x: 2}}]}, {case: c, diagram: show}";
        QCOMPARE(verdicts(plan), "a:F b:S c:S");
        QCOMPARE(verdicts(plan, {.overrides = {{"x", 7}}}), "a:F b:F c:F");
    }

    void overridesAreCheckedAndTypedLikeTheirVariable()
    {
        const Suite suite = withPlan("{case: c, each: [{row: 1}]}");
        QCOMPARE(overrideFromText(suite, "label", "0012"), Value("0012"));
        QCOMPARE(overrideFromText(suite, "x", "0012"), Value(12));
        VERIFY_CONTAINS(test::errorOf([&] { overrideFromText(suite, "lable", "1"); }), "did you mean \"label\"");
        VERIFY_CONTAINS(test::errorOf([&] { overrideFromText(suite, "row", "1"); }), "rows");
    }

    void rowsNameTheirCases()
    {
        QCOMPARE(verdicts("{case: c, diagram: show, each: [{x: 1}, {x: 9, id: high}]}"), "c [1]:S c [high]:F");
        QCOMPARE(verdicts("{group: g, each: [{x: 1}, {x: 9}], items: [{case: c, diagram: show}]}"), "c [1]:S c [2]:F");
        QCOMPARE(verdicts("{case: c, diagram: ok, each: []}, {group: g, each: [], items: [{case: d}]}"), "c:E g:E");
    }

    void filesAreRowsInNameOrderWhateverTheFolderIsCalled()
    {
        const test::ScratchFolder folder;
        for (const char *name : {"[x]/b/1.csv", "[x]/a/1.csv", "[x]/a/B.csv", "[x]/a/a.txt"})
            folder.write(name, "");
        const RunOptions options{.suitePath = folder.path("[x]/suite")};
        QCOMPARE(verdicts("{case: c, each: {files: a/*.csv, as: f}, tags: [{var: f}]}", options),
                 "c [1.csv]:N c [B.csv]:N");
        QCOMPARE(verdicts("{case: c, each: {files: '**/1.csv', as: f}, tags: [{var: f}]}", options),
                 "c [a/1.csv]:N c [b/1.csv]:N");
        VERIFY_CONTAINS(first("{case: c, each: {files: none/*.csv, as: f}}", options).message, "no file matches");
    }

    void aSetupHandsOnVariablesOrStopsTheBody()
    {
        QCOMPARE(first("{case: c, setup: scan, diagram: show}").probes[0].last, Value(42));
        QCOMPARE(verdicts("{group: g, setup: scan, items: [{case: c, diagram: show}]}, {case: d, diagram: show}"),
                 "g (setup):N c:F d:S");
        VERIFY_CONTAINS(first("{case: c, setup: mute, diagram: show}").message, "wrote no value to its output \"x\"");
        QCOMPARE(first("{case: c, setup: bad, diagram: show}").probes[0].count, 0);
        QCOMPARE(first("{case: c, setup: selftest, diagram: show}").probes[1].count, 0);
    }

    void whatASetupFindsOverrulesWhatWasDeclared()
    {
        const auto inGroup = [](const char *items, const RunOptions &options = {}) {
            return verdicts(
                fill("{group: g, setup: fitted, variables: {absent: true, needed: false, rows: [{x: 1}]}, items: [%1]}",
                     items),
                options);
        };
        const char *const skippable = "{case: c, diagram: bad, skip: {var: absent}}";
        QCOMPARE(inGroup(skippable), "g (setup):N c:F");
        QCOMPARE(inGroup(skippable, {.overrides = {{"absent", true}}}), "g (setup):N c:N");
        QCOMPARE(inGroup("{case: a}, {group: h, setup: bad, skip: {var: absent}, items: [{case: c, diagram: ok}]}"),
                 "g (setup):N a:N h (setup):F c:I");
        QCOMPARE(inGroup("{group: h, setup: bad, skip: {var: needed}, items: [{case: c}]}"),
                 "g (setup):N h (setup):N c:N");
        QCOMPARE(inGroup("{case: c, diagram: bad, variables: {must: {var: needed}}, required: {var: must}}, {case: d, "
                         "diagram: ok}"),
                 "g (setup):N c:F d:I");
        QCOMPARE(inGroup("{case: c, diagram: show, each: {var: rows}}"), "g (setup):N c:E");
    }

    void theTeardownRunsWhateverHappened()
    {
        for (const char *keys : {"setup: broken, diagram: ok", "diagram: broken", "diagram: hot",
                                 "diagram: slow, timeout: 1, clock: simulated"}) {
            const CaseResult result = first(fill("{case: c, teardown: off, variables: {label: ERROR}, %1}", keys));
            QCOMPARE(result.verdict, Verdict::Error);
            QCOMPARE(result.probes.last().count, 1);
        }
        QCOMPARE(first("{case: c, teardown: slow, clock: simulated}").message, "the teardown timed out after 60 s");
    }

    void aTeardownRunsWithoutWhatTheSetupNeverFound()
    {
        const Suite suite = test::suiteOf(R"(
diagrams:
  scan: {outputs: {serial: v.out}, steps: {v: {block: script, with: {code: '1 / 0'}}}}
  off:
    inputs: [serial]
    steps:
      wait: {block: flow.delay, with: {seconds: 0}, timeout: {var: serial}}
      power: {block: values.constant, with: {value: 0}, enable: wait/done}
    probes: {off: {pin: power.out, type: any-value}}
plan: [{case: c, setup: scan, teardown: off}])");
        QCOMPARE(test::run(suite).cases[0].probes[0].count, 1);
    }

    void aGroupIsTornDownThoughItsOptionsAreWrong()
    {
        const CaseResult result = test::run(withPlan("{group: g, teardown: off, teardown-timeout: {var: label}, "
                                                     "variables: {label: NONE}, items: [{case: c, diagram: ok}]}"))
                                      .cases.last();
        QCOMPARE(result.verdict, Verdict::Error);
        VERIFY_CONTAINS(result.message, "\"teardown-timeout\" must be a number");
        QCOMPARE(result.probes.last().count, 1);
    }

    void aTeardownGoesOnWhenSamplesCannotBeKept()
    {
        const auto fullDisk = test::fullDiskForSamples();
        const Suite suite = test::suiteOf(R"(
diagrams:
  off:
    steps: {ramp: {block: values.range, with: {from: 1, to: 5000}}, power: {block: values.constant, with: {value: 0}, enable: ramp/done}}
    probes: {ramp: {pin: ramp.out, type: any-value}, off: {pin: power.out, type: any-value}}
plan: [{case: c, teardown: off}])");
        const CaseResult result = test::run(suite, {.keep = KeptSamples::Samples}).cases[0];
        QCOMPARE(result.verdict, Verdict::Error);
        VERIFY_CONTAINS(result.message, "cannot keep samples");
        QCOMPARE(result.probes[1].count, 1);
    }

    void aProbeThatTheSetupSharesFollowsTheSetupsVariables()
    {
        const Suite suite = test::suiteOf(R"(
variables: {top: 100}
diagrams:
  measure: {steps: {v: {block: values.constant, with: {value: 50}}}, probes: {p: {pin: v.out, type: less, limit: {var: top}}}}
  find: {outputs: {top: k.out}, steps: {m: {block: diagram, with: {name: measure}}, k: {block: values.constant, with: {value: 10}}}}
plan: [{case: c, setup: find, diagram: measure}])");
        QCOMPARE(test::run(suite).cases[0].probes[0].violationCount, 1);
    }

    void filtersDropNothingThatTheyCannotJudge()
    {
        QCOMPARE(verdicts("{case: c, diagram: bad, tags: [{var: t}], each: [{t: a}, {t: b}]}", {.tags = {"b"}}),
                 "c [2]:F");
        QCOMPARE(verdicts("{case: c, each: []}, {case: d, each: [{t: a}]}", {.casePatterns = {"* [*"}}), "c:E d [1]:N");
    }

    void aGroupIsTornDownIfAnythingInItBegan()
    {
        QCOMPARE(verdicts("{group: g, setup: bad, teardown: ok, items: [{case: c, diagram: ok}]}"),
                 "g (setup):F c:I g (teardown):S");
        QCOMPARE(verdicts("{group: g, teardown: ok, items: [{case: c, diagram: hot}, {case: d}]}, {group: h, teardown: "
                          "ok, items: [{case: e}]}"),
                 "c:F d:I g (teardown):S e:I h (teardown):I");
        QCOMPARE(verdicts("{group: g, setup: bad, teardown: bad, skip: true, items: [{case: c}]}"),
                 "g (setup):N c:N g (teardown):N");
    }

    void aRequiredItemEndsItsGroupOnly()
    {
        QCOMPARE(verdicts("{group: g, items: [{group: h, required: true, items: [{case: a, diagram: bad}, {case: b, "
                          "diagram: ok}]}, "
                          "{case: c, diagram: ok}, {case: s, skip: true}]}, {case: d, diagram: ok}"),
                 "a:F b:S c:I s:N d:S");
    }

    void aGuardEndsTheCaseAtOnceAndIsNotRetried()
    {
        const CaseResult result = first("{case: c, diagram: hot, retries: 3}");
        QCOMPARE(result.probes[0].count, 1);
        QVERIFY(result.attempts.isEmpty());
    }

    void groupsGiveDefaults()
    {
        const RunResult run = test::run(withPlan("{group: g, retries: 2, tags: [a], items: [{case: c, diagram: bad, "
                                                 "tags: [b]}, {case: d, diagram: bad, retries: 0, repeat: 2}]}"));
        QCOMPARE(run.cases[0].attempts.size(), 3);
        QCOMPARE(run.cases[0].tags, QStringList({"a", "b"}));
        QCOMPARE(run.cases[1].attempts.size(), 2);
    }

    void casesAreChosenByNameGroupAndTag()
    {
        const QString plan = "{group: g, setup: ok, items: [{case: a, tags: [quick]}, {case: b}]}, {case: 'c [x]'}";
        QCOMPARE(verdicts(plan, {.casePatterns = {"c [?]"}}), "c [x]:N");
        QCOMPARE(verdicts(plan, {.casePatterns = {"g"}}), "g (setup):S a:N b:N");
        QCOMPARE(verdicts(plan, {.tags = {"quick"}}), "g (setup):S a:N");
        VERIFY_CONTAINS(test::errorOf([&] {
                            verdicts(plan, {.casePatterns = {"a", "z*"}});
                        }),
                        "no case matches \"z*\"");
        VERIFY_CONTAINS(test::errorOf([&] { verdicts(plan, {.tags = {"quik"}}); }), "did you mean \"quick\"");
    }

    void jobsAndShardsGiveThePlainVerdicts()
    {
        const QString plan = "{case: a, diagram: show, each: [{x: 1}, {x: 9}, {x: 2}]}, {group: g, setup: scan, items: "
                             "[{case: b, diagram: show}]}, "
                             "{group: h, items: [{case: c, diagram: bad, required: true}, {case: d, diagram: ok}]}, "
                             "{case: e, diagram: hot}, {case: f, diagram: ok}";
        const QString plain = verdicts(plan);
        QCOMPARE(verdicts(plan, {.jobs = 4}), plain);
        QCOMPARE(verdicts(plan, {.shard = 1, .shardCount = 3}), "a [1]:S g (setup):N b:F");
        QCOMPARE(verdicts(plan, {.shard = 2, .shardCount = 3}), "a [2]:F c:F d:I");
        QCOMPARE(verdicts(plan, {.shard = 3, .shardCount = 3}), "a [3]:S e:F f:I");
    }
};

PINWATCH_TEST(PlanTest)
#include "plan_test.moc"
