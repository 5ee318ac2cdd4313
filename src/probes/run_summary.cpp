#include "probes/run_summary.h"

#include "core/error.h"

#include <bit>

namespace pinwatch {

void SliceMeans::begin(double time, double number)
{
    m_last = {time, 0};
    m_firstNumber = number;
}

void SliceMeans::refuseTime(double time) const
{
    throw Error("time runs backwards, from %1 s to %2 s", m_last.time, time);
}

void SliceMeans::addKnot()
{
    constexpr std::size_t mostKnots = 8192;
    if (m_knots.size() == mostKnots) {
        for (std::size_t i = 0; i < mostKnots / 2; ++i)
            m_knots[i] = m_knots[2 * i];
        m_knots.resize(mostKnots / 2);
        m_stride *= 2;
    }
    m_knots.push_back(m_last);
}

double SliceMeans::integralAt(double time) const
{
    const auto next = std::ranges::upper_bound(m_knots, time, {}, &Knot::time);
    const Knot &before = *std::prev(next);
    const Knot &after = next == m_knots.end() ? m_last : *next;
    if (time >= after.time)
        return after.integral;
    return std::lerp(before.integral, after.integral, (time - before.time) / (after.time - before.time));
}

std::vector<double> SliceMeans::means(std::size_t sliceCount) const
{
    std::vector<double> means;
    double from = firstTime();
    for (std::size_t slice = 1; duration() > 0 && slice <= sliceCount; ++slice) {
        const double to = firstTime() + duration() * double(slice) / double(sliceCount);
        means.push_back(m_firstNumber + (to > from ? (integralAt(to) - integralAt(from)) / (to - from) : 0));
        from = to;
    }
    // What is left where the integrals cancel is rounding, and would be shown as -1.5e-11.
    constexpr double rounding = 1e-11;
    double size = 0;
    for (const double mean : means)
        size = std::max(size, std::abs(mean));
    std::ranges::replace_if(
        means, [=](double mean) { return std::abs(mean) < rounding * size; }, 0.0);
    return means;
}

void SummaryGatherer::addDistinct(double number)
{
    constexpr std::size_t places = 2 * mostDistinct;
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
    if (m_distinct.empty())
        m_distinct.assign(places, NAN);
    // Adding zero makes -0 and 0 one value.
    std::size_t place = std::bit_cast<std::uint64_t>(number + 0.0) * goldenRatio >> (64 - std::countr_zero(places));
    for (; m_distinct[place] != number; place = (place + 1) % places) {
        if (std::isnan(m_distinct[place])) {
            m_distinct[place] = number;
            ++m_distinctCount;
            return;
        }
    }
}

RunSummary SummaryGatherer::result() const
{
    RunSummary summary{.statistics = m_statistics.result(),
                       .duration = m_slices.duration(),
                       .longestGap = m_longestGap,
                       .curve = m_slices.means(RunSummary::sliceCount),
                       .distinctCount = m_distinctCount};
    std::vector<double> values;
    std::ranges::copy_if(m_distinct, std::back_inserter(values), [](double each) { return !std::isnan(each); });
    std::ranges::sort(values);
    for (std::size_t i = 1; i < values.size(); ++i)
        summary.step = std::min(summary.step, values[i] - values[i - 1]);
    return summary;
}

} // namespace pinwatch
