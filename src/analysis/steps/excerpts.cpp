#include "analysis/steps/excerpts.h"

namespace pinwatch::analysis {

measures::Excerpt Excerpts::in(const Range &range)
{
    const Checkpoint &checkpoint = m_step.session.checkpoint();
    const measures::Period time{range.from.time, range.to.time};
    measures::Excerpt excerpt{.curve = signal().curve, .time = time, .recorded = time, .checkpoint = checkpoint};
    m_cursor.seek(range, checkpoint);
    excerpt.begin = m_cursor.passedCount();
    excerpt.holdsEarlier = m_cursor.hasPassedAny() && range.precision.isBefore(range.from, m_cursor.next());
    m_cursor.seek({range.to, range.to, range.precision}, checkpoint);
    excerpt.end = m_cursor.passedCount();
    // At the top, the range is as long as the longest of all files.
    if (const std::optional<TimeSpan> &span = signal().origin.span; span && !m_step.isInTrigger)
        excerpt.recorded = {std::max(time.from, span->begin), std::min(time.to, span->end)};
    return excerpt;
}

void Excerpts::note(const QString &text)
{
    if (!text.isEmpty() && !std::exchange(m_hasNoted, true))
        m_step.session.log(m_step.result.name, text, false);
}

} // namespace pinwatch::analysis
