#include "runner/attempts.h"

namespace pinwatch {
namespace {

bool hasWarningLike(const LogEntry &warning, const QList<LogEntry> &log)
{
    return std::ranges::any_of(log, [&](const LogEntry &each) { return each.isWarning && each.text == warning.text; });
}

} // namespace

void Attempts::addRepeat(const CaseResult &attempt)
{
    list(attempt);
    if (!m_counting || attempt.verdict > m_counting->verdict)
        m_counting = attempt;
}

void Attempts::list(const CaseResult &attempt)
{
    constexpr qsizetype mostListed = 100;
    m_seconds += attempt.seconds;
    if (m_listsEvery || m_listed.size() < mostListed)
        return m_listed.append(attempt);
    ++(attempt.verdict <= Verdict::Success ? m_unlisted.passed : m_unlisted.notPassed);
    for (const LogEntry &entry : attempt.log) {
        if (entry.isWarning && m_warnings.size() < mostListed && !hasWarningLike(entry, m_warnings))
            m_warnings.append(entry);
    }
}

CaseResult Attempts::take()
{
    CaseResult result = std::move(*m_counting);
    if (m_listed.size() == 1)
        return result;
    result.attempts = std::move(m_listed);
    result.unlistedAttempts = m_unlisted;
    result.seconds = m_seconds;
    for (const LogEntry &warning : std::as_const(m_warnings)) {
        if (!hasWarningLike(warning, result.log))
            result.log.append(warning);
    }
    return result;
}

} // namespace pinwatch
