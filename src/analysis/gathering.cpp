#include "analysis/gathering.h"

namespace pinwatch::analysis {

void Gathering::addPiece()
{
    if (m_signal.problem && (!m_problem || m_signal.problem->verdict > m_problem->verdict))
        m_problem = m_signal.problem;
    const Series &piece = m_signal.curve.samples;
    if (piece.isEmpty())
        return;
    // A piece that starts at a later turn goes on where the one before it ended.
    const bool goesOn = m_signal.firstTurn > 0;
    const double start = SeriesCursor(piece)[0].time;
    m_overlaps = m_overlaps || start < m_latest || (start == m_latest && !goesOn);
    if (m_samples.isEmpty())
        m_firstTurn = m_signal.firstTurn;
    m_pieceStarts.push_back(m_samples.size());
    piece.forEach([&](const Sample &sample) {
        m_samples.append(sample.time, sample.value);
        m_latest = std::max(m_latest, sample.time);
        m_session.tick();
    });
}

void Gathering::replaceSignal()
{
    m_signal.clear();
    m_signal.curve.samples = m_overlaps ? untangled() : std::move(m_samples);
    m_signal.problem = m_problem;
    m_signal.firstTurn = m_firstTurn;
}

/// Where windows overlap and agree, their samples count once. Where they differ, all are kept, so none escapes a check.
Series Gathering::untangled()
{
    struct Placed {
        Sample sample;
        std::size_t piece = 0;
    };
    std::vector<Placed> all;
    all.reserve(m_samples.size());
    std::size_t piece = 0;
    m_samples.forEach([&](const Sample &sample) {
        piece += piece < m_pieceStarts.size() && m_pieceStarts[piece] == qint64(all.size());
        all.push_back({sample, piece});
    });
    std::ranges::stable_sort(all, [&](const Placed &first, const Placed &second) {
        m_session.tick();
        return first.sample.time < second.sample.time;
    });

    const auto isSameSample = [](const Placed &first, const Placed &second) {
        return first.sample.time == second.sample.time && first.sample.value == second.sample.value;
    };
    Series merged;
    std::span<const Placed> before;
    for (auto begin = all.cbegin(); begin != all.cend();) {
        const auto end = std::find_if(begin, all.cend(), [&](const Placed &each) {
            return each.piece != begin->piece || each.sample.time != begin->sample.time;
        });
        const std::span<const Placed> group(begin, end);
        if (!std::ranges::equal(group, before, isSameSample)) {
            for (const Placed &each : group)
                merged.append(each.sample.time, each.sample.value);
        }
        before = group;
        begin = end;
    }
    return merged;
}

} // namespace pinwatch::analysis
