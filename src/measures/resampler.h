#pragma once

#include "series/extremes.h"

#include <array>
#include <functional>
#include <random>

namespace pinwatch::measures {

/// Turns unevenly spaced points into as many even ones over the same time, by cubic interpolation.
class Resampler {
public:
    Resampler(double start, double spacing, qint64 count) : m_start(start), m_spacing(spacing), m_count(count) {}

    /// Calls `write` with each even value that is now known.
    template <class Write> void add(Point point, const Write &write)
    {
        point.time = (point.time - m_start) / m_spacing;
        if (std::exchange(m_isEmpty, false))
            m_points.fill(point);
        m_points = {m_points[1], m_points[2], m_points[3], point};
        while (m_next < m_count && double(m_next) < m_points[2].time)
            write(nextValue());
    }

    template <class Write> void finish(const Write &write)
    {
        m_points = {m_points[1], m_points[2], m_points[3], m_points[3]};
        while (m_next < m_count)
            write(nextValue());
    }

    /// Interpolation flattens quick swings, and by more at some places than at others.
    struct Gain {
        double share = 1;   ///< Of a sine's amplitude, that is left
        double scatter = 0; ///< The standard deviation of its reading, as a share of that
    };

    /// At `count` frequencies from 0 on that are `step` cycles per even sample apart. Each even value counts with the
    /// weight that it has in the result.
    std::vector<Gain> gains(double step, std::size_t count, const std::function<double(qint64)> &weightAt) const;

private:
    /// How one even value was made.
    struct Blend {
        qint64 index = 0;
        std::array<double, 4> offsets{};
        std::array<double, 4> weights{};
    };

    double nextValue();

    double m_start;
    double m_spacing;
    qint64 m_count;
    qint64 m_next = 0;
    bool m_isEmpty = true;
    /// The next value lies between the middle two. Their times count even samples.
    std::array<Point, 4> m_points;
    /// Some of all, picked at random so that no pattern in the spacing is missed.
    std::vector<Blend> m_blends;
    qint64 m_nextPicked = 0;
    std::minstd_rand m_random;
};

} // namespace pinwatch::measures
