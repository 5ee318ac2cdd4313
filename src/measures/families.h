// The measures, a file per family.

#pragma once

#include "measures/measure.h"

namespace pinwatch::measures {

// levels.cpp
Reading lowestOf(const Excerpt &excerpt, const Terms &);
Reading highestOf(const Excerpt &excerpt, const Terms &);
Reading peakToPeakOf(const Excerpt &excerpt, const Terms &);
Reading durationOf(const Excerpt &excerpt, const Terms &);
Reading meanOf(const Excerpt &excerpt, const Terms &);
Reading rmsOf(const Excerpt &excerpt, const Terms &);
Reading integralOf(const Excerpt &excerpt, const Terms &);

// step_response.cpp
Reading riseTimeOf(const Excerpt &excerpt, const Terms &terms);
Reading fallTimeOf(const Excerpt &excerpt, const Terms &terms);
Reading overshootOf(const Excerpt &excerpt, const Terms &terms);
Reading settlingTimeOf(const Excerpt &excerpt, const Terms &terms);

// clock_edges.cpp. They answer nothing unless the signal goes to and fro between two levels.
std::optional<Reading> edgeTimeOfClock(const Excerpt &excerpt, const Terms &terms, bool isRise);
std::optional<Reading> overshootOfClock(const Excerpt &excerpt, const Terms &terms);

// periods.cpp
Reading frequencyOf(const Excerpt &excerpt, const Terms &);
Reading dutyCycleOf(const Excerpt &excerpt, const Terms &);

// spectral.cpp
Reading bandRmsOf(const Excerpt &excerpt, const Terms &terms);
Reading peakFrequencyOf(const Excerpt &excerpt, const Terms &);
Reading distortionOf(const Excerpt &excerpt, const Terms &);

/// Over time, with each sample holding until the next.
struct Moments {
    /// Of the part of the excerpt from `since` on.
    explicit Moments(const Excerpt &excerpt, double since = -HUGE_VAL);

    Period time;
    double mean = 0;
    double deviation = 0;
};

/// When the straight line between two points passes a level.
inline double timeOfLevel(Point before, Point after, double level)
{
    return std::lerp(before.time, after.time, (level - before.height) / (after.height - before.height));
}

/// A level line for a figure.
Curve levelLine(const QString &name, const Excerpt &excerpt, Period time, double level);

[[noreturn]] void refuseAsConstant(const Excerpt &excerpt, double level);

} // namespace pinwatch::measures
