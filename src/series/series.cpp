#include "series/series.h"

#include "series/strips.h"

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
    PageColumns samples;
    const std::vector<Extremes> &blocks = page.blocks();
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        if (columns.isCoarseEnough(blocks[block])) {
            columns.add(blocks[block]);
            continue;
        }
        if (!samples.times)
            samples = page.columns();
        const Strip strip = samples.strip();
        const std::size_t end = std::min(page.size(), (block + 1) * Page::samplesPerBlock);
        for (std::size_t i = block * Page::samplesPerBlock; i < end; ++i)
            columns.add(strip[i]);
    }
}

/// What a SeriesCursor holds: a copy of a few samples, and the page that they are from.
struct Window : Samples {
    static constexpr qint64 length = 256;

    explicit Window(StripCursor cursor) : source(std::move(cursor)) {}
    StripCursor source;
};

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
    PageDraft draft(m_tail);
    m_tail.clear();
    if (!isGrowing)
        m_tail.shrink_to_fit();
    appendPage(draft.take());
}

void Series::appendPage(const PageColumns &columns)
{
    m_pages.append({m_sealed, std::make_shared<const Page>(columns)});
    m_sealed += qint64(m_pages.constLast().page->size());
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
    const auto placed =
        std::ranges::lower_bound(m_pages, time, {}, [](const Placed &each) { return each.page->extremes().end; });
    if (placed == m_pages.end())
        return m_sealed + (std::ranges::lower_bound(m_tail, time, {}, &Sample::time) - m_tail.begin());
    const SharedColumn<double> times = placed->page->columns().times;
    return placed->start + (std::ranges::lower_bound(*times, time) - times->begin());
}

void SeriesCursor::load(qint64 index)
{
    const Samples *samples = &m_series->m_tail;
    m_start = m_series->m_sealed;
    if (index < m_series->m_sealed) {
        const auto *before = static_cast<const Window *>(m_held.get());
        const auto window = std::make_shared<Window>(before ? before->source : StripCursor(*m_series));
        const Strip rest = window->source.from(index);
        // A strip's first row is its place on the page.
        m_start = index - qint64(rest.firstRow) % Window::length;
        const Strip near = window->source.from(m_start);
        static_cast<Samples &>(*window) = samplesOf(near.part(0, std::min(near.size, std::size_t(Window::length))));
        m_held = window;
        samples = m_held.get();
    }
    m_first = samples->data();
    m_count = samples->size();
}

} // namespace pinwatch
