#include "measures/resampler.h"

#include <algorithm>
#include <complex>
#include <numbers>

namespace pinwatch::measures {
namespace {

/// Of the value at the offset 0.
std::array<double, 4> interpolationWeights(const std::array<double, 4> &offsets)
{
    const double width = offsets[2] - offsets[1];
    if (!(width > 0))
        return {0, 0, 1, 0};
    // A cubic through two points that are close together would blow up their noise.
    if (std::min(offsets[1] - offsets[0], offsets[3] - offsets[2]) < width / 4)
        return {0, offsets[2] / width, -offsets[1] / width, 0};
    std::array<double, 4> weights{1, 1, 1, 1};
    for (std::size_t own = 0; own < weights.size(); ++own) {
        for (std::size_t other = 0; other < weights.size(); ++other)
            weights[own] *= own == other ? 1 : offsets[other] / (offsets[other] - offsets[own]);
    }
    return weights;
}

} // namespace

double Resampler::nextValue()
{
    constexpr qint64 blendsWanted = 2000;
    Blend blend;
    std::ranges::transform(m_points, blend.offsets.begin(), [this](Point each) { return each.time - double(m_next); });
    blend.weights = interpolationWeights(blend.offsets);
    if (m_next++ == m_nextPicked) {
        m_blends.push_back(blend);
        m_nextPicked += 1 + qint64(m_random()) % (1 + 2 * (m_count / blendsWanted));
    }
    double value = 0;
    for (std::size_t i = 0; i < m_points.size(); ++i)
        value += blend.weights[i] * m_points[i].height;
    return value;
}

double Resampler::gainAt(double frequency) const
{
    std::complex<double> sum;
    for (const Blend &blend : m_blends) {
        for (std::size_t i = 0; i < blend.weights.size(); ++i)
            sum += blend.weights[i] * std::polar(1.0, 2 * std::numbers::pi * frequency * blend.offsets[i]);
    }
    return std::abs(sum) / double(m_blends.size());
}

} // namespace pinwatch::measures
