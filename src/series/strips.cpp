#include "series/strips.h"

namespace pinwatch {

void StripWriter::append(Series &series, const Strip &strip, double offset)
{
    for (std::size_t done = 0; done < strip.size;) {
        const std::size_t count = std::min(strip.size - done, Page::capacity - m_draft.size());
        // A short signal should not take a page's memory, as a file may have thousands of them.
        if (m_draft.size() == 0 && !series.isEmpty())
            m_draft.reserve(Page::capacity);
        m_draft.add(strip.part(done, count), offset);
        done += count;
        if (m_draft.size() == Page::capacity)
            finish(series);
    }
}

void StripWriter::finish(Series &series)
{
    series.seal();
    if (m_draft.size() > 0)
        series.appendPage(m_draft.take());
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
