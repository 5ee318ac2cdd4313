// Links: pinwatch_history PkgConfig::Sqlite
// A history of a million runs with 20 checks each. Filling it takes minutes and 3 GB, so it stays in the user's cache.

#include "bench/measure.h"
#include "history/questions.h"
#include "history/schema.h"
#include "history/trend.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <sqlite3.h>

using namespace pinwatch;
using namespace pinwatch::history;

namespace {

constexpr int checkCount = 20;
constexpr qint64 manyRuns = 1'000'000;
constexpr qint64 firstStart = 1'735'689'600'000;
constexpr qint64 runInterval = 30'000;
constexpr qint64 lastStart = firstStart + manyRuns * runInterval;
constexpr qint64 weekBefore = lastStart - 7LL * 24 * 3600 * 1000;

/// Every 25th run fails one check, and the next is its retest. Every 200th ends in ERROR.
void fillStore(const QString &path, qint64 runs)
{
    Store store{Address(path), Store::Use::Add};
    store.execute("PRAGMA journal_mode = OFF");
    store.execute("PRAGMA synchronous = OFF");
    store.execute(fill(R"(
        WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %1),
        made AS (SELECT n, %2 + n * %3 AS ms, 'SN' || (10000000 + n - (n % 25 = 1)) AS serial, n % 200 = 7 AS broke
                 FROM numbers)
        INSERT INTO runs SELECT n, datetime(ms / 1000, 'unixepoch'), ms, serial, 'pump', 'bench',
            CASE WHEN broke THEN 'ERROR' WHEN n % 25 = 0 THEN 'FAILED' ELSE 'SUCCESS' END, NOT broke,
            CASE WHEN broke THEN 'it ended with ERROR' END, 12.5, hex(randomblob(10)), hex(zeroblob(32)), NULL,
            '{"serial":"' || serial || '"}' FROM made)",
                       runs, firstStart, runInterval));
    store.execute("INSERT INTO variables SELECT id, 'serial', serial, NULL FROM runs ORDER BY id");
    store.execute("INSERT INTO stations VALUES ('bench', 'pump')");
    store.execute(fill(R"(
        WITH RECURSIVE checks (c) AS MATERIALIZED (SELECT 1 UNION ALL SELECT c + 1 FROM checks WHERE c < %1)
        INSERT INTO measurements SELECT id, c, 'main', verdict, 'check' || c,
            CASE WHEN verdict = 'FAILED' AND id / 25 % 7 + 1 = c THEN 'FAILED' ELSE 'SUCCESS' END,
            5 + id * c % 97 / 1000.0, NULL, 5 + id * c % 97 / 1000.0, 4.75, 5.25, 'within', 'V'
        FROM runs NOT INDEXED CROSS JOIN checks)",
                       checkCount));
}

QString largeStoreIn(const QString &folder)
{
    const QString path = fill("%1/history-%2.db", folder, schemaVersion);
    if (!QFile::exists(path)) {
        std::printf("Filling %s\n", qPrintable(path));
        std::fflush(stdout);
        const QString draft = path + ".part";
        QFile::remove(draft);
        fillStore(draft, manyRuns);
        QFile::rename(draft, path);
    }
    return path;
}

/// SQLite's own interface, without Qt.
class BareDatabase {
public:
    explicit BareDatabase(const QString &path) { sqlite3_open(qPrintable(path), &m_database); }
    ~BareDatabase() { sqlite3_close(m_database); }
    Q_DISABLE_COPY_MOVE(BareDatabase)

    struct Answer {
        qint64 rows = 0;
        std::vector<double> sums; ///< Of each column's numbers, or of the lengths of its texts
    };

    Answer ask(const QByteArray &sql) const
    {
        sqlite3_stmt *statement = nullptr;
        if (sqlite3_prepare_v2(m_database, sql.constData(), -1, &statement, nullptr) != SQLITE_OK)
            qFatal("%s", sqlite3_errmsg(m_database));
        Answer answer{0, std::vector<double>(sqlite3_column_count(statement))};
        for (; sqlite3_step(statement) == SQLITE_ROW; ++answer.rows) {
            for (int column = 0; column < std::ssize(answer.sums); ++column)
                answer.sums[column] += sqlite3_column_type(statement, column) == SQLITE_TEXT
                                           ? sqlite3_column_bytes(statement, column)
                                           : sqlite3_column_double(statement, column);
        }
        sqlite3_finalize(statement);
        return answer;
    }

    /// A baseline that reads a whole table, or builds an index first, would be easy to beat.
    void requireFittingIndexes(const QByteArray &sql) const
    {
        const auto look = [](void *, int count, char **cells, char **) {
            const QByteArray step = cells[count - 1];
            return int(step.startsWith("SCAN") || step.contains("AUTOMATIC"));
        };
        if (sqlite3_exec(m_database, ("EXPLAIN QUERY PLAN " + sql).constData(), look, nullptr, nullptr) != SQLITE_OK)
            qFatal("no index fits %s", sql.constData());
    }

private:
    sqlite3 *m_database = nullptr;
};

/// In turns, so that a busy spell of the machine meets both.
template <class Ours, class Baseline>
void compare(const char *what, const Ours &ours, const Baseline &baseline, double atMost)
{
    double ourTime = HUGE_VAL;
    double baselineTime = HUGE_VAL;
    for (int turn = 0; turn < 9; ++turn) {
        ourTime = std::min(ourTime, bench::quickest(ours, 1));
        baselineTime = std::min(baselineTime, bench::quickest(baseline, 1));
    }
    bench::printRatio(what, 1000 * ourTime, 1000 * baselineTime, atMost, "ms");
}

void requireSame(const char *what, qint64 ours, double bare)
{
    if (ours == 0 || double(ours) != bare)
        qFatal("%s: %lld, but the bare query has %g", what, ours, bare);
}

/// As a station does it: the store is opened for each run, and each is on the disk before the next.
void addRuns(const QString &path, int count)
{
    static qint64 started = std::max(lastStart + 1, QDateTime::currentMSecsSinceEpoch());
    for (int i = 0; i < count; ++i) {
        const QString serial = fill("SN%1", ++started);
        Record record{{.started = started,
                       .serial = serial,
                       .suite = "pump",
                       .station = "bench",
                       .verdict = Verdict::Success,
                       .key = serial,
                       .variables = fill(R"({"serial":"%1"})", serial)}};
        for (int check = 1; check <= checkCount; ++check)
            record.checks.append({"main",
                                  Verdict::Success,
                                  fill("check%1", check),
                                  Verdict::Success,
                                  5.01,
                                  {},
                                  5.01,
                                  4.75,
                                  5.25,
                                  LimitKind::Within,
                                  "V"});
        if (!Store(Address(path), Store::Use::Add).add(record))
            qFatal("a run was not added");
    }
}

void compareUnits(Store &store, const BareDatabase &bare)
{
    QStringList serials;
    QByteArrayList queries;
    for (qint64 run = 25; run < manyRuns; run += manyRuns / 1000) {
        serials.append(fill("SN%1", 10'000'000 + run));
        queries.append(fill("SELECT * FROM runs WHERE serial = '%1' ORDER BY started_ms", serials.last()).toUtf8());
    }
    bare.requireFittingIndexes(queries.first());
    qint64 ourRuns = 0;
    qint64 bareRuns = 0;
    const auto ours = [&] {
        for (const QString &serial : std::as_const(serials))
            ourRuns += runsIn({store, {.where = {{"serial", {serial}}}}}).size();
    };
    const auto baseline = [&] {
        for (const QByteArray &query : std::as_const(queries))
            bareRuns += bare.ask(query).rows;
    };
    compare("The runs of 1,000 units, each by its serial / bare SQL", ours, baseline, 2);
    requireSame("runs", ourRuns, double(bareRuns));
}

void compareLastWeek(Store &store, const BareDatabase &bare)
{
    const Filter week{.since = QDateTime::fromMSecsSinceEpoch(weekBefore),
                      .until = QDateTime::fromMSecsSinceEpoch(lastStart)};
    const QString inWeek = fill("r.started_ms >= %1 AND r.started_ms < %2", weekBefore, lastStart);
    const QString tries = "FROM runs t WHERE t.serial = r.serial AND t.suite = r.suite AND t.is_try = 1";
    const QString isFirst = fill("r.is_try = 1 AND NOT EXISTS (SELECT 1 %1 AND t.started_ms < r.started_ms)", tries);
    BareDatabase::Answer answer;
    const auto against = [&](const char *what, const auto &ours, const QString &sql) {
        bare.requireFittingIndexes(sql.toUtf8());
        compare(
            what, ours, [&] { answer = bare.ask(sql.toUtf8()); }, 2);
    };

    Yield yield;
    against(
        "Last week's yield / bare SQL",
        [&] {
            yield = yieldOf({store, week});
        },
        fill("SELECT COUNT(*), SUM(r.verdict = 'SUCCESS'), SUM((SELECT t.verdict %1 AND t.started_ms < %2 "
             "ORDER BY t.started_ms DESC LIMIT 1) = 'SUCCESS') FROM runs r WHERE %3 AND %4",
             tries, lastStart, inWeek, isFirst));
    requireSame("units", yield.units, answer.sums[0]);
    requireSame("first passes", yield.firstPass, answer.sums[1]);
    requireSame("final passes", yield.finalPass, answer.sums[2]);

    QList<Failure> failures;
    against(
        "Last week's Pareto / bare SQL",
        [&] {
            failures = paretoOf({store, week});
        },
        fill("SELECT m.case_name, m.check_name, COUNT(*) FROM runs r CROSS JOIN measurements m WHERE %1 AND "
             "r.verdict = 'FAILED' AND %2 AND m.run_id = r.id AND m.verdict = 'FAILED' GROUP BY 1, 2 ORDER BY 3 DESC",
             inWeek, isFirst));
    qint64 failed = 0;
    for (const Failure &failure : std::as_const(failures))
        failed += failure.count;
    requireSame("failures", failed, answer.sums[2]);

    qint64 points = 0;
    against(
        "Last week's trend of a check / bare SQL",
        [&] {
            points = std::ssize(trendOf({store, week}, "check7").points);
        },
        fill("SELECT r.id, r.started_ms, r.serial, m.case_name, m.mean, m.unit, m.verdict FROM runs r CROSS JOIN "
             "measurements m WHERE %1 AND m.run_id = r.id AND m.check_name = 'check7' ORDER BY r.started_ms",
             inWeek));
    requireSame("points", points, double(answer.rows));
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/pinwatch-bench";
    QDir().mkpath(folder);
    const QString large = largeStoreIn(folder);
    // On the same drive.
    const QTemporaryDir scratch(folder + "/small-XXXXXX");
    const QString small = scratch.filePath("history.db");
    fillStore(small, 1000);
    compare(
        "Adding 10 runs: at a million runs / at a thousand", [&] { addRuns(large, 10); }, [&] { addRuns(small, 10); },
        1.5);

    Store store{Address(large), Store::Use::Ask};
    const BareDatabase bare(large);
    compareUnits(store, bare);
    compareLastWeek(store, bare);
} catch (const Error &error) {
    qFatal("%s", qPrintable(error.message()));
}
