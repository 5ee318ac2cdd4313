#include "series/strips.h"

namespace pinwatch {

void SeriesWriter::add(const Sample &sample)
{
    m_draft.add(sample);
    if (m_draft.size() == Page::capacity)
        seal();
}

void SeriesWriter::add(const Strip &strip, double offset)
{
    for (std::size_t done = 0; done < strip.size;) {
        const std::size_t count = std::min(strip.size - done, Page::capacity - m_draft.size());
        m_draft.add(strip.part(done, count), offset);
        done += count;
        if (m_draft.size() == Page::capacity)
            seal();
    }
}

void SeriesWriter::seal()
{
    const std::size_t size = m_draft.size();
    if (const PageColumns columns = m_draft.take(); size > 0)
        m_pages.appendPage(columns);
    // A short signal should not take a page's memory, as a file may have thousands of them.
    if (size == Page::capacity)
        m_draft.reserve(size);
}

Series SeriesWriter::series() const
{
    Series all = m_pages;
    all.m_tail = samplesOf(m_draft.strip());
    return all;
}

void StripCursor::load(qint64 index)
{
    if (index < m_series->m_sealed) {
        const auto &placed = *std::prev(std::ranges::upper_bound(m_series->m_pages, index, {}, &Series::Placed::start));
        m_columns = placed.page->columns();
        m_start = placed.start;
    } else {
        m_columns = PageDraft(m_series->m_tail).take();
        m_start = m_series->m_sealed;
    }
    m_strip = m_columns.strip();
}

} // namespace pinwatch
