// No finished run is lost, and none is there twice. PINWATCH_HISTORY_KILLS=200 gives the full number of kills.

#include "history/line_fixture.h"
#include "history/spool.h"
#include "history/station.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QSqlQuery>

#include <sys/resource.h>

using namespace pinwatch;
using namespace pinwatch::history;

namespace {

std::unique_ptr<QProcess> startUnit(const test::Line &line, const QString &serial, rlim_t largestFile = RLIM_INFINITY)
{
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(line.path());
    process->setChildProcessModifier([limit = rlimit{largestFile, largestFile}] { setrlimit(RLIMIT_FSIZE, &limit); });
    process->start(test::programPath(), line.words("run s.yaml --history STORE --set serial=" + serial));
    return process;
}

test::Called outcomeOf(const std::unique_ptr<QProcess> &process)
{
    process->waitForFinished(60'000);
    const bool hasEnded = process->state() == QProcess::NotRunning && process->exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process->exitCode() : -1, process->readAllStandardOutput(), process->readAllStandardError()};
}

/// The serial numbers, sorted, of runs that have all their rows.
QStringList wholeRunsOf(const test::Line &line, int checks = 2)
{
    Store store = line.open();
    QStringList serials = store.texts({"SELECT CASE WHEN (SELECT COUNT(*) FROM measurements WHERE run_id = id) = ? AND "
                                       "(SELECT COUNT(*) FROM variables WHERE run_id = id) = 5 "
                                       "THEN serial ELSE 'a part' END FROM runs",
                                       {checks}});
    serials.sort();
    return serials;
}

bool isSpooledAndPassed(const test::Called &called)
{
    return called.exitCode == 0 && called.errors.startsWith("warning: ") &&
           called.errors.contains("waits in the spool") && called.errors.count('\n') == 1;
}

} // namespace

class HistorySafetyTest : public test::OnBothDatabases {
    Q_OBJECT

private Q_SLOTS:
    void sixteenProgramsMakeTheStoreAddAndDeliverAtOnce()
    {
        QStringList serials;
        const Spool spool(line->address());
        for (int i = 0; i < 5; ++i)
            spool.put(recordOf(test::run(test::suiteOf(test::Line::suiteText),
                                         {.overrides = {{"serial", serials.emplace_back(fill("early%1", i))}}})));
        std::vector<std::unique_ptr<QProcess>> programs(16);
        for (auto &program : programs)
            program = startUnit(*line, serials.emplace_back(fill("unit%1", serials.size())));
        for (const auto &program : programs) {
            const test::Called called = outcomeOf(program);
            QVERIFY2(called.exitCode == 0 && called.errors.isEmpty(), qPrintable(called.errors));
        }
        serials.sort();
        QCOMPARE(wholeRunsOf(*line), serials);
        QCOMPARE(spool.waiting(), QStringList());
    }

    void kills()
    {
        // Enough rows for a kill to fall among them.
        constexpr int rows = 120;
        QStringList each;
        for (int i = 0; i < rows; ++i)
            each.append(fill("{row: %1}", i));
        line->write("s.yaml", line->read("s.yaml").replace("diagram: f}",
                                                           "diagram: f, each: [" + each.join(", ").toUtf8() + "]}"));
        const Spool spool(line->address());
        const int wanted = std::max(8, qEnvironmentVariableIntValue("PINWATCH_HISTORY_KILLS"));
        QRandomGenerator random(1);
        QStringList serials;
        qint64 longestWrite = 20'000;
        for (int killed = 0; killed < wanted;) {
            const QStringList before = spool.waiting();
            const auto program = startUnit(*line, serials.emplace_back(fill("unit%1", serials.size())));
            const auto isNew = [&](const QString &file) { return !before.contains(file); };
            while (std::ranges::none_of(spool.waiting(), isNew) && program->state() != QProcess::NotRunning)
                program->waitForFinished(1);
            QThread::usleep(random.bounded(longestWrite));
            program->kill();
            const bool wasWriting = outcomeOf(program).exitCode < 0 && !spool.waiting().isEmpty();
            killed += wasWriting ? 1 : 0;
            // So the moments of the kills come to cover the whole of a delivery, on any machine.
            longestWrite = wasWriting ? longestWrite * 5 / 4 : longestWrite / 2 + 100;
        }
        QCOMPARE(line->call("history STORE add").exitCode, 0);
        serials.sort();
        QCOMPARE(wholeRunsOf(*line, rows + 1), serials);
        QCOMPARE(spool.waiting(), QStringList());
    }

    void aRunAndItsSavedRunAreOne()
    {
        QCOMPARE(line->call("run s.yaml --history STORE --set serial=0012 --save {serial}.pwrun").exitCode, 0);
        QCOMPARE(line->call("report 0012.pwrun --save copy.pwrun").exitCode, 0);
        QVERIFY(line->call("history STORE add 0012.pwrun copy.pwrun").output.contains("Already there: 2"));
        QCOMPARE(wholeRunsOf(*line), QStringList{"0012"});
        QCOMPARE(line->runs().first().savedRun, line->path("0012.pwrun"));
    }
};

class HistoryOutageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theServerStopsInMidRun()
    {
        if (test::PostgresServer::programFolder().isEmpty())
            QSKIP("PostgreSQL is not installed");
        const test::Line line(true);
        QCOMPARE(outcomeOf(startUnit(line, "1")).errors, "");
        // The lock holds the second unit in the middle of its transaction.
        std::optional<Store> other(std::in_place, line.address(), Store::Use::Add);
        other->execute("BEGIN");
        other->execute("LOCK TABLE measurements");
        const auto second = startUnit(line, "2");
        QTRY_VERIFY(!other->texts("SELECT pid FROM pg_locks WHERE NOT granted").isEmpty());
        test::sharedServer().stop();
        const test::Called cutOff = outcomeOf(second);
        const test::Called refused =
            line.call("run s.yaml --history STORE --set serial=3 --save 3.pwrun --json 3.json --html 3.html");
        const test::Called asked = line.call("history STORE yield");
        test::sharedServer().start();
        QVERIFY2(cutOff.exitCode == 0 && cutOff.errors.contains("waits in the spool"), qPrintable(cutOff.errors));
        QVERIFY2(isSpooledAndPassed(refused), qPrintable(refused.errors));
        QCOMPARE(asked.exitCode, 2);
        QByteArray seen = (cutOff.errors + refused.errors + refused.output + asked.errors).toUtf8();
        for (QDirIterator file(line.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            seen += file.next().toUtf8() + line.read(file.filePath().mid(line.path().size() + 1)).replace('\0', "");
        QVERIFY(seen.contains("pinwatch_history") && !seen.contains("xyzzy"));
        QVERIFY(outcomeOf(startUnit(line, "4")).errors.endsWith(": 2\n"));
        QCOMPARE(wholeRunsOf(line), QStringList({"1", "2", "3", "4"}));
    }

    void aServerThatHangsDoesNotHoldUpTheTest()
    {
        if (test::PostgresServer::programFolder().isEmpty())
            QSKIP("PostgreSQL is not installed");
        const test::SilentPort port;
        test::Line line(true);
        Store other = line.open(Store::Use::Add);
        other.execute("BEGIN");
        other.execute("LOCK TABLE runs");
        const auto inQuery = startUnit(line, "1");
        const QString store = std::exchange(line.store, fill("postgresql://tester@127.0.0.1:%1/line", port.number()));
        for (const test::Called &called : {outcomeOf(startUnit(line, "2")), outcomeOf(inQuery)})
            QVERIFY2(isSpooledAndPassed(called), qPrintable(called.errors));
        other.execute("ROLLBACK");
        line.store = store;
        QCOMPARE(outcomeOf(startUnit(line, "3")).exitCode, 0);
        QCOMPARE(wholeRunsOf(line), QStringList({"1", "3"}));
    }

    void aFullDisk()
    {
        const test::Line line;
        QVERIFY(isSpooledAndPassed(outcomeOf(startUnit(line, "1", 10'000))));
        QCOMPARE(outcomeOf(startUnit(line, "2")).exitCode, 0);
        QVERIFY(isSpooledAndPassed(outcomeOf(startUnit(line, "3", 30'000))));
        const test::Called nowhere = outcomeOf(startUnit(line, "4", 10));
        QCOMPARE(nowhere.exitCode, 3);
        QVERIFY(nowhere.errors.contains("cannot wait in the spool"));
        QCOMPARE(outcomeOf(startUnit(line, "5")).exitCode, 0);
        QCOMPARE(wholeRunsOf(line), QStringList({"1", "2", "3", "5"}));
    }

    void aSpoolThatCannotBeUsedDoesNotKeepARunOut()
    {
        const test::Line line;
        line.write("data", "a file");
        QCOMPARE(outcomeOf(startUnit(line, "1")).errors, "");
        QFile::remove(line.path("data"));
        line.write("data/pinwatch/spool/" + line.address().identity() + "/1.json", "{\"run\": [");
        QVERIFY(outcomeOf(startUnit(line, "2")).errors.contains("1.json cannot be added: it is damaged"));
        QCOMPARE(wholeRunsOf(line), QStringList({"1", "2"}));
    }

    void aDriveThatIsNotMountedGetsItsRunsLater()
    {
        test::Line line;
        line.store = line.path("share/line.db");
        QVERIFY(isSpooledAndPassed(outcomeOf(startUnit(line, "1"))));
        QVERIFY(QDir().mkdir(line.path("share")));
        QCOMPARE(line.call("run s.yaml --history ./share/../share/line.db --set serial=2").exitCode, 0);
        QCOMPARE(wholeRunsOf(line), QStringList({"1", "2"}));
    }

    void whatIsNoStoreIsNeverAltered()
    {
        test::Line line;
        QCOMPARE(line.call("run s.yaml --save a.pwrun").exitCode, 0);
        Connection(Address(line.path("foreign.db")), true).execute("CREATE TABLE runs (id)");
        line.write("notes.txt", "x");
        for (const char *name : {"a.pwrun", "foreign.db", "notes.txt"}) {
            const QByteArray before = line.read(name);
            line.store = name;
            QVERIFY(outcomeOf(startUnit(line, "1")).errors.contains("not a history"));
            QCOMPARE(line.call("history STORE add a.pwrun").exitCode, 2);
            QCOMPARE(line.call("history STORE runs").exitCode, 2);
            QCOMPARE(line.read(name), before);
        }
    }
};

PINWATCH_TEST(HistorySafetyTest)
PINWATCH_TEST(HistoryOutageTest)
#include "safety_test.moc"
