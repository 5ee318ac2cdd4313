#include "series/distribution.h"

#include <numeric>

namespace pinwatch {

Histogram histogramOf(const Series &series)
{
    const Extremes extremes = series.extremes();
    const double span = extremes.highest.height - extremes.lowest.height;
    if (!extremes.hasHeights() || !std::isfinite(span))
        return {};

    bool areWhole = true;
    series.forEach([&](const Sample &sample) { areWhole &= !sample.value.isFloat() && !sample.value.isRational(); });
    double bins = std::clamp(std::ceil(std::sqrt(double(series.size()))), 5.0, 60.0);
    Histogram histogram{extremes.lowest.height, span / bins};
    if (areWhole || histogram.binWidth == 0) {
        histogram.begin -= 0.5;
        histogram.binWidth = std::ceil((span + 1) / bins);
        bins = std::ceil((span + 1) / histogram.binWidth);
    }
    histogram.counts.resize(std::size_t(bins));
    series.forEach([&](const Sample &sample) {
        if (const double height = heightOf(sample.value); std::isfinite(height))
            ++histogram.counts[std::size_t(std::min((height - histogram.begin) / histogram.binWidth, bins - 1))];
    });
    return histogram;
}

Statistics statisticsOf(const Series &series)
{
    StatisticsGatherer gatherer;
    series.forEach([&](const Sample &sample) { gatherer.add(sample.value.toDouble()); });
    return gatherer.result();
}

double medianOf(std::vector<double> numbers)
{
    const auto middle = numbers.begin() + std::ssize(numbers) / 2;
    std::nth_element(numbers.begin(), middle, numbers.end());
    return numbers.size() % 2 == 1 ? *middle : std::midpoint(*std::max_element(numbers.begin(), middle), *middle);
}

std::optional<double> capabilityOf(const Statistics &statistics, const Band &band)
{
    if (!band.times.empty() || band.forbidden || statistics.count < 2)
        return {};
    const auto count = double(statistics.count);
    const double deviation = statistics.deviation * std::sqrt(count / (count - 1));
    const double room = std::min(band.upper.front() - statistics.mean, statistics.mean - band.lower.front());
    const double capability = room / (3 * deviation);
    return std::isfinite(capability) ? std::optional(capability) : std::nullopt;
}

} // namespace pinwatch
