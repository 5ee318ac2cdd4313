#include "analysis/steps/excerpts.h"

#include <algorithm>

namespace pinwatch::analysis {
namespace {

/// The median around one sample. Infinite if there is no spacing.
double usualSpacingAround(const Series &samples, qint64 index)
{
    constexpr qint64 reach = 50;
    SeriesCursor cursor(samples);
    std::vector<double> spacings;
    for (qint64 i = std::max<qint64>(1, index - reach); i < std::min<qint64>(samples.size(), index + reach); ++i) {
        const double before = cursor[i - 1].time;
        if (const double spacing = cursor[i].time - before; spacing > 0)
            spacings.push_back(spacing);
    }
    std::ranges::sort(spacings);
    return spacings.empty() ? HUGE_VAL : spacings[(spacings.size() - 1) / 2];
}

/// The seconds of its recorded time that lie in gaps.
double timeInGaps(const measures::Excerpt &excerpt)
{
    const measures::Excerpt all = excerpt.withHeld();
    const double longest = measures::spacingsOfGap * usualSpacingAround(all.curve.samples, (all.begin + all.end) / 2);
    double sum = 0;
    double last = std::min(all.at(all.begin).time, all.recorded.from);
    const auto see = [&](Point point) {
        if (point.time - last > longest)
            sum += std::max(0.0, point.time - std::max(last, all.recorded.from));
        last = point.time;
    };
    all.forEach(see);
    see({all.recorded.to, 0});
    return sum;
}

} // namespace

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

void Excerpts::warnOfGaps(const measures::Excerpt &excerpt)
{
    constexpr double largeShare = 0.2;
    // A max-age says how long a sample may be held.
    if (m_hasWarned || !signal().silences.empty() || !(excerpt.recorded.length() > 0))
        return;
    const double share = timeInGaps(excerpt) / excerpt.recorded.length();
    m_hasWarned = share > largeShare;
    if (m_hasWarned)
        m_step.session.log(m_step.result.name,
                           fill("\"%1\" has no samples for %2 % of the time from %3 to %4, where it is measured; if "
                                "that is normal, give it a \"max-age\"",
                                signal().curve.name, int(std::lround(100 * share)),
                                measures::timeInWords(excerpt.recorded.from),
                                measures::timeInWords(excerpt.recorded.to)));
}

void Excerpts::note(const QString &text)
{
    if (!text.isEmpty() && !std::exchange(m_hasNoted, true))
        m_step.session.log(m_step.result.name, text, false);
}

} // namespace pinwatch::analysis
