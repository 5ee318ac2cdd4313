// An individuals chart, as in the NIST/SEMATECH e-Handbook of Statistical Methods, 6.3.2.2.

#pragma once

#include <QList>

#include <cmath>
#include <span>

namespace pinwatch::history {

struct Alert {
    int rule = 0;        ///< Nelson's 1, 2 or 3
    qsizetype point = 0; ///< From 1: the one that completes it
    bool operator==(const Alert &) const = default;
};

/// What the values do not tell is NaN: all but the mean for one value, and Cpk and Ppk if they do not vary.
struct ControlChart {
    double mean = NAN;
    double sigmaWithin = NAN;
    double sigmaOverall = NAN;
    double lowerControl = NAN;
    double upperControl = NAN;
    double cpk = NAN;
    double ppk = NAN;
    QList<Alert> alerts;
};

/// The values are finite. A side without a limit is infinite.
ControlChart controlChartOf(std::span<const double> values, double low, double high);

} // namespace pinwatch::history
