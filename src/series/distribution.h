// How the values of a series are spread, whatever their times.

#pragma once

#include "series/figure.h"
#include "series/statistics.h"

namespace pinwatch {

struct Histogram {
    double begin = 0; ///< The first bin's lower edge
    double binWidth = 1;
    std::vector<qint64> counts;

    double end() const { return begin + binWidth * double(counts.size()); }
};

/// Of the values that have a height; without bins if none has. Whole numbers get bins of whole widths, centred on them.
Histogram histogramOf(const Series &series);

Statistics statisticsOf(const Series &series);

/// The middle one, or the mean of the middle two. There must be at least one.
double medianOf(std::vector<double> numbers);

/// Ppk: the distance from the mean to the nearer limit, in threes of the sample's standard deviation. Nothing unless
/// the band is a constant limit and the values vary.
std::optional<double> capabilityOf(const Statistics &statistics, const Band &band);

} // namespace pinwatch
