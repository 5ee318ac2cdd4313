#include "analysis/signal.h"

#include "core/strip.h"
#include "core/text.h"

namespace pinwatch::analysis {

QString Silences::complaintIn(const Range &range) const
{
    const Precision precision = range.precision;
    const auto gap = std::ranges::partition_point(
        gaps, [&](const TimeSpan &each) { return !precision.isBefore(range.from.time, each.end); });
    if (gap == gaps.end() || !precision.lastsLonger(gap->begin, std::min(gap->end, range.to.time), maxAge))
        return {};
    return fill("no sample of \"%1\" for more than %2 s after %3 s", signal, maxAge, precision.tidy(gap->begin));
}

void Signal::clear()
{
    curve.samples = {};
    problem.reset();
    firstTurn = 0;
    ++version;
}

void SignalCursor::seek(const Range &range, const Checkpoint &checkpoint)
{
    if (m_version != m_signal->version) {
        m_version = m_signal->version;
        m_samples = StripCursor(m_signal->curve.samples);
        m_size = m_signal->problem ? 0 : m_signal->curve.samples.size();
        goTo(0);
    }
    const Precision precision = range.precision;
    if (hasPassedAny() && !precision.isBefore(m_last, range.from)) {
        qint64 index = m_index;
        while (index > 0 && !precision.isBefore(m_samples.timeAt(index - 1), range.from.time))
            --index;
        goTo(index);
    }
    const double early = precision.wellBefore(range.from.time);
    while (precision.isBefore(m_next, range.from)) {
        skip(std::max<std::size_t>(1, areStripsAllowed() ? lookAhead(Page::capacity, early).size : 0));
        if (m_index % qint64(Page::capacity) == 0 && checkpoint)
            checkpoint();
    }
}

Strip SignalCursor::lookAhead(std::size_t most, double time)
{
    if (m_index == m_size)
        return {};
    const Strip rest = m_samples.from(m_index);
    const std::span times(rest.times, std::min(most, rest.size));
    const auto isEarlier = [time](double each) { return each < time; };
    const auto end = m_samples.isPlain() ? std::ranges::partition_point(times, isEarlier)
                                         : std::ranges::find_if_not(times, isEarlier);
    return rest.part(0, std::size_t(end - times.begin()));
}

void SignalCursor::skip(std::size_t count)
{
    const qint64 last = m_index + qint64(count) - 1;
    const auto timeAt = [&](qint64 index) { return m_samples.timeAt(index); };
    qint64 firstAtThatTime = last;
    while (firstAtThatTime > m_index && !Precision().isBefore(timeAt(firstAtThatTime - 1), timeAt(firstAtThatTime)))
        --firstAtThatTime;
    m_next = {timeAt(last), last - firstAtThatTime + (firstAtThatTime == m_index ? m_next.turn : 0)};
    m_index = last;
    pass();
}

/// `index` is that of the first sample at its time.
void SignalCursor::goTo(qint64 index)
{
    m_index = index;
    if (hasPassedAny())
        m_last = {lastPassed().time, Moment::afterAllTurns};
    m_next = index == m_size ? Moment::never() : Moment{m_samples.timeAt(index), index == 0 ? m_signal->firstTurn : 0};
}

} // namespace pinwatch::analysis
