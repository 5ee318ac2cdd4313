#include "runner/case_sources.h"

namespace pinwatch {

CaseSources::CaseSources(const RunContext &context, int caseIndex)
    : m_context(context), m_caseIndex(caseIndex),
      m_listening(openingListener(), [this](const QString &path) { note(path); }),
      m_following(readingListener(), [this](double share) { noteShare(share); })
{
    m_sinceTold.start();
}

void CaseSources::noteShare(double share)
{
    constexpr int millisecondsBetween = 200;
    if (!m_sinceTold.hasExpired(millisecondsBetween))
        return;
    m_sinceTold.start();
    m_context.ledger.publish(&RunListener::caseAdvanced, m_caseIndex, share);
}

void CaseSources::note(const QString &path)
{
    Source source = sourceAt(path);
    if (m_known.contains(source.file + source.stamp))
        return;
    m_known.insert(source.file + source.stamp);
    // The case may go on to replace or remove it. A large one waits all the same, or it would use up the case's time.
    if (m_context.options.hashesSources && isSmall(source))
        m_context.hasher.hash(source);
    m_sources.append(source);
}

void CaseSources::addTo(CaseResult &result)
{
    result.sources.removeIf(
        [&](const Source &each) { return std::ranges::count(m_sources, each.file, &Source::file) > 0; });
    result.sources += m_sources;
    if (!m_context.options.hashesSources)
        return;
    const Checkpoint checkpoint = [&] {
        if (m_context.control.isStopped())
            throw Interrupted();
    };
    try {
        for (Source &source : result.sources)
            m_context.hasher.hash(source, checkpoint);
    } catch (const Interrupted &) {
        // Stop must not wait for hashes, so the rest have none.
    }
}

} // namespace pinwatch
