#pragma once

#include "history/questions.h"
#include "history/trend.h"
#include "reports/html/report_writer.h"

#include <QSet>

namespace pinwatch::html {

/// The first-pass and the final yield of each day that had units.
Html yieldChart(const std::map<QDate, history::Yield> &days);

/// The points with limits, control limits and alerts, and their histogram beside them on the same scale. A point of
/// one of `listedRuns` links to #run-ID. Its length does not grow with the number of points.
Html trendChart(const history::Trend &trend, const QSet<qint64> &listedRuns);

} // namespace pinwatch::html
