#include "probes/interval_rule.h"

#include "core/doubles.h"
#include "core/error.h"
#include "series/distribution.h"

// With long double, Boost computes tables at every start of the program, and throws under Valgrind.
#define BOOST_MATH_PROMOTE_DOUBLE_POLICY false
#include <boost/math/distributions/students_t.hpp>

#include <numeric>

namespace pinwatch {
namespace {

/// To the fourth digit of `scale`, and strictly outward, so that the figure passes however a check sums it up.
double roundedOutward(double limit, int outward, double scale)
{
    if (!std::isfinite(limit))
        throw Error("the values are too large to leave room around them");
    const double quantum = std::pow(10.0, std::floor(std::log10(scale)) - 3);
    if (!(quantum > 0) || quantum < std::abs(limit) * 1e-13)
        return limit;
    const double steps = limit / quantum;
    return roundedToDigits((outward > 0 ? std::floor(steps) + 1 : std::ceil(steps) - 1) * quantum, 15);
}

Interval rounded(Interval exact)
{
    const double width = exact.high - exact.low;
    return {roundedOutward(exact.low, -1, width), roundedOutward(exact.high, +1, width)};
}

void requireDurations(const RunSummaries &runs)
{
    if (std::ranges::any_of(runs, [](const RunSummary &run) { return run.curve.empty(); }))
        throw Error("a run lasts no time");
}

} // namespace

IntervalRule IntervalRule::forChecks(qsizetype checkCount)
{
    // Nominal: real runs have heavier tails than the normal distribution.
    constexpr double falseAlarms = 0.002;
    return {falseAlarms / double(std::max<qsizetype>(checkCount, 1)), 1};
}

IntervalRule IntervalRule::generous() const
{
    constexpr double far = 3;
    return {m_alpha, far};
}

Interval IntervalRule::unrounded(const Figures &figures, double floor, int fitted) const
{
    const auto [least, greatest] = std::ranges::minmax(figures);
    const auto count = double(figures.size());
    const double freedom = count - fitted;
    if (freedom < 1 || m_alpha >= 1)
        return {least, greatest};
    const double spread = std::sqrt(covarianceOf(figures, figures) * (count - 1) / freedom);
    const double student = quantile(complement(boost::math::students_t(freedom), m_alpha / 2));
    const double reach = m_reach * student * std::sqrt(1 + 1 / count) * std::max(spread, floor);
    const double mean = meanOf(figures);
    return {std::min(least, mean - reach), std::max(greatest, mean + reach)};
}

Interval IntervalRule::around(const Figures &figures, double floor, int fitted) const
{
    return rounded(unrounded(figures, floor, fitted));
}

Interval IntervalRule::duration(const RunSummaries &runs) const
{
    constexpr double leastRelativeSpread = 0.05;
    requireDurations(runs);
    Figures logarithms;
    for (const RunSummary &run : runs)
        logarithms.push_back(std::log(run.duration));
    const Interval exact = unrounded(logarithms, leastRelativeSpread);
    // Two runs and many checks give limits beyond any float, as when one of three is checked against the others.
    constexpr double largestLogarithm = 200;
    const double low = std::exp(std::max(exact.low, -largestLogarithm));
    const double high = std::exp(std::min(exact.high, largestLogarithm));
    return {roundedOutward(low, -1, low), roundedOutward(high, +1, high)};
}

Interval IntervalRule::range(const RunSummaries &runs) const
{
    const double floor = floorOfExtremes(runs);
    return rounded({unrounded(figuresOf(runs, &Statistics::min), floor).low,
                    unrounded(figuresOf(runs, &Statistics::max), floor).high});
}

Interval IntervalRule::mean(const RunSummaries &runs) const
{
    return around(figuresOf(runs, &Statistics::mean), floorOf(runs));
}

std::vector<Interval> IntervalRule::envelope(const RunSummaries &runs) const
{
    // One slice outside is no violation, so each may be left more often.
    constexpr double leniency = 20;
    requireDurations(runs);
    const IntervalRule ofSlice(m_alpha * leniency, m_reach);
    const double floor = floorOf(runs);
    std::vector<Interval> band;
    for (std::size_t slice = 0; slice < RunSummary::sliceCount; ++slice) {
        Figures means;
        for (const RunSummary &run : runs)
            means.push_back(run.curve[slice]);
        band.push_back(ofSlice.around(means, floor));
    }
    return band;
}

Relation IntervalRule::relation(const Figures &meansOfX, const RunSummaries &y) const
{
    constexpr int slopeDigits = 6;
    Figures rests = figuresOf(y, &Statistics::mean);
    const double variance = covarianceOf(meansOfX, meansOfX);
    const double slope = variance > 0 ? roundedToDigits(covarianceOf(meansOfX, rests) / variance, slopeDigits) : 0;
    for (std::size_t run = 0; run < rests.size(); ++run)
        rests[run] -= slope * meansOfX[run];
    return {slope, around(rests, floorOf(y), 2)};
}

double floorOf(const RunSummaries &runs)
{
    constexpr double partOfStep = 0.3;
    constexpr double partOfMagnitude = 1e-9;
    double step = HUGE_VAL;
    double magnitude = 0;
    for (const RunSummary &run : runs) {
        step = std::min(step, run.step);
        magnitude = std::max({magnitude, -run.statistics.min, run.statistics.max});
    }
    return std::max(std::isfinite(step) ? partOfStep * step : 0, partOfMagnitude * magnitude);
}

double floorOfExtremes(const RunSummaries &runs)
{
    return std::max(floorOf(runs), medianOf(figuresOf(runs, &Statistics::deviation)) / 2);
}

Figures figuresOf(const RunSummaries &runs, double Statistics::*figure)
{
    Figures figures;
    for (const RunSummary &run : runs)
        figures.push_back(run.statistics.*figure);
    return figures;
}

double meanOf(const Figures &figures)
{
    return std::reduce(figures.begin(), figures.end()) / double(figures.size());
}

double covarianceOf(const Figures &first, const Figures &second)
{
    const double firstMean = meanOf(first);
    const double secondMean = meanOf(second);
    double sum = 0;
    for (std::size_t i = 0; i < first.size(); ++i)
        sum += (first[i] - firstMean) * (second[i] - secondMean);
    return first.size() > 1 ? sum / double(first.size() - 1) : 0;
}

std::size_t slicesInARow(std::size_t sliceCount)
{
    constexpr std::size_t ofUsualCount = 6;
    return (sliceCount * ofUsualCount + RunSummary::sliceCount - 1) / RunSummary::sliceCount;
}

std::optional<std::size_t> firstDeparture(const Figures &means, const std::vector<Interval> &band, std::size_t inARow)
{
    std::size_t outside = 0;
    for (std::size_t slice = 0; slice < means.size(); ++slice) {
        outside = band[slice].holds(means[slice]) ? 0 : outside + 1;
        if (outside == inARow)
            return slice + 1 - inARow;
    }
    return std::nullopt;
}

Settings envelopeSettings(const std::vector<Interval> &band, const RunSummaries &runs)
{
    constexpr int durationDigits = 6;
    Array lower;
    Array upper;
    for (const Interval &slice : band) {
        lower.emplace_back(slice.low);
        upper.emplace_back(slice.high);
    }
    Figures durations;
    std::ranges::transform(runs, std::back_inserter(durations), &RunSummary::duration);
    const auto [shortest, longest] = std::ranges::minmax(durations);
    const double duration = roundedToDigits((shortest + longest) / 2, durationDigits);
    return {{"times", Array{0, duration}}, {"lower", lower}, {"upper", upper}};
}

} // namespace pinwatch
