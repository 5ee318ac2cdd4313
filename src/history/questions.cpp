// CROSS JOIN makes SQLite begin with the runs. It has no statistics by which to find that out.

#include "history/questions.h"

#include "core/tr.h"
#include "history/rows.h"

#include <QSqlQuery>

namespace pinwatch::history {
namespace {

QList<RunRecord> runsWhere(Store &store, const Sql &condition)
{
    QList<RunRecord> runs;
    store.execute(fill("SELECT %1, id FROM runs r WHERE ", runColumns) + condition, [&](const QSqlQuery &row) {
        runs.append(runFrom([&](int column) { return row.value(column); }));
        runs.last().id = row.value(runColumnCount).toLongLong();
    });
    return runs;
}

Sql idsOf(const QList<RunRecord> &runs)
{
    QVariantList ids;
    for (const RunRecord &run : runs)
        ids.append(run.id);
    return Sql::list(ids);
}

QHash<qint64, QList<CheckRecord>> checksOfRuns(Store &store, const QList<RunRecord> &runs)
{
    QHash<qint64, QList<CheckRecord>> checks;
    store.execute(fill("SELECT %1, run_id FROM measurements WHERE run_id IN ", checkColumns) + idsOf(runs) +
                      " ORDER BY run_id, position",
                  [&](const QSqlQuery &row) {
                      checks[row.value(checkColumnCount).toLongLong()].append(
                          checkFrom([&](int column) { return row.value(column); }));
                  });
    return checks;
}

/// Conditions about the runs that count as tries.
class Tries {
public:
    explicit Tries(const Selection &selection) : m_selection(selection), m_areSimulated(lacksRealTry(selection.store()))
    {}

    bool areSimulated() const { return m_areSimulated; }

    QString include(const QString &run) const
    {
        return m_areSimulated ? fill("%1.is_try = 0 AND %1.why_no_try = '%2'", run, trialWithSimulator)
                              : fill("%1.is_try = 1", run);
    }

    /// The tries `t` of the unit of the run `r`. Without a serial number there are none.
    Sql ofUnit() const
    {
        return " FROM runs t WHERE t.serial = r.serial AND t.suite = r.suite AND " + include("t") +
               m_selection.matches("t");
    }

    /// Of the run `r`.
    Sql isFirst() const
    {
        return include("r") + " AND NOT EXISTS (SELECT 1" + ofUnit() +
               " AND t.started_ms <= r.started_ms AND (t.started_ms < r.started_ms OR t.id < r.id))";
    }

private:
    const Selection &m_selection;
    bool m_areSimulated;
};

/// Calls `take` with the yield of each value of `group`, an expression of the run `r`.
void countYield(const Selection &selection, const QString &group,
                const std::function<void(qint64, const Yield &)> &take)
{
    const Tries tries(selection);
    const Sql finalVerdict = "COALESCE((SELECT t.verdict" + tries.ofUnit() + selection.isBeforeEnd("t") +
                             " ORDER BY t.started_ms DESC, t.id DESC LIMIT 1), r.verdict)";
    const QString key = group.isEmpty() ? "0" : group;
    const QString grouping = group.isEmpty() ? "" : " GROUP BY 1";
    // One statement, so that a run that is added meanwhile is in both parts or in neither.
    const Sql units =
        fill("SELECT %1, COUNT(*), COUNT(CASE WHEN r.verdict = 'SUCCESS' THEN 1 END), COUNT(CASE WHEN ", key) +
        finalVerdict + " = 'SUCCESS' THEN 1 END), 0, 0 FROM runs r WHERE " + selection.includes("r") + " AND " +
        tries.isFirst() + grouping;
    const Sql runs = fill("SELECT %1, 0, 0, 0, COUNT(CASE WHEN %2 THEN 1 END), COUNT(*) FROM runs r WHERE ", key,
                          tries.include("r")) +
                     selection.includes("r") + grouping;
    selection.store().execute(units + " UNION ALL " + runs, [&](const QSqlQuery &row) {
        const auto cell = [&](int column) { return row.value(column).toLongLong(); };
        take(cell(0), {cell(1), cell(2), cell(3), cell(4), cell(5) - cell(4), tries.areSimulated() && cell(4) > 0});
    });
}

} // namespace

QList<RunRecord> runsIn(const Selection &selection, qsizetype latest)
{
    const Sql order = latest > 0 ? fill(" ORDER BY r.started_ms DESC, r.id DESC LIMIT %1", latest) : QString();
    QList<RunRecord> runs = runsWhere(selection.store(), selection.includes("r") + order);
    std::ranges::sort(runs, {}, [](const RunRecord &run) { return std::pair(run.started, run.id); });
    return runs;
}

Record recordWithId(Store &store, qint64 id)
{
    const QList<RunRecord> runs = runsWhere(store, {"r.id = ?", {id}});
    if (runs.isEmpty())
        throw Error(Tr::tr("it has no run %1"), id);
    return {runs.first(), checksOfRuns(store, runs).value(id)};
}

void forEachRecord(const Selection &selection, const std::function<void(const Record &)> &visit)
{
    // First in the condition, since SQLite begins its search at the first bound that it finds.
    Sql afterLast;
    for (;;) {
        const QList<RunRecord> runs = runsWhere(selection.store(), afterLast + selection.includes("r") +
                                                                       " ORDER BY r.started_ms, r.id LIMIT 200");
        if (runs.isEmpty())
            return;
        const auto checks = checksOfRuns(selection.store(), runs);
        for (const RunRecord &run : runs)
            visit({run, checks.value(run.id)});
        afterLast = {"r.started_ms >= ? AND (r.started_ms > ? OR r.id > ?) AND ",
                     {runs.last().started, runs.last().started, runs.last().id}};
    }
}

Yield &Yield::operator+=(const Yield &more)
{
    units += more.units;
    firstPass += more.firstPass;
    finalPass += more.finalPass;
    tries += more.tries;
    notJudged += more.notJudged;
    isSimulated = isSimulated || more.isSimulated;
    return *this;
}

bool lacksRealTry(Store &store)
{
    return store.texts("SELECT id FROM runs WHERE is_try = 1 LIMIT 1").isEmpty();
}

QSet<qint64> firstTriesIn(const Selection &selection)
{
    QSet<qint64> ids;
    selection.store().execute("SELECT r.id FROM runs r WHERE " + selection.includes("r") + " AND " +
                                  Tries(selection).isFirst(),
                              [&](const QSqlQuery &row) { ids.insert(row.value(0).toLongLong()); });
    return ids;
}

Yield yieldOf(const Selection &selection)
{
    Yield total;
    countYield(selection, {}, [&](qint64, const Yield &part) { total += part; });
    return total;
}

std::map<QDate, Yield> yieldByDay(const Selection &selection)
{
    // In every time zone, midnight falls on one.
    constexpr qint64 quarterHour = 15LL * 60 * 1000;
    std::map<QDate, Yield> days;
    countYield(selection, fill("r.started_ms / %1", quarterHour), [&](qint64 quarter, const Yield &part) {
        days[QDateTime::fromMSecsSinceEpoch(quarter * quarterHour).date()] += part;
    });
    return days;
}

QList<Failure> paretoOf(const Selection &selection)
{
    QList<Failure> failures;
    selection.store().execute(
        "SELECT m.case_name, m.check_name, COUNT(DISTINCT r.id) FROM runs r CROSS JOIN measurements m WHERE " +
            selection.includes("r") + " AND r.verdict = 'FAILED' AND " + Tries(selection).isFirst() +
            " AND m.run_id = r.id AND m.verdict = 'FAILED' GROUP BY m.case_name, m.check_name",
        [&](const QSqlQuery &row) {
            failures.append({row.value(0).toString(), row.value(1).toString(), row.value(2).toLongLong()});
        });
    // Here, since the two databases order text differently.
    std::ranges::sort(failures, [](const Failure &one, const Failure &other) {
        return std::tie(other.count, one.caseName, one.check) < std::tie(one.count, other.caseName, other.check);
    });
    return failures;
}

OrderedMap<QStringList> checksWithTrends(const Selection &selection)
{
    constexpr qsizetype runsLookedAt = 200;
    const QList<RunRecord> runs = runsIn(selection, runsLookedAt);
    if (runs.isEmpty())
        return {};
    QStringList names;
    QHash<QString, QStringList> cases;
    selection.store().execute("SELECT check_name, case_name FROM measurements WHERE mean IS NOT NULL AND run_id IN " +
                                  idsOf(runs) + " GROUP BY check_name, case_name ORDER BY MIN(position), MIN(run_id)",
                              [&](const QSqlQuery &row) {
                                  names.append(row.value(0).toString());
                                  cases[names.last()].append(row.value(1).toString());
                              });
    names.removeDuplicates();
    OrderedMap<QStringList> checks;
    for (const QString &name : std::as_const(names))
        checks.append(name, cases[name]);
    return checks;
}

} // namespace pinwatch::history
