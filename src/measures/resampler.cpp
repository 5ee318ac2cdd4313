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
    constexpr qint64 blendsWanted = 16384;
    Blend blend{m_next};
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

std::vector<Resampler::Gain> Resampler::gains(double step, std::size_t count,
                                              const std::function<double(qint64)> &weightAt) const
{
    struct Sums {
        std::complex<double> byWeight;
        std::complex<double> bySquare;
        double powerBySquare = 0;
    };
    std::vector<Sums> sums(count);
    for (const Blend &blend : m_blends) {
        const double weight = weightAt(blend.index);
        std::array<std::complex<double>, 4> terms;
        std::array<std::complex<double>, 4> turns;
        for (std::size_t i = 0; i < terms.size(); ++i) {
            terms[i] = blend.weights[i];
            turns[i] = std::polar(1.0, 2 * std::numbers::pi * step * blend.offsets[i]);
        }
        for (Sums &sum : sums) {
            const std::complex<double> gain = terms[0] + terms[1] + terms[2] + terms[3];
            sum.byWeight += weight * gain;
            sum.bySquare += weight * weight * gain;
            sum.powerBySquare += weight * weight * (gain.real() * gain.real() + gain.imag() * gain.imag());
            for (std::size_t i = 0; i < terms.size(); ++i)
                terms[i] *= turns[i];
        }
    }
    // At 0 Hz each gain is 1, so the first sums are those of the weights alone.
    std::vector<Gain> found(count);
    std::ranges::transform(sums, found.begin(), [&](const Sums &sum) {
        const double variance = sum.powerBySquare - std::norm(sum.bySquare) / sums[0].powerBySquare;
        return Gain{std::abs(sum.byWeight / sums[0].byWeight),
                    std::sqrt(std::max(0.0, variance)) / std::abs(sum.byWeight)};
    });
    return found;
}

} // namespace pinwatch::measures
