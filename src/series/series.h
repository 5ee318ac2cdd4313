#pragma once

#include "series/page.h"

#include <QList>

namespace pinwatch {

/// Time-stamped values in the order in which they came, of any length. A copy shares the finished pages, so handing
/// one to another thread is cheap and safe.
class Series {
public:
    Series() = default;
    Series(std::initializer_list<Sample> samples);

    void append(double time, const Value &value)
    {
        m_tail.push_back({time, value});
        if (m_tail.size() == Page::capacity) [[unlikely]]
            seal();
    }

    /// Turns what was appended last into a page, so that it too can spill and be shared. For a finished series.
    void seal();

    qint64 size() const { return m_sealed + qint64(m_tail.size()); }
    bool isEmpty() const { return size() == 0; }

    /// Calls `visit` with each Sample in order.
    template <class Visit> void forEach(Visit &&visit) const
    {
        for (const Placed &placed : m_pages) {
            const auto samples = placed.page->samples();
            for (const Sample &sample : *samples)
                visit(sample);
        }
        for (const Sample &sample : m_tail)
            visit(sample);
    }

    /// The span of all times and heights.
    Extremes extremes() const;

    /// The curve between two times for a plot that is `columns` pixels wide: at most three points a column, and the
    /// nearest extremes on either side. The cost depends on the columns, hardly on the samples.
    std::vector<Point> outline(double begin, double end, int columns) const;

    /// The index of the first sample at or after `time`, or size(). For a series whose time never runs backwards.
    qint64 indexAt(double time) const;

private:
    friend class SeriesCursor;
    friend class StripCursor;
    friend class SeriesWriter;
    struct Placed {
        qint64 start = 0;
        std::shared_ptr<const Page> page;
    };

    void appendPage(const PageColumns &columns);

    QList<Placed> m_pages;
    qint64 m_sealed = 0;
    Samples m_tail;
};

/// Reads a series by index, holding one page at a time. The series must outlive it, unchanged.
class SeriesCursor {
public:
    explicit SeriesCursor(const Series &series) : m_series(&series) {}

    /// The reference lasts until the next call.
    const Sample &operator[](qint64 index)
    {
        if (std::size_t(index - m_start) >= m_count) [[unlikely]]
            load(index);
        return m_first[index - m_start];
    }

private:
    void load(qint64 index);

    const Series *m_series;
    std::shared_ptr<const Samples> m_held;
    const Sample *m_first = nullptr;
    qint64 m_start = 0;
    std::size_t m_count = 0;
};

} // namespace pinwatch
