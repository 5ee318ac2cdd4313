#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

namespace pinwatch {

/// The mean of all numbers so far, or of the last few, in constant time per number and without drift.
class RunningMean {
public:
    /// A window of 0 takes all numbers.
    explicit RunningMean(std::int64_t window = 0) : m_window(window) {}

    void add(double number)
    {
        ++m_count;
        addCompensated(number);
        if (m_window == 0)
            return;
        m_newer.push_back(number);
        if (m_count > m_window)
            dropOldest();
    }

    std::int64_t window() const { return m_window; }
    std::int64_t count() const { return m_count; }
    bool isFull() const { return m_count >= m_window && m_count > 0; }

    double mean() const
    {
        const long double older = m_olderSums.empty() ? 0 : m_olderSums.back();
        return double((older + m_sum + m_lost) / m_count);
    }

private:
    void addCompensated(double number)
    {
        const long double sum = m_sum + number;
        if (std::isfinite(sum))
            m_lost += std::abs(m_sum) >= std::abs(number) ? (m_sum - sum) + number : (number - sum) + m_sum;
        m_sum = sum;
    }

    // Nothing is ever subtracted, so a spike or a NaN leaves no trace once it is out of the window.
    void dropOldest()
    {
        if (m_olderSums.empty()) {
            long double sum = 0;
            for (auto number = m_newer.rbegin(); number != m_newer.rend(); ++number)
                m_olderSums.push_back(sum += *number);
            m_newer.clear();
            m_sum = m_lost = 0;
        }
        m_olderSums.pop_back();
        --m_count;
    }

    std::int64_t m_window;
    std::int64_t m_count = 0;
    /// The window's older part as sums from each number to that part's end, the oldest last.
    std::vector<long double> m_olderSums;
    std::vector<double> m_newer;
    long double m_sum = 0;
    long double m_lost = 0;
};

} // namespace pinwatch
