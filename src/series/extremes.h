#pragma once

#include "core/value.h"

#include <limits>

namespace pinwatch {

/// A point of a curve. A height of NaN is a gap.
struct Point {
    double time = 0;
    double height = 0;
};

/// Where a value is drawn: a number at its worth, a Boolean at 0 or 1, anything else nowhere (NaN).
inline double heightOf(const Value &value)
{
    return value.isBoolean() ? double(value.isTrue()) : value.toDouble();
}

/// What a plot needs of a stretch that is narrower than a pixel: no spike and no gap is lost.
struct Extremes {
    static constexpr double infinity = std::numeric_limits<double>::infinity();

    double begin = infinity; ///< The earliest time
    double end = -infinity;  ///< The latest time
    Point lowest{0, infinity};
    Point highest{0, -infinity};
    double gapTime = infinity; ///< Of the first value that cannot be drawn

    bool isEmpty() const { return begin > end; }
    bool hasHeights() const { return lowest.height <= highest.height; }

    void add(Point point)
    {
        begin = std::min(begin, point.time);
        end = std::max(end, point.time);
        if (!std::isfinite(point.height)) [[unlikely]] {
            gapTime = std::min(gapTime, point.time);
            return;
        }
        if (point.height < lowest.height)
            lowest = point;
        if (point.height > highest.height)
            highest = point;
    }

    void add(const Extremes &other);

    /// Appends the lowest point, the highest and the gap, in the order of time.
    void appendTo(std::vector<Point> &points) const;
};

} // namespace pinwatch
