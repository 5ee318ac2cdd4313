// Real programs and real signals, through pinwatch-cli.

#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <csignal>
#include <unistd.h>

namespace pinwatch::test {
namespace {

constexpr int processPatience = 60'000;

/// A child, a grandchild that ignores SIGTERM, and one in a session of its own. Each notes its id in the file `ids`.
const char *const familyScript = R"(
sh -c 'trap "" TERM; echo $$ >> ids; exec sleep 100' &
setsid sh -c 'echo $$ >> ids; exec sleep 100' &
echo $$ >> ids
until [ $(wc -l < ids) = 3 ]; do sleep 0.01; done
echo ready; touch ready
wait
)";

bool isAlive(const QByteArray &id)
{
    QFile file("/proc/" + id.trimmed() + "/stat");
    return file.open(QFile::ReadOnly) && !file.readAll().contains(") Z ");
}

/// pinwatch-cli as a shell starts it: the leader of a process group, which Ctrl+C signals as a whole.
class Job {
public:
    explicit Job(const QString &suite)
    {
        folder.write("family.sh", familyScript);
        m_process.setChildProcessModifier([] { ::setsid(); });
        m_process.start(programPath(), {"run", folder.write("a.pinwatch.yaml", "pinwatch: 1\n" + suite.toUtf8())});
        m_process.waitForStarted();
    }

    bool awaits(const QString &file) const
    {
        return QTest::qWaitFor([&] { return QFile::exists(folder.path(file)); }, processPatience);
    }

    void signalGroup(int number) const
    {
        if (m_process.processId() > 0)
            ::kill(-pid_t(m_process.processId()), number);
    }

    int exitCode()
    {
        m_process.waitForFinished(processPatience);
        return m_process.state() == QProcess::NotRunning ? m_process.exitCode() : -1;
    }

    /// As in "1 of 3".
    QString survivors() const
    {
        const QByteArrayList ids = folder.read("ids").trimmed().split('\n');
        return fill("%1 of %2", std::ranges::count_if(ids, isAlive), ids.size() - ids.count(""));
    }

    ScratchFolder folder;

private:
    QProcess m_process;
};

} // namespace

class ProcessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingOutlivesStop_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
    }

    void nothingOutlivesStop()
    {
        QFETCH(int, number);
        Job job(R"(
diagrams:
  d: {steps: {r: {block: process.run, with: {program: sh, arguments: [family.sh]}}}}
  off: {steps: {r: {block: process.run, with: {program: sh, arguments: [-c, "touch off; until [ -e go ]; do sleep 0.01; done; echo whole > end"]}}}}
plan: [{case: c, diagram: d, teardown: "off"}])");
        QVERIFY(job.awaits("ready"));
        QCOMPARE(job.survivors(), "3 of 3");
        job.signalGroup(number);
        QVERIFY(job.awaits("off"));
        QCOMPARE(job.survivors(), "0 of 3");
        // An impatient second Ctrl+C must not reach the teardown's program.
        job.signalGroup(number);
        job.folder.write("go", "");
        QCOMPARE(job.exitCode(), 128 + number);
        QCOMPARE(job.folder.read("end"), "whole\n");
    }

    void nothingOutlivesCancel()
    {
        Job job(R"(diagrams: {d: {steps: {
  r: {block: process.run, with: {program: sh, arguments: [family.sh]}, cancel: first.enough},
  first: {block: flow.take, with: {count: 1}, from: {in: r.line}},
  ok: {block: verdict.set, with: {verdict: SUCCESS}, enable: r/done}}}})");
        QCOMPARE(job.exitCode(), 0);
        QCOMPARE(job.survivors(), "0 of 3");
    }

    void nothingOutlivesATimeout()
    {
        Job job("diagrams: {d: {steps: {r: {block: process.run, with: {program: sh, arguments: [family.sh]}, timeout: "
                "2, on-timeout: FAILED}}}}");
        QCOMPARE(job.exitCode(), 1);
        QVERIFY(job.survivors().startsWith("0 of"));
        QVERIFY(!job.folder.read("ids").isEmpty());
    }

    void aProgramMayCleanUp()
    {
        Job job(
            R"(diagrams: {d: {steps: {r: {block: process.run, with: {program: sh, arguments: [-c, "trap ': > cleaned' TERM; sleep 100 & touch ready; wait"]}}}}})");
        QVERIFY(job.awaits("ready"));
        job.signalGroup(SIGINT);
        QCOMPARE(job.exitCode(), 128 + SIGINT);
        QVERIFY(QFile::exists(job.folder.path("cleaned")));
    }

    void theChildDiesWithPinwatch()
    {
        Job job(
            R"(diagrams: {d: {steps: {r: {block: process.run, with: {program: sh, arguments: [-c, "echo $$ > ids; touch ready; exec sleep 100"]}}}}})");
        QVERIFY(job.awaits("ready"));
        QCOMPARE(job.survivors(), "1 of 1");
        job.signalGroup(SIGKILL);
        QTRY_COMPARE_WITH_TIMEOUT(job.survivors(), "0 of 1", processPatience);
    }

    void whatAProgramLeavesBehindIsEnded()
    {
        Job job(R"(diagrams: {d: {
  steps: {r: {block: process.run, with: {program: sh, arguments: [-c, "sleep 100 & echo $! > ids"]}}},
  probes: {p: {pin: r.exit, type: equal, value: 0}}}})");
        QCOMPARE(job.exitCode(), 0);
        QCOMPARE(job.survivors(), "0 of 1");
    }

    void otherBranchesGoOn()
    {
        // The program ends only by what a later branch does, although its output never lets up.
        Job job(R"(diagrams: {d: {
  steps: {r: {block: process.run, with: {program: sh, arguments: [-c, "yes & until [ -e go ]; do sleep 0.01; done; kill $!"]}},
          pause: {block: flow.delay, with: {seconds: 0.05}},
          go: {block: file.append, with: {file: go}, from: {in: pause.out}}},
  probes: {p: {pin: r.line, type: any-value}}}})");
        QCOMPARE(job.exitCode(), 0);
    }

    void aSlowConsumerPausesTheProgram()
    {
        Job job(R"(diagrams: {d: {steps: {
  r: {block: process.run, with: {program: sh, arguments: [-c, "seq 300000; touch end"]}, background: true},
  slow: {block: flow.delay, with: {seconds: 100}, from: {in: r.line}, background: true},
  work: {block: flow.delay, with: {seconds: 1}},
  ok: {block: verdict.set, with: {verdict: SUCCESS}, enable: work/done}}}})");
        QCOMPARE(job.exitCode(), 0);
        QVERIFY(!QFile::exists(job.folder.path("end")));
    }

    void onlyWhatLooksAtAnExitCodeExcusesIt()
    {
        const auto verdictOf = [](const QString &keys, const QString &probe = {}, const RunOptions &options = {}) {
            const QString yaml = R"(
diagrams:
  tool: {outputs: {code: r.exit}, steps: {r: {block: process.run, with: {program: "false"}}}}
  outer: {steps: {t: {block: diagram, with: {name: tool}}}, probes: {%2}}
plan: [{case: c, %1}])";
            return run(suiteOf(fill(yaml, keys, probe)), options).verdict;
        };
        const QString refusal = "p: {pin: t.code, type: equal, value: 1}";
        QCOMPARE(verdictOf("diagram: outer", refusal), Verdict::Success);
        QCOMPARE(verdictOf("diagram: outer", refusal, {.modes = {{ProbeMode::Inactive}}}), Verdict::Failed);
        QCOMPARE(verdictOf("diagram: outer"), Verdict::Failed);
        QCOMPARE(verdictOf("diagram: tool"), Verdict::Failed);
        QCOMPARE(verdictOf("setup: tool"), Verdict::None);
    }

    void whatWasPrintedCountsHoweverTheFiringEnds_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::newRow("cancel") << "cancel: await/done";
        QTest::newRow("background") << "background: true";
    }

    void whatWasPrintedCountsHoweverTheFiringEnds()
    {
        QFETCH(QString, ending);
        const ScratchFolder folder;
        const QString steps = R"(
  r: {block: process.run, with: {program: sh, arguments: [-c, "printf 'up\\npanic'; touch said; exec sleep 100"]}, %1},
  await: {block: process.run, with: {program: sh, arguments: [-c, "until [ -e said ]; do sleep 0.01; done"]}})";
        QCOMPARE(valuesAt("r.line", fill(steps, ending), {.suitePath = folder.path("suite")}), R"(["up", "panic"])");
    }

    void aCrashCountsWhileWhatItLeftBehindLingers()
    {
        Job job(R"(diagrams: {d: {steps: {
  server: {block: process.run, with: {program: sh, arguments: [-c, "sleep 100 & echo $$ > id; kill -KILL $$"]}, background: true},
  client: {block: process.run, with: {program: sh, arguments: [-c, "until [ -s id ] && [ ! -e /proc/$(cat id) ]; do sleep 0.01; done"]}},
  ok: {block: verdict.set, with: {verdict: SUCCESS}, enable: client/done}}}})");
        QCOMPARE(job.exitCode(), 1);
    }

    void aProgramsPathStartsWhereItWasWritten()
    {
        const ScratchFolder folder;
        for (const QString name : {"suite/bin/tool", "bin/tool"})
            QFile::setPermissions(folder.write(name, "#!/bin/sh\necho " + name.toUtf8() + " >> ran"),
                                  QFile::ReadOwner | QFile::ExeOwner);
        folder.write("suite/a.pinwatch.yaml", "pinwatch: 1\nvariables: {tool: bin/tool}\ndiagrams: {d: {steps: {r: "
                                              "{block: process.run, with: {program: {var: tool}}}}}}");
        callProgram({"run", "suite/a.pinwatch.yaml"}, folder.path());
        callProgram({"run", "suite/a.pinwatch.yaml", "--set", "tool=bin/tool"}, folder.path());
        QCOMPARE(folder.read("suite/ran"), "suite/bin/tool\nbin/tool\n");
    }
};

PINWATCH_TEST(ProcessTest)

} // namespace pinwatch::test

#include "process_test.moc"
