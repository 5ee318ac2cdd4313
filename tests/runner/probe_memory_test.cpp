#include "runner/probe_memories.h"
#include "support/running.h"
#include "support/test_registry.h"

using namespace pinwatch;

/// What probes carry from case to case: memories, modes and recordings.
class ProbeMemoryTest : public QObject {
    Q_OBJECT

    using Purpose = RunOptions::Purpose;

    static Suite suiteWith(const QString &probe, const QString &plan, const QString &moreProbes = {})
    {
        return test::suiteOf(fill(R"(
variables: {v: []}
diagrams:
  d: {steps: {s: {block: values.list, with: {values: {var: v}}}}, probes: {p: {pin: s.out, %1}, %3}}
  reset: {steps: {r: {block: probe.reset, with: {probes: '*'}}}}
  on: {steps: {r: {block: probe.set-mode, with: {probes: p, mode: checking}}}}
  off: {steps: {r: {block: probe.set-mode, with: {probes: p, mode: inactive}}}}
plan: [%2])",
                                  probe, plan, moreProbes));
    }

    static QString feed(const QString &values, const QString &keys = {})
    {
        return fill("{case: '%1', diagram: d, variables: {v: [%1]}%2}, ", values, keys);
    }

    static QString letters(const RunResult &run)
    {
        QString all;
        for (const CaseResult &result : run.cases)
            all += verdictName(result.verdict).front();
        return all;
    }

    static QString verdicts(const QString &probe, const QString &plan, const RunOptions &options = {})
    {
        return letters(test::run(suiteWith(probe, plan), options));
    }

private Q_SLOTS:
    void aHalfDoneSequenceIsChargedToTheLastCaseThatRanIt()
    {
        const QString probe = "type: sequence, values: [1, 2, 3]";
        QCOMPARE(verdicts(probe, feed("1") + feed("2") + "{case: other}"), "SFN");
        QCOMPARE(verdicts(probe, feed("1") + "{case: r, diagram: reset}, " + feed("1, 2, 3")), "FNS");
        QCOMPARE(test::run(suiteWith(probe + ", reset: case", feed("1, 2"))).cases[0].probes[0].violationCount, 1);
    }

    void listenersHearOfAmendments()
    {
        struct Heard : RunListener {
            QList<Verdict> verdicts;
            void caseFinished(const CaseResult &result) override { verdicts.append(result.verdict); }
        } heard;
        test::run(suiteWith("type: sequence, values: [1, 2]", feed("1")), {}, {&heard});
        QCOMPARE(heard.verdicts, QList({Verdict::Success, Verdict::Failed}));

        heard.verdicts.clear();
        test::run(suiteWith("type: less", feed("1"), "q: {pin: s.out, type: greater}"),
                  {.modes = {{ProbeMode::Recording}}}, {&heard});
        QCOMPARE(heard.verdicts, QList({Verdict::None, Verdict::Inconclusive}));
    }

    void aRetryStartsFromTheMemoryBeforeTheCase()
    {
        const CaseResult result =
            test::run(suiteWith("type: all-different", feed("1") + feed("2, 1", ", retries: 1"))).cases[1];
        QCOMPARE(result.attempts.size(), 2);
        QCOMPARE(result.probes[0].violationCount, 1);
    }

    void aProbeThatAnEarlierCaseLeftOffIsWarnedOf()
    {
        const auto warned = [](const QString &probe, const QString &plan) {
            QString marks;
            for (const CaseResult &result : test::run(suiteWith(probe, plan)).cases)
                marks += std::ranges::any_of(result.log, &LogEntry::isWarning) ? 'w' : '-';
            return marks;
        };
        const QString less = "type: less, limit: 3";
        const QString offAfter = ", teardown: off";
        QCOMPARE(warned(less, feed("1", offAfter) + feed("9", offAfter) + feed("8")), "-ww");
        const CaseResult repeated = test::run(suiteWith(less, feed("1", offAfter + ", repeat: 2"))).cases[0];
        VERIFY_CONTAINS(repeated.attempts[1].log.value(0).text, "the probe p checked nothing");
        QCOMPARE(warned(less, "{group: g, setup: off, items: [" + feed("9") + "]}, " + feed("8")), "--w");
        QCOMPARE(warned(less, feed("1", offAfter) + feed("2", ", setup: on" + offAfter)), "--");
        QCOMPARE(warned(less, feed("9", ", setup: off") + feed("8", ", setup: off")), "--");
        QCOMPARE(warned(less, "{case: mute, diagram: off}, " + feed("9")), "--");
        QCOMPARE(warned(less + ", mode: inactive", feed("1", ", setup: on" + offAfter) + feed("9")), "--");
    }

    void attemptsBeyondTheListAreCountedAndStillDecide()
    {
        const Suite suite = suiteWith("type: all-different", feed("1", ", repeat: 150"));
        QCOMPARE(test::run(suite).cases[0].attempts.size(), 150);
        const CaseResult result = test::run(suite, {.listsEveryAttempt = false}).cases[0];
        QCOMPARE(result.verdict, Verdict::Failed);
        QCOMPARE(result.attempts.size(), 100);
        QCOMPARE(result.unlistedAttempts.notPassed, 50);
        QCOMPARE(result.unlistedAttempts.passed, 0);
    }

    void aManualMemoryOutlastsTheRun()
    {
        const RunOptions options{.memories = std::make_shared<ProbeMemories>()};
        QCOMPARE(verdicts("type: all-different, reset: manual", feed("1"), options), "S");
        QCOMPARE(verdicts("type: all-different, reset: manual", feed("1"), options), "F");
        options.memories->forget("p");
        QCOMPARE(verdicts("type: all-different, reset: manual", feed("1"), options), "S");
    }

    void memoriesAndSwitchesKeepCasesInOneShard()
    {
        const RunOptions second{.shard = 2, .shardCount = 2};
        QCOMPARE(verdicts("type: increasing", feed("2") + feed("1"), second), "");
        QCOMPARE(verdicts("type: increasing, reset: case", feed("2") + feed("1"), second), "S");
        QCOMPARE(verdicts("type: less, limit: 0, mode: inactive", "{case: on, diagram: on}, " + feed("1"), second), "");
        const RunOptions recording{.modes = {{ProbeMode::Recording}}, .shard = 2, .shardCount = 2};
        QCOMPARE(verdicts("type: less, limit: 0", feed("2") + feed("1"), recording), "");
    }

    void aSwitchLastsToTheEndOfTheRun()
    {
        QCOMPARE(verdicts("type: less, limit: 0, mode: inactive", feed("1") + "{case: on, diagram: on}, " + feed("2")),
                 "NNF");
        QCOMPARE(
            verdicts("type: equal, mode: recording", feed("5") + "{case: on, diagram: on}, " + feed("5.0") + feed("6")),
            "NNSF");
        QCOMPARE(verdicts("type: equal, mode: recording", feed("5, 6") + "{case: on, diagram: on}, " + feed("5")),
                 "NNI");
    }

    void aPlainRunThatOnlyRecordsIsInconclusive()
    {
        QCOMPARE(verdicts("type: in-interval, mode: recording", feed("1") + feed("2")), "II");
        QCOMPARE(verdicts("type: in-interval, mode: recording", feed("1") + feed("2"), {.purpose = Purpose::Review}),
                 "NN");
    }

    void aKnownBadCaseDoesNotHideThatAProbeWasRecording()
    {
        QCOMPARE(verdicts("type: in-interval, mode: recording", feed("1", ", learn: false")), "I");
    }

    void aRecordingSkipsKnownBadCasesAndLearnsFromAllOthers()
    {
        const QString plan = feed("1") + feed("99", ", learn: false") + feed("3");
        Suite suite = suiteWith("type: in-interval, margin: 0", plan);
        const RunResult run = test::run(suite, {.purpose = Purpose::Record, .jobs = 2});
        QCOMPARE(run.lessons.size(), 1);
        QVERIFY(applyLesson(suite, test::catalog(), run.lessons[0]));
        QCOMPARE(letters(test::run(suite)), "SFS");
    }

    void aRecordingLeavesTypedLimitsAndGuardsChecking()
    {
        const QString others = "typed: {pin: s.out, type: less, limit: 5}, blank: {pin: s.out, type: greater}, "
                               "guard: {pin: s.out, type: less, limit: 9, guard: true, learned: {values: 1}}";
        const auto modes = [&](const QStringList &selectors) {
            QStringList all;
            const RunResult run = test::run(suiteWith("type: in-interval", feed("1"), others),
                                            {.purpose = Purpose::Record, .recordSelectors = selectors});
            for (const ProbeResult &probe : run.cases[0].probes)
                all.append(probeModeName(probe.mode));
            return all.join(' ');
        };
        QCOMPARE(modes({}), "recording checking recording checking");
        QCOMPARE(modes({"typed"}), "inactive recording inactive checking");
        QCOMPARE(modes({"*"}), "recording recording recording checking");
    }

    void anAnalysisIsJudgedAgainOnTheEarlierSignals()
    {
        const auto limitedTo = [](const QString &values, int limit) {
            return suiteWith(
                "type: collect",
                fill("{case: c, diagram: d, variables: {v: [%1]}, analysis: [{kind: calculation, expression: p < %2}]}",
                     values, limit));
        };
        const auto earlier = std::make_shared<RunResult>(test::run(limitedTo("7", 5), {.keep = KeptSamples::Samples}));
        QCOMPARE(earlier->verdict, Verdict::Failed);
        // Were the diagram run, it would give 99.
        QCOMPARE(test::run(limitedTo("99", 8), {.earlier = earlier}).verdict, Verdict::Success);
    }

    void aProbeStepLearnsLikeOneOnAPin()
    {
        const QString analysis = ", analysis: [{kind: episode, steps: [{kind: probe, signal: p, type: equal}]}]";
        Suite suite = suiteWith("type: collect", feed("4, 4", analysis));
        QVERIFY(applyLesson(suite, test::catalog(), test::run(suite, {.purpose = Purpose::Record}).lessons.value(0)));
        QCOMPARE(test::run(suite).verdict, Verdict::Success);
        const RunResult unlearnable =
            test::run(suiteWith("type: collect", feed("4, 5", analysis)), {.purpose = Purpose::Record});
        QCOMPARE(unlearnable.cases[0].analysis[0].steps[0].outcome.verdict, Verdict::Inconclusive);
    }

    void aProbeThatABlockSwitchesOnIsRecordedFromThere()
    {
        const RunResult run =
            test::run(suiteWith("type: equal, mode: inactive", feed("1") + "{case: on, diagram: on}, " + feed("2")),
                      {.purpose = Purpose::Record});
        QCOMPARE(run.lessons.value(0).after["value"], Value(2));
        QCOMPARE(run.lessons.value(0).after["mode"], Value("inactive"));
    }
};

PINWATCH_TEST(ProbeMemoryTest)
#include "probe_memory_test.moc"
