// Writing and reading a series in strips, without making a Sample of each value.

#pragma once

#include "series/page_columns.h"
#include "series/series.h"

namespace pinwatch {

/// Gathers strips and single samples into whole pages.
class SeriesWriter {
public:
    void add(const Sample &sample);
    /// `offset` is added to each time. Only -0 leaves every time as it is.
    void add(const Strip &strip, double offset = -0.0);
    /// As Series::seal().
    void seal();
    /// All so far.
    Series series() const;

private:
    Series m_pages;
    PageDraft m_draft;
};

/// Reads a series by index, holding one page at a time. The series must outlive it, unchanged.
class StripCursor {
public:
    explicit StripCursor(const Series &series) : m_series(&series) {}

    double timeAt(qint64 index)
    {
        const std::size_t place = reach(index);
        return m_strip.times[place];
    }
    Value valueAt(qint64 index)
    {
        const std::size_t place = reach(index);
        return m_strip.valueAt(place);
    }

    /// The samples from `index` to the end of its page. They last until the cursor goes to another page.
    Strip from(qint64 index)
    {
        const std::size_t place = reach(index);
        return m_strip.part(place, m_strip.size - place);
    }
    /// Of the latest page; see PageColumns.
    bool isPlain() const { return m_columns.isPlain; }

private:
    /// Answers the place on its page.
    std::size_t reach(qint64 index)
    {
        if (std::size_t(index - m_start) >= m_strip.size) [[unlikely]]
            load(index);
        return std::size_t(index - m_start);
    }
    void load(qint64 index);

    const Series *m_series;
    PageColumns m_columns;
    Strip m_strip;
    qint64 m_start = 0;
};

} // namespace pinwatch
