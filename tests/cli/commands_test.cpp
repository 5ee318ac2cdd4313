#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace pinwatch;

class CommandsTest : public QObject {
    Q_OBJECT

    test::ScratchFolder m_folder;

    test::Called call(const QString &line, const QByteArray &input = {}) const
    {
        return test::callProgram(QProcess::splitCommand(line), m_folder.path(), input);
    }

private Q_SLOTS:
    void init()
    {
        m_folder.write("suites/good.csv", "time;level\n2024-03-01 10:00:00;1,5\n2024-03-01 10:00:02;2,5\n");
        m_folder.write("bad.csv", "time,level\n0,2\n0.5,7\n1,NaN\n");
        m_folder.write("suites/s.yaml",
                       "pinwatch: 1\nvariables: {log: good.csv}  # the usual one\ndiagrams:\n  d:\n    steps:\n"
                       "      read: {block: recording.read, with: {file: {var: log}, signals: [level]}}\n"
                       "    probes:\n      p: {pin: read.level, type: in-interval}\n");
    }

    void learnsFromAGoodRunAndCatchesABadOne()
    {
        QCOMPARE(call("run suites/s.yaml").exitCode, 3);
        const test::Called recorded = call("record suites/s.yaml");
        QCOMPARE(recorded.exitCode, 0);
        QCOMPARE(recorded.errors, "");
        VERIFY_CONTAINS(recorded.output, "min: not set -> 1.4\n");
        VERIFY_CONTAINS(m_folder.read("suites/s.yaml"), "# the usual one");
        QCOMPARE(call("run suites/s.yaml").exitCode, 0);

        const test::Called failed = call("run suites/s.yaml --set log=bad.csv");
        QCOMPARE(failed.exitCode, 1);
        QVERIFY2(
            failed.output.startsWith(
                "FAILED  d\n    probe p: NaN, allowed 1.4 to 2.6; 2 violations, the first at value 2 of 3 (0.5 s)"),
            qPrintable(failed.output));
        const QJsonValue probe = QJsonDocument::fromJson(
            call("run suites/s.yaml --set log=bad.csv --json -").output.toUtf8())["cases"][0]["probes"]["p"];
        QCOMPARE(probe["first"]["index"].toInt(), 2);
        QCOMPARE(probe["last"].toString(), "NaN");
        QCOMPARE(probe["parameters"]["max"].toDouble(), 2.6);
    }

    void aRecordingThatDoesNotLearnLeavesTheSuiteAlone()
    {
        const QByteArray before = m_folder.read("suites/s.yaml");
        QCOMPARE(call("record suites/s.yaml --set log=bad.csv").exitCode, 4);
        QCOMPARE(call("record suites/s.yaml --set log=absent.csv").exitCode, 3);
        QCOMPARE(call("record suites/s.yaml --mode inactive").exitCode, 5);
        QCOMPARE(call("record suites/s.yaml --output bad.csv/below").exitCode, 3);
        QCOMPARE(call("record suites/s.yaml --output suites/copy.yaml").exitCode, 0);
        QCOMPARE(m_folder.read("suites/s.yaml"), before);
        QCOMPARE(call("run suites/copy.yaml").exitCode, 0);
    }

    void aBadRunTeachesOnlyByForce()
    {
        m_folder.write("suites/s.yaml",
                       m_folder.read("suites/s.yaml") + "      typed: {pin: read.level, type: less, limit: 2}\n");
        QCOMPARE(call("record suites/s.yaml").exitCode, 1);
        QVERIFY(!m_folder.read("suites/s.yaml").contains("learned"));
        QCOMPARE(call("record suites/s.yaml --force").exitCode, 0);
        VERIFY_CONTAINS(m_folder.read("suites/s.yaml"), "learned: {values: 2, cases: 1}");
        VERIFY_CONTAINS(m_folder.read("suites/s.yaml"), "limit: 2}");
    }

    void wrongUsageIsNamed_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *line, const char *expected) { QTest::newRow(line) << line << expected; };
        row("rnu", "did you mean \"run\"");
        row("run", "usage:");
        row("run absent.yaml", "absent.yaml: cannot read");
        row("run bad.csv", "bad.csv:1:1: this is not a Pinwatch suite");
        row("run suites/s.yaml --bogus", "bogus");
        row("run suites/s.yaml --set log", "NAME=VALUE");
        row("run suites/s.yaml --set lgo=1", "did you mean \"log\"");
        row("run suites/s.yaml --mode off", "inactive");
        row("run suites/s.yaml --mode inactive:q", "\"q\"");
        row("run suites/s.yaml --case none", "no case matches");
        row("run suites/s.yaml --json suites/good.csv", "it is an input");
        row("run suites/s.yaml --jobs 0", "--jobs");
        row("run suites/s.yaml --shard 3/2", "--shard");
        row("record suites/s.yaml --shard 1/2", "shard");
        row("validate bad.csv", "not a Pinwatch suite");
        row("inspect bad.csv --option seperator=;", "did you mean \"separator\"");
        row("list things", "blocks");
    }

    void wrongUsageIsNamed()
    {
        QFETCH(QString, line);
        QFETCH(QString, expected);
        const test::Called called = call(line);
        QCOMPARE(called.exitCode, 2);
        QCOMPARE(called.output, "");
        VERIFY_CONTAINS(called.errors, expected);
    }

    void aKilledRunLeavesNoEarlierReport()
    {
        m_folder.write("r.json", R"({"verdict": "SUCCESS"})");
        m_folder.write("k.yaml", "pinwatch: 1\ndiagrams: {d: {steps: {k: {block: process.run, with: {program: sh, "
                                 "arguments: [-c, 'kill -9 $PPID']}}}}}");
        QCOMPARE(call("run k.yaml --json r.json").exitCode, -1);
        QCOMPARE(m_folder.read("r.json"), "");
    }

    void aReportExitsAsTheStoppedRunDid()
    {
        m_folder.write("k.yaml", "pinwatch: 1\ndiagrams: {d: {steps: {k: {block: process.run, with: {program: sh, "
                                 "arguments: [-c, 'kill -TERM $PPID; exec sleep 100']}}}}}");
        QCOMPARE(call("run k.yaml --save k.pwrun").exitCode, 143);
        QCOMPARE(call("report k.pwrun --save again.pwrun").exitCode, 143);
        QCOMPARE(call("report again.pwrun").exitCode, 143);
    }

    void aReportDoesNotReplaceAFileThatAStepUses()
    {
        m_folder.write("units.log", "SN1\n");
        m_folder.write(
            "a.yaml",
            "pinwatch: 1\ndiagrams: {d: {steps: {a: {block: file.append, with: {file: units.log, in: SN2}}}}}");
        QCOMPARE(call("run a.yaml --json units.log").exitCode, 2);
        QCOMPARE(m_folder.read("units.log"), "SN1\n");
    }

    void validateWarnsWithoutRefusing()
    {
        const test::Called called = call("validate suites/s.yaml");
        QCOMPARE(called.exitCode, 0);
        VERIFY_CONTAINS(called.errors, "suites/s.yaml:8:7: warning: no limits yet (min, max)");

        m_folder.write("empty.yaml", "pinwatch: 1\nplan:\n- {case: c}\n- {group: g, items: []}");
        const QString warnings = call("validate empty.yaml").errors;
        VERIFY_CONTAINS(warnings, "warning: the case \"c\" has no diagram and no analysis");
        VERIFY_CONTAINS(warnings, "warning: the group \"g\" has no items");
    }

    void evalAnswersLineForLine()
    {
        QCOMPARE(test::callProgram({"eval", "-7 // 2"}).output, "-4\n");
        const test::Called called = call("eval", "2 + 3 * 4\r\n\n1 / 0\nCharacter lf asString\n");
        QCOMPARE(called.output, "20\n\nerror: division by zero\n'\\n'\n");
        VERIFY_CONTAINS(called.errors, "warning: ");
    }

    void inspectAndListDescribe()
    {
        const QJsonDocument found = QJsonDocument::fromJson(call("inspect suites/good.csv --json -").output.toUtf8());
        QCOMPARE(found["duration"].toDouble(), 2.0);
        QCOMPARE(found["signals"][0]["mean"].toDouble(), 2.0);
        QCOMPARE(call("list probes").output.count('\n'), 36);
        QCOMPARE(call("list cases suites/s.yaml").output, "d\n");
    }

    void aDevicesAnswerCannotSteerTheTerminal()
    {
        m_folder.write("e.yaml", "pinwatch: 1\ndiagrams: {d: {steps: {v: {block: verdict.set, with: {verdict: FAILED, "
                                 "text: \"\\e[2J\"}}}}}");
        VERIFY_CONTAINS(call("run e.yaml").output, "step v: \\x1b[2J");
    }

    void theExampleCatchesItsFault()
    {
        const QString example = test::sourcePath("resources/examples/pump.pinwatch.yaml");
        QCOMPARE(test::callProgram({"run", example}).exitCode, 0);
        QCOMPARE(test::callProgram({"run", example, "--set", "imbalance=0.06"}).exitCode, 1);
    }
};

PINWATCH_TEST(CommandsTest)
#include "commands_test.moc"
