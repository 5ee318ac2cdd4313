#include "core/value_order.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <filesystem>
#include <random>

using namespace pinwatch;
using namespace pinwatch::test;

class SuggestTest : public QObject {
    Q_OBJECT

    /// A press's stroke. The oil follows the room, which differs from day to day.
    struct Stroke {
        int rows = 0; ///< If 0, about 200
        double dent = 0;
        double oilExcess = 0;
        bool isRoomFrozen = false;
        bool hasHole = false;
        double forceScale = 1;
        QString head = "time (s),force (kN),room (°C),oil (°C),spare";
    };

    void write(const QString &name, const Stroke &stroke)
    {
        const auto noise = [&] { return double(m_random() % 2001) / 1000 - 1; };
        const int rows = stroke.rows > 0 ? stroke.rows : int(200 + 20 * noise());
        const double room = 20 + 5 * noise();
        QString text = stroke.head + '\n';
        for (int row = 0; row < rows; ++row) {
            const double part = double(row) / (rows - 1);
            if (stroke.hasHole && part > 0.35 && part < 0.65)
                continue;
            const double force = 50 * std::sin(3.14 * part) + noise() - (part > 0.4 && part < 0.6 ? stroke.dent : 0);
            text += fill("%1,%2,%3,%4,0\n", row / 100.0, force * stroke.forceScale,
                         room + (stroke.isRoomFrozen ? 0 : noise() / 10), 2 * room + stroke.oilExcess + noise() / 10);
        }
        m_folder->write(name, text.toUtf8());
    }

    Called call(const QStringList &words) const { return callProgram(words, m_folder->path()); }
    Called suggest(const QStringList &more = {}) const
    {
        return call(QStringList{"suggest", "good", "--output", "s.pinwatch.yaml"} + more);
    }
    Suite suite() const { return *loadSuite(m_folder->path("s.pinwatch.yaml"), catalog()).suite; }

    RunResult runOn(Suite suite, const QString &pattern, RunOptions options = {}) const
    {
        suite.plan.first().options.set("each", Dictionary{{"files", pattern}, {"as", "log"}});
        options.suitePath = m_folder->path("s.pinwatch.yaml");
        return run(suite, options);
    }

    /// The verdict and the probes that failed.
    QString judge(const Stroke &stroke)
    {
        write("today.csv", stroke);
        const CaseResult result = runOn(suite(), "today.csv").cases.first();
        QStringList words{verdictName(result.verdict)};
        for (const ProbeResult &probe : result.probes) {
            if (probe.verdict == Verdict::Failed)
                words.append(probe.name);
        }
        return words.join(' ');
    }

    static RunOptions recording(bool widen = false)
    {
        RunOptions options;
        options.purpose = RunOptions::Purpose::Record;
        options.widen = widen;
        return options;
    }

    std::mt19937 m_random;
    std::unique_ptr<ScratchFolder> m_folder;

private Q_SLOTS:
    void init()
    {
        m_random.seed(1);
        m_folder = std::make_unique<ScratchFolder>();
        for (int run = 0; run < 10; ++run)
            write(fill("good/%1.csv", run), {});
    }

    void eachKindOfFaultIsCaughtByItsCheck()
    {
        const Called called = suggest();
        QCOMPARE(called.exitCode, 0);
        QVERIFY2(called.output.contains("10 of 10 runs would pass") && called.output.contains("spare is always 0"),
                 qPrintable(called.output));
        QVERIFY(loadSuite(m_folder->path("s.pinwatch.yaml"), catalog()).diagnostics.isEmpty());
        QCOMPARE(runOn(suite(), "good/*.csv", {.isStrict = true}).verdict, Verdict::Success);
        QCOMPARE(judge({}), "SUCCESS");
        QCOMPARE(judge({.dent = 8}), "FAILED force_curve");
        QVERIFY(judge({.hasHole = true}).startsWith("FAILED pause"));
        QCOMPARE(judge({.rows = 90}), "FAILED duration");
        QCOMPARE(judge({.oilExcess = 1}), "FAILED oil_with_room");
        QCOMPARE(judge({.isRoomFrozen = true}), "FAILED room_changes");
        QCOMPARE(judge({.head = "time (s),force (kN),room (°C),water (°C),spare"}), "ERROR");
        QCOMPARE(judge({.forceScale = 1000, .head = "time (s),force (N),room (°C),oil (°C),spare"}), "SUCCESS");
        QCOMPARE(judge({.head = "time (s),force (N),room (°C),oil (°C),spare"}), "FAILED force_curve");
    }

    void recordLearnsTheSameLimits()
    {
        QCOMPARE(suggest().exitCode, 0);
        const RunResult recorded = runOn(suite(), "good/*.csv", recording());
        QCOMPARE(recorded.lessons.size(), 9);
        for (const Lesson &lesson : recorded.lessons) {
            QCOMPARE(lesson.failure, "");
            for (const QString &name : lesson.parameters + QStringList{"unit", "learned"}) {
                const Value &before = lesson.before[name];
                const Value &after = lesson.after[name];
                // Alone, each end of a range is rounded to its own interval's digits.
                const bool isClose = std::abs(after.toDouble() - before.toDouble()) < 0.05;
                QVERIFY2(
                    equal(before, after) || (isClose && lesson.name.endsWith("range")),
                    qPrintable(fill("%1 %2: %3, then %4", lesson.name, name, briefText(before), briefText(after))));
            }
        }
    }

    void oneMoreRunCanWidenButNotReplace()
    {
        QCOMPARE(suggest().exitCode, 0);
        write("more.csv", {.rows = 90, .dent = 8, .oilExcess = 1});
        QVERIFY(runOn(suite(), "more.csv", recording()).lessons.first().failure.contains("at least three"));
        Suite wider = suite();
        for (const RunResult recorded = runOn(wider, "more.csv", recording(true));
             const Lesson &lesson : recorded.lessons) {
            QCOMPARE(lesson.failure, "");
            applyLesson(wider, catalog(), lesson);
        }
        QCOMPARE(runOn(wider, "**/*.csv").verdict, Verdict::Success);
    }

    void theKeysWorkByHand()
    {
        const Suite typed = suiteOf(R"(
variables: {log: ""}
diagrams:
  d:
    steps: {r: {block: recording.read, with: {file: {var: log}, signals: [force]}}}
    probes:
      curve: {pin: r.force, type: envelope, stretch: true}
      top: {pin: r.force, type: less, margin: auto}
      steps: {pin: r.force, type: delta, margin: auto, reset: case}
      rows: {pin: r.force, type: min-count, margin: auto}
plan: [{case: c, diagram: d}])");
        Suite learned = typed;
        for (const RunResult recorded = runOn(typed, "good/*.csv", recording());
             const Lesson &lesson : recorded.lessons) {
            QCOMPARE(lesson.failure, "");
            applyLesson(learned, catalog(), lesson);
        }
        write("long.csv", {.rows = 300});
        QCOMPARE(runOn(learned, "long.csv").verdict, Verdict::Success);
        write("bad.csv", {.rows = 60, .dent = -80});
        for (const RunResult checked = runOn(learned, "bad.csv");
             const ProbeResult &probe : checked.cases.first().probes)
            QVERIFY2(probe.verdict == Verdict::Failed, qPrintable(probe.name));
        VERIFY_CONTAINS(runOn(learned, "bad.csv").cases.first().probes.first().violations.first().message,
                        "the run is shorter than usual");
    }

    void checksInTheCasesOfASwitchShareTheFalseAlarms()
    {
        const auto firstLimit = [&](const QString &holder, qsizetype count) {
            const QStringList probes(count, "{kind: probe, signal: force, type: less, margin: auto}");
            const Suite suite = suiteOf(fill("variables: {log: ''}\n"
                                             "plan: [{case: c, signals: {force: {file: {var: log}}}, analysis: [%1]}]",
                                             fill(holder, probes.join(", "))));
            return runOn(suite, "good/*.csv", recording()).lessons.value(0).after["limit"].toDouble();
        };
        const QString block = "{kind: block, steps: [%1]}";
        QVERIFY(firstLimit(block, 20) > firstLimit(block, 1));
        QCOMPARE(firstLimit("{kind: switch, expression: '1', cases: [{value: 1, steps: [%1]}]}", 20),
                 firstLimit(block, 20));
    }

    void oddRunsAndSignalsAreNamed()
    {
        write("good/odd.csv", {.dent = 30, .head = "time (s),force (kN),room (°C),water (°C),spare"});
        const QString said = suggest().output;
        QVERIFY2(said.contains("Far from the rest: good/odd.csv") &&
                     said.contains("\"oil\" is left out and will not be checked: good/odd.csv lacks it") &&
                     said.contains("water"),
                 qPrintable(said));
        m_folder->write("good/odd.csv", "time,force\n0,1\n2,1\n1,1\n");
        QVERIFY(suggest({"--force"}).errors.contains("good/odd.csv: time runs backwards"));
        m_folder->write("good/odd.csv", "time,force\n0,1\n");
        QVERIFY(suggest({"--force"}).errors.contains("good/odd.csv lasts no time"));
    }

    void faultyRunsChangeNoLimit()
    {
        write("bad/dent.csv", {.dent = 8});
        write("bad/fine.csv", {});
        QCOMPARE(suggest().exitCode, 0);
        const QByteArray plain = m_folder->read("s.pinwatch.yaml");
        const QString said = suggest({"--force", "--bad", "bad/*.csv"}).output;
        QVERIFY2(said.contains("1 of 2 faulty runs are caught") && said.contains("caught by force_curve"),
                 qPrintable(said));
        QCOMPARE(m_folder->read("s.pinwatch.yaml"), plain);
        QVERIFY(
            suggest({"--force", "--bad", "bad/dent.csv", "bad/fine.csv"}).errors.contains("put the pattern in quotes"));
    }

    void nothingIsOverwritten()
    {
        const QByteArray recording = m_folder->read("good/0.csv");
        QCOMPARE(call({"suggest", "good", "--output", "good/0.csv", "--force"}).exitCode, 2);
        QCOMPARE(m_folder->read("good/0.csv"), recording);
        QCOMPARE(suggest({"--signal", "force"}).exitCode, 0);
        QCOMPARE(suggest().exitCode, 2);
        QCOMPARE(suite().diagrams.first().probes.size(), 5);
        std::filesystem::create_hard_link(qPrintable(m_folder->path("good/0.csv")),
                                          qPrintable(m_folder->path("0.csv")));
        QVERIFY(call({"suggest", "good/0.csv", "0.csv", "good/1.csv", "./good/1.csv", "--output", "t.yaml"})
                    .errors.contains("at least three"));
    }
};

PINWATCH_TEST(SuggestTest)

#include "suggest_test.moc"
