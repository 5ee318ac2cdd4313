#include "series/extremes.h"

namespace pinwatch {

void Extremes::add(const Extremes &other)
{
    begin = std::min(begin, other.begin);
    end = std::max(end, other.end);
    gapTime = std::min(gapTime, other.gapTime);
    if (other.lowest.height < lowest.height)
        lowest = other.lowest;
    if (other.highest.height > highest.height)
        highest = other.highest;
}

void Extremes::appendTo(std::vector<Point> &points) const
{
    const auto first = std::ptrdiff_t(points.size());
    if (hasHeights())
        points.push_back(lowest);
    if (highest.height > lowest.height)
        points.push_back(highest);
    if (gapTime != infinity)
        points.push_back({gapTime, std::numeric_limits<double>::quiet_NaN()});
    std::sort(points.begin() + first, points.end(), [](Point left, Point right) { return left.time < right.time; });
}

} // namespace pinwatch
