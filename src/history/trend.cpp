#include "history/trend.h"

#include "core/diagnostic.h"
#include "core/tr.h"
#include "core/units.h"
#include "history/rows.h"

#include <QSqlQuery>

#include <map>

namespace pinwatch::history {
namespace {

/// A trial may have run against a simulator or an old recording, and would move the line's control limits.
void setTrialsApart(const Filter &filter, Trend &trend)
{
    const qint64 trials = std::ranges::count_if(trend.points, &TrendPoint::isTrial);
    if (trials == 0)
        return;
    if (filter.withTrials || trials == std::ssize(trend.points)) {
        trend.notes.append(fill(Tr::tr("Points from trials in the editor: %1."), trials));
        return;
    }
    std::erase_if(trend.points, [](const TrendPoint &point) { return point.isTrial; });
    trend.leftOut += trials;
    trend.notes.append(fill(Tr::tr("Left out as trials in the editor: %1."), trials));
}

/// Fetching a text costs more than finding its row. So the one that most rows have is sent as NULL.
struct UsualText {
    QString expression;
    QString text;

    Sql column() const { return {fill("CASE WHEN %1 <> ? THEN %1 END, ", expression), {textCell(text)}}; }
    QString in(const QVariant &cell) const { return cell.isNull() ? text : cell.toString(); }
};

/// `ofCheck` is a condition on the measurement `m`.
void readPoints(const Selection &selection, const Sql &ofCheck, Trend &trend)
{
    UsualText caseName{"m.case_name"};
    UsualText unit{"COALESCE(m.unit, '')"};
    const UsualText passed{"m.verdict", verdictName(Verdict::Success)};
    selection.store().execute("SELECT m.case_name, m.unit FROM measurements m WHERE " + ofCheck +
                                  " ORDER BY m.run_id DESC LIMIT 1",
                              [&](const QSqlQuery &row) {
                                  caseName.text = row.value(0).toString();
                                  unit.text = row.value(1).toString();
                              });
    qint64 failed = 0;
    const auto read = [&](const QSqlQuery &row) {
        const double value = numberIn(row.value(4));
        const QVariant verdictCell = row.value(0);
        const Verdict verdict = verdictCell.isNull() ? Verdict::Success : verdictIn(verdictCell);
        if (std::isfinite(value) && verdict != Verdict::Error) {
            trend.points.push_back({.run = row.value(5).toLongLong(),
                                    .started = row.value(6).toLongLong(),
                                    .position = row.value(7).toInt(),
                                    .verdict = verdict,
                                    .isTrial = !row.value(3).isNull(),
                                    .value = value,
                                    .serial = row.value(8).toString(),
                                    .caseName = caseName.in(row.value(1)),
                                    .unit = unit.in(row.value(2))});
        } else if (verdict != Verdict::None) {
            ++trend.leftOut;
            failed += verdict == Verdict::Failed ? 1 : 0;
        }
    };
    const Sql isTrial("CASE WHEN r.why_no_try = ? THEN 1 END, ", {QString(trialInEditor)});
    selection.store().execute("SELECT " + passed.column() + caseName.column() + unit.column() + isTrial +
                                  "m.mean, r.id, r.started_ms, m.position, r.serial "
                                  "FROM runs r CROSS JOIN measurements m WHERE m.run_id = r.id AND " +
                                  selection.includes("r") + " AND " + ofCheck,
                              read);
    const auto order = [](const TrendPoint &point) { return std::tuple(point.started, point.run, point.position); };
    if (!std::ranges::is_sorted(trend.points, {}, order))
        std::ranges::sort(trend.points, {}, order);
    if (trend.leftOut > 0)
        trend.notes.append(
            fill(Tr::tr("Left out for want of a number: %1, of which %2 failed."), trend.leftOut, failed));
    setTrialsApart(selection.filter(), trend);
}

Sql isOfCheck(const QString &check, const QString &caseName)
{
    const Sql inAnyCase("m.check_name = ?", {textCell(storable(check))});
    return inAnyCase + (caseName.isEmpty() ? Sql() : Sql(" AND m.case_name = ?", {storable(caseName)}));
}

void refuseUnknown(Store &store, const QString &check, const QString &caseName)
{
    if (hasCheck(store, check, caseName))
        return;
    const QStringList checks = distinctValues(store, "measurements", "check_name");
    if (!checks.contains(storable(check)))
        throw Error(Tr::tr("no run has a check \"%1\"%2"), check, suggestion(check, checks));
    const QStringList cases =
        store.texts({"SELECT DISTINCT case_name FROM measurements WHERE check_name = ?", {textCell(storable(check))}});
    throw Error(Tr::tr("no run has the check \"%1\" in a case \"%2\"%3"), check, caseName, suggestion(caseName, cases));
}

void readLatestLimits(Store &store, const Sql &ofCheck, Trend &trend)
{
    const TrendPoint &latest = trend.points.back();
    QList<CheckRecord> checks;
    store.execute(fill("SELECT %1 FROM measurements m WHERE m.mean IS NOT NULL AND ", checkColumns) + ofCheck +
                      Sql(" AND m.run_id = ? AND m.position <= ? ORDER BY m.position", {latest.run, latest.position}),
                  [&](const QSqlQuery &row) { checks.append(checkFrom([&](int at) { return row.value(at); })); });
    const CheckRecord last = checks.value(checks.size() - 1);
    trend.unit = latest.unit;
    if (last.limitKind == LimitKind::Outside || last.limitKind == LimitKind::Varying) {
        trend.notes.append(Tr::tr("Its limits are no fixed interval to stay in, so there is no Cpk or Ppk."));
        return;
    }
    trend.low = last.limitKind == LimitKind::Upper ? -HUGE_VAL : last.low;
    trend.high = last.high;
    const auto differs = [&](const CheckRecord &other) { return other.low != last.low || other.high != last.high; };
    if (std::ranges::any_of(checks, differs))
        trend.notes.append(fill(
            Tr::tr("Its cases have different limits, and these are those of \"%1\". Choose one case."), last.caseName));
}

void convertToLatestUnit(Trend &trend)
{
    struct OtherUnit {
        Conversion conversion;
        qint64 count = 0;
    };
    std::map<QString, OtherUnit> others;
    for (TrendPoint &point : trend.points) {
        if (point.unit == trend.unit)
            continue;
        OtherUnit &other = others[point.unit];
        if (other.count++ == 0 && !point.unit.isEmpty() && !trend.unit.isEmpty())
            other.conversion = conversionBetween(point.unit, trend.unit);
        point.value = other.conversion.fits() ? other.conversion(point.value).toDouble() : NAN;
    }
    trend.leftOut +=
        qint64(std::erase_if(trend.points, [](const TrendPoint &point) { return !std::isfinite(point.value); }));
    for (const auto &[unit, other] : others) {
        if (unit.isEmpty() || trend.unit.isEmpty())
            trend.notes.append(
                fill(Tr::tr("Values with and without the unit %1 are taken to be alike."), unit + trend.unit));
        else if (other.conversion.fits())
            trend.notes.append(fill(Tr::tr("Converted from %1 to %2: %3."), unit, trend.unit, other.count));
        else
            trend.notes.append(
                fill(Tr::tr("Left out, since %1 cannot be converted to %2: %3."), unit, trend.unit, other.count));
    }
}

} // namespace

bool hasCheck(Store &store, const QString &check, const QString &caseName)
{
    return !store.texts("SELECT m.check_name FROM measurements m WHERE " + isOfCheck(check, caseName) + " LIMIT 1")
                .isEmpty();
}

QStringList casesApart(const QStringList &cases)
{
    // A few cases are as a rule different things to measure. Many are recordings of the same thing.
    constexpr qsizetype mostApart = 12;
    return cases.size() > 1 && cases.size() <= mostApart ? cases : QStringList{QString()};
}

Trend trendOf(const Selection &selection, const QString &check, const QString &caseName)
{
    const Sql ofCheck = isOfCheck(check, caseName);
    Trend trend{.check = check};
    readPoints(selection, ofCheck, trend);
    if (trend.points.empty()) {
        refuseUnknown(selection.store(), check, caseName);
        return trend;
    }
    readLatestLimits(selection.store(), ofCheck, trend);
    convertToLatestUnit(trend);
    std::vector<double> values;
    values.reserve(trend.points.size());
    for (const TrendPoint &point : trend.points)
        values.push_back(point.value);
    trend.chart = controlChartOf(values, trend.low, trend.high);
    return trend;
}

} // namespace pinwatch::history
