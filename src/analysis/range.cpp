#include "analysis/range.h"

namespace pinwatch::analysis {

double Precision::span(double from, double to) const
{
    constexpr double mostExactPower = 22; // Of ten, in a double
    const double seconds = to - from;
    const double rounding = slack(from, to);
    if (std::abs(seconds) <= rounding)
        return 0;
    const double decimals = std::floor(-std::log10(2 * rounding));
    const double scale = std::pow(10.0, std::clamp(decimals, 0.0, mostExactPower));
    const double rounded = std::round(seconds * scale) / scale;
    return std::abs(rounded - seconds) <= rounding ? rounded : seconds;
}

} // namespace pinwatch::analysis
