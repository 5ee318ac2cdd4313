#include "history/first_tries.h"

#include "core/tr.h"
#include "history/questions.h"
#include "history/trend_notes.h"

#include <QSet>

namespace pinwatch::history {
namespace {

/// As the yield sees them: the retest of a unit from before the period is no first try.
QSet<qint64> firstTriesOfUnits(const Selection &selection, const QStringList &serials)
{
    constexpr qsizetype unitsAtOnce = 500;
    QSet<qint64> ids;
    for (qsizetype at = 0; at < serials.size(); at += unitsAtOnce) {
        Filter ofUnits{.where = selection.filter().where};
        ofUnits.where.set("serial", serials.mid(at, unitsAtOnce));
        QSet<std::pair<QString, QString>> tried;
        for (const RunRecord &run : runsIn({selection.store(), ofUnits})) {
            if (!run.isTry() || (!run.serial.isEmpty() && tried.contains({run.suite, run.serial})))
                continue;
            tried.insert({run.suite, run.serial});
            ids.insert(run.id);
        }
    }
    return ids;
}

void chartAnew(Trend &trend)
{
    // It is withheld for points of different suites or limits.
    const bool hadCapability = std::isfinite(trend.chart.cpk);
    trend.chart = trend.points.empty() ? ControlChart() : controlChartOf(valuesOf(trend.points), trend.low, trend.high);
    if (!hadCapability)
        trend.chart.cpk = trend.chart.ppk = NAN;
}

} // namespace

void keepFirstTries(const Selection &selection, Trend &trend)
{
    QStringList serials;
    for (const TrendPoint &point : trend.points)
        serials.append(point.serial);
    serials.removeDuplicates();
    const QSet<qint64> first = firstTriesOfUnits(selection, serials);
    const qsizetype stability = trend.notes.indexOf(stabilitySentence(trend));
    const auto leftOut = qint64(std::erase_if(
        trend.points, [&](const TrendPoint &point) { return !point.isTrial && !first.contains(point.run); }));
    if (leftOut == 0)
        return;
    trend.leftOut += leftOut;
    trend.notes.append(fill(Tr::tr("Left out as retests or as not judged: %1."), leftOut));
    chartAnew(trend);
    if (stability >= 0)
        trend.notes[stability] = stabilitySentence(trend);
    trend.notes.removeAll(QString());
}

} // namespace pinwatch::history
