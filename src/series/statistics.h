#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace pinwatch {

/// Figures of the finite numbers among some values. With no number, all but the count are NaN.
struct Statistics {
    static constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

    std::int64_t count = 0;
    double min = unknown;
    double max = unknown;
    double mean = unknown;
    double deviation = unknown; ///< Of the population
};

/// Gathers Statistics in constant time and space per number.
class StatisticsGatherer {
public:
    void add(double number)
    {
        if (!std::isfinite(number))
            return;
        if (m_count++ == 0)
            m_origin = m_min = m_max = number;
        m_min = std::min(m_min, number);
        m_max = std::max(m_max, number);
        // Summing distances from the first number keeps a small ripple on a large value from cancelling out.
        const double distance = number - m_origin;
        m_sum += distance;
        m_sumOfSquares += distance * distance;
    }

    Statistics result() const
    {
        if (m_count == 0)
            return {};
        const double mean = m_sum / double(m_count);
        const double variance = std::max(0.0, m_sumOfSquares / double(m_count) - mean * mean);
        return {m_count, m_min, m_max, m_origin + mean, std::sqrt(variance)};
    }

private:
    std::int64_t m_count = 0;
    double m_origin = 0;
    double m_min = 0;
    double m_max = 0;
    double m_sum = 0;
    double m_sumOfSquares = 0;
};

} // namespace pinwatch
