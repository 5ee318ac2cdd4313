#pragma once

#include "probes/measurement.h"
#include "probes/pairing.h"

namespace pinwatch {

/// Values in a row that all violated a check: their numbers from 1, and their times.
struct Stretch {
    qint64 first = 0;
    qint64 last = 0;
    double from = 0;
    double to = 0;
};

/// All that a probe found in a case. Plugins know the layout of a ProbeResult, so whatever is new goes here.
struct JudgedProbe : ProbeResult {
    static constexpr qsizetype stretchesKept = 1000;

    JudgedProbe(ProbeResult result = {}) : ProbeResult(std::move(result)) {}

    std::optional<Measurement> measurement; ///< If it checked against a numeric limit
    QList<Stretch> stretches;               ///< The first ones
    Series violating;                       ///< The values of all stretches, kept in the same way as `samples`
    QString limitsOrigin;                   ///< The row of a table that gave it limits, as limits.csv:3
    std::optional<PinPairs> against;
};

} // namespace pinwatch
