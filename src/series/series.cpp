#include "series/series.h"

namespace pinwatch {
namespace {

/// Sorts points and whole stretches into pixel columns.
class Columns {
public:
    Columns(double begin, double end, int count)
        : m_begin(begin), m_end(end), m_width((end - begin) / count), m_columns(count)
    {}

    /// Whether a stretch is narrow enough to be drawn from its extremes, or out of sight.
    bool isCoarseEnough(const Extremes &stretch) const
    {
        const bool outside = stretch.end < m_begin || stretch.begin > m_end;
        const bool inside = stretch.begin >= m_begin && stretch.end <= m_end;
        return outside || (inside && stretch.end - stretch.begin <= m_width);
    }

    void add(const Extremes &stretch)
    {
        if (stretch.hasHeights()) {
            add(stretch.lowest);
            add(stretch.highest);
        }
        if (stretch.gapTime != Extremes::infinity)
            add(Point{stretch.gapTime, NAN});
    }

    void add(Point point)
    {
        if (point.time < m_begin) {
            if (!m_before || point.time >= m_before->time)
                m_before = point;
        } else if (point.time > m_end) {
            if (!m_after || point.time < m_after->time)
                m_after = point;
        } else {
            const double column = m_width > 0 ? (point.time - m_begin) / m_width : 0;
            m_columns[std::min(std::size_t(column), m_columns.size() - 1)].add(point);
        }
    }

    void add(const Sample &sample) { add(Point{sample.time, heightOf(sample.value)}); }

    std::vector<Point> points() const
    {
        std::vector<Point> all;
        if (m_before)
            all.push_back(*m_before);
        for (const Extremes &column : m_columns)
            column.appendTo(all);
        if (m_after)
            all.push_back(*m_after);
        return all;
    }

private:
    double m_begin;
    double m_end;
    double m_width;
    std::vector<Extremes> m_columns;
    std::optional<Point> m_before;
    std::optional<Point> m_after;
};

void addPage(Columns &columns, const Page &page)
{
    if (columns.isCoarseEnough(page.extremes()))
        return columns.add(page.extremes());
    std::shared_ptr<const Samples> samples;
    const std::vector<Extremes> &blocks = page.blocks();
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        if (columns.isCoarseEnough(blocks[block])) {
            columns.add(blocks[block]);
            continue;
        }
        if (!samples)
            samples = page.samples();
        const std::size_t end = std::min(page.size(), (block + 1) * Page::samplesPerBlock);
        for (std::size_t i = block * Page::samplesPerBlock; i < end; ++i)
            columns.add((*samples)[i]);
    }
}

} // namespace

Series::Series(std::initializer_list<Sample> samples)
{
    for (const Sample &sample : samples)
        append(sample.time, sample.value);
}

void Series::seal()
{
    if (m_tail.empty())
        return;
    const bool isGrowing = m_tail.size() == Page::capacity;
    m_pages.append({m_sealed, std::make_shared<const Page>(std::exchange(m_tail, {}))});
    m_sealed += qint64(m_pages.constLast().page->size());
    if (isGrowing)
        m_tail.reserve(Page::capacity);
}

Extremes Series::extremes() const
{
    Extremes all;
    for (const Placed &placed : m_pages)
        all.add(placed.page->extremes());
    for (const Sample &sample : m_tail)
        all.add(Point{sample.time, heightOf(sample.value)});
    return all;
}

std::vector<Point> Series::outline(double begin, double end, int columns) const
{
    Columns sorted(begin, end, std::max(1, columns));
    for (const Placed &placed : m_pages)
        addPage(sorted, *placed.page);
    for (const Sample &sample : m_tail)
        sorted.add(sample);
    // The line that leaves the plot must aim at the true neighbour, not at the extreme of a stretch out of sight.
    SeriesCursor cursor(*this);
    if (const qint64 first = indexAt(begin); first > 0 && cursor[first - 1].time < begin)
        sorted.add(cursor[first - 1]);
    if (const qint64 after = indexAt(std::nextafter(end, HUGE_VAL)); after < size() && cursor[after].time > end)
        sorted.add(cursor[after]);
    return sorted.points();
}

qint64 Series::indexAt(double time) const
{
    const auto within = [time](const Samples &samples) {
        return std::ranges::lower_bound(samples, time, {}, &Sample::time) - samples.begin();
    };
    const auto placed =
        std::ranges::lower_bound(m_pages, time, {}, [](const Placed &each) { return each.page->extremes().end; });
    return placed == m_pages.end() ? m_sealed + within(m_tail) : placed->start + within(*placed->page->samples());
}

void SeriesCursor::load(qint64 index)
{
    const Samples *samples = &m_series->m_tail;
    m_start = m_series->m_sealed;
    if (index < m_series->m_sealed) {
        const auto &placed = *std::prev(std::ranges::upper_bound(m_series->m_pages, index, {}, &Series::Placed::start));
        m_held = placed.page->samples();
        samples = m_held.get();
        m_start = placed.start;
    }
    m_first = samples->data();
    m_count = samples->size();
}

} // namespace pinwatch
