#include "store/saved_run.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <sys/resource.h>

using namespace pinwatch;
using namespace pinwatch::test;

namespace {

const QByteArray benchSuite = R"(pinwatch: 1
variables: {scanned: A1, limit: 5, serial: none, pause: 0, count: 4}
diagrams:
  scan:
    outputs: {serial: s.out}
    steps: {s: {block: script, with: {code: scanned}}}
  d:
    steps:
      s: {block: values.range, with: {from: 1, to: {var: count}}}
      note: {block: file.append, with: {file: ran.txt, in: x}}
    probes: {p: {pin: s.out, type: less, limit: {var: limit}}}
  wait:
    steps: {w: {block: flow.delay, with: {seconds: {var: pause}}}}
plan:
- {case: first, setup: scan, diagram: d}
- {case: second, diagram: wait}
)";

} // namespace

class ReportOptionsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScratchFolder> m_folder;

    Called call(const QString &words) const { return callProgram(words.split(' '), m_folder->path()); }
    QStringList filesIn(const QString &name) const
    {
        return QDir(m_folder->path(name)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private Q_SLOTS:
    void init()
    {
        m_folder = std::make_unique<ScratchFolder>();
        m_folder->write("s.yaml", benchSuite);
    }

    void reportGivesWhatTheRunGave()
    {
        QCOMPARE(call("run s.yaml --set limit=3 --save r.pwrun --json 1.json --junit 1.xml --html 1.html").exitCode, 1);
        QCOMPARE(call("report r.pwrun --json 2.json --junit 2.xml --html 2.html").exitCode, 1);
        for (const QString kind : {".json", ".xml", ".html"}) {
            VERIFY_CONTAINS(m_folder->read('1' + kind), "FAILED");
            QCOMPARE(m_folder->read('2' + kind), m_folder->read('1' + kind));
        }
    }

    void aScannedValueNamesTheFiles()
    {
        m_folder->write("out/none/r.pwrun", "of another unit");
        QCOMPARE(
            call("run s.yaml --set scanned=../7 --save out/{serial}/r.pwrun --junit out/{serial}-{limit}.xml").exitCode,
            0);
        QCOMPARE(filesIn("out"), QStringList({"%2E.%2F7", "%2E.%2F7-5.xml", "none"}));
        QCOMPARE(openSavedRun(m_folder->path("out/%2E.%2F7/r.pwrun")).verdict, Verdict::Success);
        QCOMPARE(m_folder->read("out/none/r.pwrun"), "of another unit");
    }

    void troubleIsFoundBeforeTheRun_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("--html s.yaml/r.html") << 3 << "is not a folder";
        QTest::newRow("--save s.yaml/{serial}.pwrun") << 3 << "is not a folder";
        QTest::newRow("--junit .") << 3 << "names a folder";
        QTest::newRow("--json ./s.yaml") << 2 << "is a suite";
        QTest::newRow("--save link") << 2 << "is a suite";
        QTest::newRow("--json r --junit r") << 2 << "two reports";
        QTest::newRow("--html {serail}.html") << 2 << "did you mean \"serial\"";
        QTest::newRow("--save old.pwrun --case nothing") << 2 << "no case matches";
    }

    void troubleIsFoundBeforeTheRun()
    {
        QFETCH(int, code);
        QFETCH(QString, message);
        QVERIFY(QFile::link("s.yaml", m_folder->path("link")));
        m_folder->write("old.pwrun", "earlier");
        const Called called = call(QString("run s.yaml ") + QTest::currentDataTag());
        VERIFY_CONTAINS(called.errors, message);
        QCOMPARE(called.exitCode, code);
        QCOMPARE(filesIn({}), QStringList({"link", "old.pwrun", "s.yaml"}));
        QCOMPARE(m_folder->read("s.yaml"), benchSuite);
        QCOMPARE(m_folder->read("old.pwrun"), "earlier");
    }

    void aScannedValueCannotNameTheSuite()
    {
        QCOMPARE(call("run s.yaml --set scanned=s.yaml --json {serial}").exitCode, 3);
        QCOMPARE(m_folder->read("s.yaml"), benchSuite);
    }

    void aFullDiskIsAnError()
    {
        for (const auto &[option, room] : {std::pair("--save=r", 60'000), {"--save=r", 100}, {"--html=h", 100}}) {
            QProcess process;
            process.setWorkingDirectory(m_folder->path());
            process.setChildProcessModifier(
                [limit = rlimit{rlim_t(room), rlim_t(room)}] { setrlimit(RLIMIT_FSIZE, &limit); });
            process.start(programPath(), {"run", "s.yaml", "--set=count=20000", "--set=limit=1e9", option});
            QVERIFY(process.waitForFinished());
            VERIFY_CONTAINS(process.readAllStandardError(), "File too large");
            QCOMPARE(process.exitCode(), 3);
        }
        QCOMPARE(openSavedRun(m_folder->path("r")).verdict, Verdict::Inconclusive);
    }

    void aKilledRunKeepsItsFinishedCases()
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.start(programPath(), {"run", "s.yaml", "--set=pause=600", "--save=r.pwrun"});
        Verdict first = Verdict::None;
        const auto look = [&] { first = openSavedRun(m_folder->path("r.pwrun")).cases[0].verdict; };
        QTRY_VERIFY_WITH_TIMEOUT(errorOf(look).isEmpty() && first == Verdict::Success, 60'000);
        process.kill();
        process.waitForFinished();
        const Called called = call("report r.pwrun");
        QCOMPARE(called.exitCode, 4);
        VERIFY_CONTAINS(called.output, "INCONCLUSIVE  second");
        VERIFY_CONTAINS(called.output, "SUCCESS  first");
    }

    void shardsBecomeOneRunOrAnError()
    {
        for (const auto &[shard, code] : {std::pair(1, 0), {2, 5}, {3, 0}})
            QCOMPARE(call(fill("run s.yaml --shard %1/3 --save %1", shard)).exitCode, code);
        QCOMPARE(call("report 3 1 2 --save whole").exitCode, 0);
        QCOMPARE(namesOf(openSavedRun(m_folder->path("whole")).cases), QStringList({"first", "second"}));

        call("run s.yaml --shard 3/3 --set limit=9 --save set");
        call("run s.yaml --shard 3/3 --mode inactive --save off");
        call("run s.yaml --shard 3/3 --case first --save chosen");
        m_folder->write("s.yaml", benchSuite + "description: edited\n");
        call("run s.yaml --shard 3/3 --save edited");
        for (const auto &[files, message] : {std::pair("1 2", "shard 3/3 is missing"),
                                             {"1 2 2 3", "shard 2/3 is repeated"},
                                             {"1 2 set", "different variables"},
                                             {"1 2 off", "different modes"},
                                             {"1 2 chosen", "different cases"},
                                             {"1 2 edited", "suites differ"},
                                             {"1 2 3 whole", "a part of 3"},
                                             {"1 2 3 --json 2", "an input"}}) {
            const Called called = call(fill("report %1", files));
            VERIFY_CONTAINS(called.errors, message);
            QCOMPARE(called.exitCode, 2);
        }
    }

    void diffExitsLikeDiff()
    {
        m_folder->write("same.yaml", benchSuite + "layout: {d: {s: [5, 5]}}\n");
        m_folder->write("other.yaml", QByteArray(benchSuite).replace("limit: 5", "limit: 6"));
        QCOMPARE(call("diff s.yaml same.yaml").exitCode, 0);
        QCOMPARE(call("diff s.yaml other.yaml").exitCode, 1);
        QCOMPARE(call("diff s.yaml other.yaml").output, "~ variables > limit: 5 -> 6\n");
        QCOMPARE(call("diff s.yaml missing.yaml").exitCode, 2);
    }
};

PINWATCH_TEST(ReportOptionsTest)
#include "report_options_test.moc"
