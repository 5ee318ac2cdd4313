#include "history/first_tries.h"

#include "core/tr.h"
#include "history/questions.h"
#include "history/trend_notes.h"

namespace pinwatch::history {
namespace {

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
    const QSet<qint64> first = firstTriesIn(selection);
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
