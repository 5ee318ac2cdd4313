#pragma once

#include "series/series.h"

namespace pinwatch {

/// The shape of a curve of any length in bounded memory, for the plot of a probe whose samples nobody keeps.
class Sketch {
public:
    void add(Point point)
    {
        m_open.add(point);
        if (++m_inOpen == m_perBucket)
            closeBucket();
    }

    Series toSeries() const;

private:
    void closeBucket();

    std::vector<Extremes> m_buckets;
    Extremes m_open;
    qint64 m_inOpen = 0;
    qint64 m_perBucket = 1;
};

} // namespace pinwatch
