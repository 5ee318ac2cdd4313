#include "history/trend.h"

#include "core/diagnostic.h"
#include "core/tr.h"
#include "core/units.h"
#include "history/rows.h"
#include "history/trend_notes.h"

#include <QSqlQuery>

#include <map>

namespace pinwatch::history {
namespace {

/// A trial may have run against a simulator or an old recording, and would move the line's control limits.
void setTrialsApart(const Filter &filter, Trend &trend, Origins &origins)
{
    const qint64 trials = std::ranges::count_if(trend.points, &TrendPoint::isTrial);
    if (trials == 0)
        return;
    if (filter.withTrials || trials == std::ssize(trend.points)) {
        trend.notes.append(fill(Tr::tr("Points from trials in the editor or with a simulator: %1."), trials));
        return;
    }
    std::erase_if(trend.points, [](const TrendPoint &point) { return point.isTrial; });
    origins.forgetTrials();
    trend.leftOut += trials;
    trend.notes.append(fill(Tr::tr("Left out as trials in the editor or with a simulator: %1."), trials));
}

/// Fetching a text costs more than finding its row. So the one that most rows have is sent as NULL.
struct UsualText {
    QString expression;
    QString text;

    Sql lastColumn() const { return {fill("CASE WHEN %1 <> ? THEN %1 END", expression), {textCell(text)}}; }
    Sql column() const { return lastColumn() + ", "; }
    QString in(const QVariant &cell) const { return cell.isNull() ? text : cell.toString(); }
};

/// Results that are no point.
struct Pointless {
    qint64 withoutNumber = 0;
    qint64 withoutMean = 0;
    qint64 failed = 0;

    void noteIn(Trend &trend) const
    {
        trend.leftOut += withoutNumber + withoutMean;
        if (withoutNumber > 0)
            trend.notes.append(
                fill(Tr::tr("Results that are not in the chart, as they ended in ERROR or measured no number: %1."),
                     withoutNumber));
        if (withoutMean > 0)
            trend.notes.append(
                fill(Tr::tr("Results that are not in the chart, as the run kept their worst value but not "
                            "the mean of all ranges or repetitions: %1."),
                     withoutMean));
        if (failed > 0)
            trend.notes.append(fill(Tr::tr("Failures that the chart therefore does not show: %1."), failed));
    }
};

/// Joins the chosen runs `r` with their measurements `m`. SQLite begins with the table that is named first.
///
/// A check's values lie side by side in the order of their runs' ids, and reading on is much quicker than seeking each.
/// That pays unless most of them would be passed over: the filter is narrow, or an old run was added late.
Sql runsWithMeasurements(const Selection &selection)
{
    const Sql joined = " WHERE m.run_id = r.id AND " + selection.includes("r");
    const auto isWide = [](const QString &name) { return name == "suite" || name == "station"; };
    Sql sql = " FROM runs r CROSS JOIN measurements m" + joined;
    if (!std::ranges::all_of(selection.filter().where.names(), isWide))
        return sql;
    selection.store().execute("SELECT MIN(r.id), MAX(r.id), COUNT(*) FROM runs r WHERE 1 = 1" +
                                  selection.isInPeriod("r"),
                              [&](const QSqlQuery &row) {
                                  const qint64 first = row.value(0).toLongLong();
                                  const qint64 last = row.value(1).toLongLong();
                                  if (last - first < 2 * row.value(2).toLongLong())
                                      sql = " FROM measurements m CROSS JOIN runs r" + joined +
                                            Sql(" AND m.run_id BETWEEN ? AND ?", {first, last});
                              });
    return sql;
}

/// `ofCheck` is a condition on the measurement `m`.
Origins readPoints(const Selection &selection, const Sql &ofCheck, Trend &trend)
{
    UsualText caseName{"m.case_name"};
    UsualText unit{"COALESCE(m.unit, '')"};
    UsualText suite{"r.suite"};
    const UsualText passed{"m.verdict", verdictName(Verdict::Success)};
    selection.store().execute("SELECT m.case_name, m.unit, (SELECT suite FROM runs WHERE id = m.run_id) "
                              "FROM measurements m WHERE " +
                                  ofCheck + " ORDER BY m.run_id DESC LIMIT 1",
                              [&](const QSqlQuery &row) {
                                  caseName.text = row.value(0).toString();
                                  unit.text = row.value(1).toString();
                                  suite.text = row.value(2).toString();
                              });
    Origins origins;
    Pointless pointless;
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
            const TrendPoint &point = trend.points.back();
            origins.add({point.isTrial, suite.in(row.value(12)), point.unit, numberIn(row.value(9), -HUGE_VAL),
                         numberIn(row.value(10), HUGE_VAL)},
                        point.started);
        } else if (verdict != Verdict::None) {
            ++(verdict == Verdict::Error || row.value(11).isNull() ? pointless.withoutNumber : pointless.withoutMean);
            pointless.failed += verdict == Verdict::Failed ? 1 : 0;
        }
    };
    const Sql isTrial("CASE WHEN r.why_no_try LIKE ? THEN 1 END, ", {QString(anyTrial) + '%'});
    selection.store().execute("SELECT " + passed.column() + caseName.column() + unit.column() + isTrial +
                                  "m.mean, r.id, r.started_ms, m.position, r.serial, m.low, m.high, m.measured, " +
                                  suite.lastColumn() + runsWithMeasurements(selection) + " AND " + ofCheck,
                              read);
    const auto order = [](const TrendPoint &point) { return std::tuple(point.started, point.run, point.position); };
    if (!std::ranges::is_sorted(trend.points, {}, order))
        std::ranges::sort(trend.points, {}, order);
    pointless.noteIn(trend);
    setTrialsApart(selection.filter(), trend, origins);
    return origins;
}

Sql isOfCheck(const QString &check, const QString &caseName)
{
    const Sql inAnyCase("m.check_name = ?", {textCell(storable(check))});
    return inAnyCase + (caseName.isEmpty() ? Sql() : Sql(" AND m.case_name = ?", {storable(caseName)}));
}

/// "rail/top" is one for "rail" and for "top".
QStringList nestedChecksNamed(Store &store, const QString &name)
{
    QStringList checks = distinctValues(store, "measurements", "check_name");
    checks.removeIf(
        [&](const QString &each) { return each == name || !('/' + each + '/').contains('/' + name + '/'); });
    checks.sort();
    return checks;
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

/// Answers whether the points are of things with different limits.
bool readLatestLimits(Store &store, const Sql &ofCheck, const Origins &origins, Trend &trend)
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
        return false;
    }
    trend.low = last.limitKind == LimitKind::Upper ? -HUGE_VAL : last.low;
    trend.high = last.high;
    const auto differs = [&](const CheckRecord &other) { return other.low != last.low || other.high != last.high; };
    if (std::ranges::any_of(checks, differs)) {
        trend.notes.append(fill(
            Tr::tr("Its cases have different limits, and these are those of \"%1\". Choose one case."), last.caseName));
        return true;
    }
    const Origins::OtherLimits others = origins.otherThan(last);
    if (others.count > 0 && origins.suites().size() == 1)
        trend.notes.append(fill(Tr::tr("Points that had other limits than the latest, which are shown: %1. Choose one "
                                       "variant, case or period, as with --where variant=A, --case or --since."),
                                others.count));
    return others.areMixed;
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

/// Points of different things are no process, of which one could say that it is stable or capable.
void summarize(Trend &trend, const QStringList &suites, bool hasMixedLimits)
{
    QString summary;
    if (suites.size() > 1)
        summary = fill(Tr::tr("This mixes the suites %1, so there is no Cpk or Ppk, and alerts mean little. Choose one "
                              "suite, as with --where suite=%2."),
                       suites.join(", "), suites.first());
    else if (hasMixedLimits)
        summary = Tr::tr("This mixes values with different limits, so there is no Cpk or Ppk, and alerts mean little.");
    if (summary.isEmpty())
        summary = stabilitySentence(trend);
    else
        trend.chart.cpk = trend.chart.ppk = NAN;
    if (!summary.isEmpty())
        trend.notes.prepend(summary);
}

} // namespace

std::vector<double> valuesOf(std::span<const TrendPoint> points)
{
    std::vector<double> values;
    values.reserve(points.size());
    for (const TrendPoint &point : points)
        values.push_back(point.value);
    return values;
}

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
    const Origins origins = readPoints(selection, ofCheck, trend);
    if (trend.points.empty()) {
        const QStringList nested = nestedChecksNamed(selection.store(), check);
        if (!nested.isEmpty() && !hasCheck(selection.store(), check)) {
            if (nested.size() > 1)
                throw Error(Tr::tr("\"%1\" stands for several checks; choose one of %2"), check, nested.join(", "));
            return trendOf(selection, nested.first(), caseName);
        }
        refuseUnknown(selection.store(), check, caseName);
        if (!nested.isEmpty())
            trend.notes.append(fill(Tr::tr("These checks have trends of their own: %1."), nested.join(", ")));
        return trend;
    }
    const bool hasMixedLimits = readLatestLimits(selection.store(), ofCheck, origins, trend);
    convertToLatestUnit(trend);
    trend.chart = controlChartOf(valuesOf(trend.points), trend.low, trend.high);
    summarize(trend, origins.suites(), hasMixedLimits);
    return trend;
}

} // namespace pinwatch::history
