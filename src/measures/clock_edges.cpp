// The edges of a signal that goes to and fro between two levels.

#include "measures/families.h"

#include <algorithm>
#include <array>

namespace pinwatch::measures {
namespace {

struct ClockLevels {
    double low = 0;
    double high = 0;

    double shareOf(double level) const { return (level - low) / (high - low); }
};

/// The commonest level in each half of the swing. An overshoot is brief, and does not move them.
ClockLevels commonestLevels(const Excerpt &excerpt, const Survey &survey)
{
    constexpr std::ptrdiff_t binCount = 40;
    struct Bin {
        qint64 count = 0;
        double sum = 0;
    };
    std::array<Bin, binCount> bins{};
    const ClockLevels extremes{survey.lowest, survey.highest};
    excerpt.forEach([&](Point point) {
        Bin &bin = bins[std::size_t(std::fmin(extremes.shareOf(point.height) * binCount, binCount - 1))];
        ++bin.count;
        bin.sum += point.height;
    });
    const auto commonest = [](auto first) {
        const Bin &bin = *std::ranges::max_element(first, first + binCount / 2, {}, &Bin::count);
        return bin.sum / double(bin.count);
    };
    return {commonest(bins.begin()), commonest(bins.rbegin())};
}

/// A sine does not, and nor does a control loop that swings on after its step.
bool restsAtLevels(const Excerpt &excerpt, ClockLevels levels)
{
    constexpr double mostShareUnderWay = 0.2;
    qint64 underWay = 0;
    excerpt.forEach([&](Point point) { underWay += qint64(std::abs(levels.shareOf(point.height) - 0.5) < 0.25); });
    return double(underWay) < mostShareUnderWay * double(excerpt.size());
}

bool oscillatesThroughout(const Excerpt &excerpt)
{
    constexpr double fewestPeriods = 2.5;
    try {
        const Reading frequency = frequencyOf(excerpt, {});
        return frequency.doubt.isEmpty() && frequency.value * excerpt.recorded.length() >= fewestPeriods;
    } catch (const Unmeasurable &) {
        return false;
    }
}

/// Nothing unless the signal is a clock. One given level alone says that a single step is meant.
std::optional<ClockLevels> levelsOfClock(const Excerpt &excerpt, const Terms &terms)
{
    if (terms.from.has_value() != terms.to.has_value() || !oscillatesThroughout(excerpt))
        return {};
    const Excerpt all = excerpt.withHeld();
    const ClockLevels own = commonestLevels(all, Survey(all));
    if (!restsAtLevels(all, own))
        return {};
    return terms.from && terms.to ? ClockLevels{std::min(*terms.from, *terms.to), std::max(*terms.from, *terms.to)}
                                  : own;
}

/// The edges of one direction. It sees the progress from the level that they leave, 0, to the other, 1.
struct EdgeTally {
    qint64 count = 0;
    Period slowest;
    double quickest = HUGE_VAL;
    std::optional<double> runt; ///< When the first edge began that came half way and turned back
    double begin = NAN;
    bool isHalfWay = false;

    void see(Point before, Point point)
    {
        if (point.height < 0.1) {
            if (isHalfWay && !runt)
                runt = begin;
            begin = NAN;
        } else if (before.height < 0.1) {
            begin = timeOfLevel(before, point, 0.1);
        }
        if (!std::isnan(begin) && point.height >= 0.9) {
            const Period edge{std::exchange(begin, NAN), timeOfLevel(before, point, 0.9)};
            quickest = std::min(quickest, edge.length());
            if (count++ == 0 || edge.length() > slowest.length())
                slowest = edge;
        }
        isHalfWay = !std::isnan(begin) && (isHalfWay || point.height >= 0.5);
    }
};

EdgeTally edgesOfClock(const Excerpt &excerpt, ClockLevels levels, bool isRise)
{
    EdgeTally tally;
    Point before{0, NAN};
    excerpt.withHeld().forEach([&](Point point) {
        point.height = isRise ? levels.shareOf(point.height) : 1 - levels.shareOf(point.height);
        tally.see(std::exchange(before, point), point);
    });
    return tally;
}

} // namespace

std::optional<Reading> edgeTimeOfClock(const Excerpt &excerpt, const Terms &terms, bool isRise)
{
    const std::optional<ClockLevels> levels = levelsOfClock(excerpt, terms);
    const EdgeTally edges = levels ? edgesOfClock(excerpt, *levels, isRise) : EdgeTally();
    if (!levels || edges.count == 0)
        return {};
    const Survey survey(excerpt.withHeld());
    survey.refuseGap(excerpt.withHeld());
    const Period edge = edges.slowest;
    const double room = 2 * std::max(edge.length(), survey.usualSpacing);
    const Period shown{std::max(survey.time.from, edge.from - room), std::min(survey.time.to, edge.to + room)};
    const auto line = [&](const char *name, double share) {
        return levelLine(name, excerpt, shown, std::lerp(levels->low, levels->high, share));
    };
    Reading reading{.value = edge.length(),
                    .note = fill("the slowest of %1 edges between %2 and %3", edges.count, inWords(levels->low),
                                 inWords(levels->high, excerpt.curve.unit)),
                    .figure = {.curves = {line("10 %", 0.1), line("90 %", 0.9)}, .shades = {{edge.from, edge.to}}},
                    .focus = shown,
                    .least = edges.quickest};
    if (edges.quickest < survey.usualSpacing)
        reading.note += "; edges are quicker than the samples, so their time is a guess";
    if (edges.runt)
        reading.doubt = fill("the edge of %1 at %2 does not go all the way from 10 % to 90 %", excerpt.curve.name,
                             timeInWords(*edges.runt));
    return reading;
}

std::optional<Reading> overshootOfClock(const Excerpt &excerpt, const Terms &terms)
{
    const std::optional<ClockLevels> levels = levelsOfClock(excerpt, terms);
    if (!levels || edgesOfClock(excerpt, *levels, true).count == 0)
        return {};
    const Survey survey(excerpt.withHeld());
    survey.refuseGap(excerpt.withHeld());
    const double above = levels->shareOf(survey.highest) - 1;
    const double below = -levels->shareOf(survey.lowest);
    const bool isAbove = terms.to ? *terms.to == levels->high : above >= below;
    return Reading{
        .value = 100 * std::max(0.0, isAbove ? above : below),
        .note = fill("the worst of the edges between %1 and %2", inWords(levels->low),
                     inWords(levels->high, excerpt.curve.unit)),
        .figure = {.curves = {levelLine("to", excerpt, survey.time, isAbove ? levels->high : levels->low),
                              levelLine("peak", excerpt, survey.time, isAbove ? survey.highest : survey.lowest)}}};
}

} // namespace pinwatch::measures
