// One signal in one run, boiled down to the few figures that limits are learned from. Memory does not grow with the
// run.

#pragma once

#include "series/statistics.h"

#include <utility>
#include <vector>

namespace pinwatch {

/// Means over equal slices of a run whose length is not known until it ends. Each value holds until the next.
class SliceMeans {
public:
    /// Throws if time runs backwards.
    void add(double time, double number)
    {
        if (m_count == 0) [[unlikely]]
            begin(time, number);
        if (!(time >= m_last.time)) [[unlikely]]
            refuseTime(time);
        m_last = {time, m_last.integral + m_held * (time - m_last.time)};
        m_held = number - m_firstNumber;
        if ((m_count++ & (m_stride - 1)) == 0)
            addKnot();
    }

    double firstTime() const { return m_knots.empty() ? 0 : m_knots.front().time; }
    double duration() const { return m_last.time - firstTime(); }
    /// Empty if the run lasts no time.
    std::vector<double> means(std::size_t sliceCount) const;

private:
    /// The integral up to a sample. Beyond a few thousand samples only some are kept, and it is interpolated.
    struct Knot {
        double time = 0;
        double integral = 0;
    };

    void begin(double time, double number);
    [[noreturn]] void refuseTime(double time) const;
    void addKnot();
    double integralAt(double time) const;

    std::vector<Knot> m_knots;
    Knot m_last;
    /// Integrating distances from the first number keeps a small ripple on a large value from cancelling out.
    double m_firstNumber = 0;
    double m_held = 0;
    std::uint64_t m_count = 0;
    std::uint64_t m_stride = 1;
};

struct RunSummary {
    static constexpr std::size_t sliceCount = 64;

    Statistics statistics;
    double duration = 0;
    double longestGap = 0; ///< From one sample to the next
    /// The mean in each slice; empty if the run lasts no time.
    std::vector<double> curve;
    /// The smallest gap between two distinct values; infinite if it is constant.
    double step = HUGE_VAL;
    /// Of a signal with thousands of distinct values, this and `step` are taken from the first ones.
    std::size_t distinctCount = 0;
};

class SummaryGatherer {
public:
    /// `number` must be finite. Throws if time runs backwards.
    void add(double time, double number)
    {
        m_statistics.add(number);
        m_longestGap = std::max(m_longestGap, time - std::exchange(m_lastTime, time));
        m_slices.add(time, number);
        if (m_distinctCount < mostDistinct)
            addDistinct(number);
    }

    RunSummary result() const;

private:
    static constexpr std::size_t mostDistinct = 4096;

    void addDistinct(double number);

    StatisticsGatherer m_statistics;
    SliceMeans m_slices;
    double m_lastTime = HUGE_VAL;
    double m_longestGap = 0;
    /// A hash table with NaN in its free places. A standard set would take longer than reading the file does.
    std::vector<double> m_distinct;
    std::size_t m_distinctCount = 0;
};

} // namespace pinwatch
