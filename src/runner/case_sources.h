#pragma once

#include "recordings/read_ahead.h"
#include "recordings/recording.h"
#include "runner/run_context.h"

#include <QElapsedTimer>
#include <QScopedValueRollback>

namespace pinwatch {

/// Gathers the recordings that are opened on its thread while it lives, and tells how far they have been read.
class CaseSources {
public:
    CaseSources(const RunContext &context, int caseIndex);

    /// Adds them to those that the result has, hashed if the run asks for that.
    void addTo(CaseResult &result);

private:
    void note(const QString &path);
    void noteShare(double share);

    const RunContext &m_context;
    int m_caseIndex;
    QElapsedTimer m_sinceTold;
    QList<Source> m_sources;
    QSet<QString> m_known; ///< Each one's file and stamp
    QScopedValueRollback<OpeningListener> m_listening;
    QScopedValueRollback<ReadingListener> m_following;
};

} // namespace pinwatch
