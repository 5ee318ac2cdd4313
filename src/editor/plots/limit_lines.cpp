#include "editor/plots/limit_lines.h"

#include "core/doubles.h"

#include <algorithm>

namespace pinwatch {
namespace {

/// One height, or those of an upright edge in their order.
std::vector<double> heightsOfLine(const std::vector<Point> &line, double place, double ifOpen)
{
    if (line.empty())
        return {ifOpen};
    const auto first = std::ranges::lower_bound(line, place, {}, &Point::time);
    std::vector<double> heights;
    for (auto corner = first; corner != line.end() && corner->time == place; ++corner)
        heights.push_back(corner->height);
    if (!heights.empty())
        return heights;
    if (first == line.begin() || first == line.end())
        return {first == line.begin() ? line.front().height : line.back().height};
    const Point before = *std::prev(first);
    const Point after = *first;
    const double height = std::lerp(before.height, after.height, (place - before.time) / (after.time - before.time));
    // The last digits are rounding, and would end up in the suite.
    return {roundedToDigits(height, 14)};
}

} // namespace

Band LimitLines::band(std::vector<double> places) const
{
    std::ranges::transform(lower, std::back_inserter(places), &Point::time);
    std::ranges::transform(upper, std::back_inserter(places), &Point::time);
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    Band made;
    for (const double place : places) {
        const std::vector<double> lows = heightsOfLine(lower, place, -HUGE_VAL);
        const std::vector<double> highs = heightsOfLine(upper, place, HUGE_VAL);
        for (std::size_t index = 0; index < std::max(lows.size(), highs.size()); ++index) {
            made.times.push_back(place);
            made.lower.push_back(lows[std::min(index, lows.size() - 1)]);
            made.upper.push_back(highs[std::min(index, highs.size() - 1)]);
        }
    }
    return made;
}

} // namespace pinwatch
