#include "series/sketch.h"

namespace pinwatch {

void Sketch::closeBucket()
{
    constexpr std::size_t mostBuckets = 2048;
    m_buckets.push_back(std::exchange(m_open, {}));
    m_inOpen = 0;
    if (m_buckets.size() < mostBuckets)
        return;
    for (std::size_t i = 0; i < mostBuckets / 2; ++i) {
        m_buckets[i] = m_buckets[2 * i];
        m_buckets[i].add(m_buckets[2 * i + 1]);
    }
    m_buckets.resize(mostBuckets / 2);
    m_perBucket *= 2;
}

Series Sketch::toSeries() const
{
    std::vector<Point> points;
    for (const Extremes &bucket : m_buckets)
        bucket.appendTo(points);
    m_open.appendTo(points);
    Series series;
    for (const Point point : points)
        series.append(point.time, point.height);
    return series;
}

} // namespace pinwatch
