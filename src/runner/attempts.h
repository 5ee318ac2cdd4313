#pragma once

#include "results/results.h"

namespace pinwatch {

/// Makes one result of the attempts at a case.
class Attempts {
public:
    /// Unless it lists every attempt, its size does not depend on their number.
    explicit Attempts(bool listsEvery) : m_listsEvery(listsEvery) {}

    /// One that does not count, because another takes its place.
    void addRetried(const CaseResult &attempt) { list(attempt); }
    void addRepeat(const CaseResult &attempt);
    /// The first repeat with the highest verdict, with the warnings of the attempts that are not listed. There must be
    /// one.
    CaseResult take();

private:
    void list(const CaseResult &attempt);

    bool m_listsEvery;
    std::optional<CaseResult> m_counting;
    QList<CaseResult> m_listed;
    CaseResult::Unlisted m_unlisted;
    QList<LogEntry> m_warnings;
    double m_seconds = 0;
};

} // namespace pinwatch
