// Limits that vary along an axis: the edges of an envelope over time, or the mask of a spectrum.

#pragma once

#include "series/extremes.h"
#include "series/figure.h"

namespace pinwatch {

struct LimitLines {
    enum class Side { Lower, Upper };

    /// The corners, along the axis. Two at one place make an upright edge. A side without any is open.
    std::vector<Point> lower;
    std::vector<Point> upper;

    std::vector<Point> &operator[](Side side) { return side == Side::Lower ? lower : upper; }
    const std::vector<Point> &operator[](Side side) const { return side == Side::Lower ? lower : upper; }
    bool isEmpty() const { return lower.empty() && upper.empty(); }

    /// Both lines at the corners of either, and at `places`. Beyond its ends a line goes on level.
    Band band(std::vector<double> places = {}) const;
};

} // namespace pinwatch
