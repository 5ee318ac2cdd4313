#pragma once

#include "history/control_chart.h"
#include "history/selection.h"

namespace pinwatch::history {

struct TrendPoint {
    qint64 run = 0;
    qint64 started = 0;
    int position = 0; ///< Among the checks of its run
    Verdict verdict = Verdict::None;
    bool isTrial = false;
    double value = 0;
    QString serial;
    QString caseName;
    QString unit; ///< As it was measured. The value has been converted
};

std::vector<double> valuesOf(std::span<const TrendPoint> points);

/// A check's value in each case, oldest first.
struct Trend {
    QString check;
    /// Those of the latest point. A limit that cannot be held against a mean is infinite, as is one that is missing.
    QString unit;
    double low = -HUGE_VAL;
    double high = HUGE_VAL;
    std::vector<TrendPoint> points;
    ControlChart chart;
    qint64 leftOut = 0; ///< Results that are no point
    QStringList notes;  ///< Sentences that say why, and what else the figures would hide
};

/// With `caseName`, only of that case. Throws if no run at all has the check, or has it in that case.
Trend trendOf(const Selection &selection, const QString &check, const QString &caseName = {});

/// Whether any run has it; with `caseName`, in that case.
bool hasCheck(Store &store, const QString &check, const QString &caseName = {});

/// The cases of a check that each call for a trend of their own; or one empty name, for one trend of them all.
QStringList casesApart(const QStringList &cases);

} // namespace pinwatch::history
