#pragma once

#include "recordings/recording.h"
#include "runner/run_context.h"

#include <QScopedValueRollback>

namespace pinwatch {

/// Gathers the recordings that are opened on its thread while it lives.
class CaseSources {
public:
    explicit CaseSources(const RunContext &context);

    /// Adds them to those that the result has, hashed if the run asks for that.
    void addTo(CaseResult &result);

private:
    void note(const QString &path);

    const RunContext &m_context;
    QList<Source> m_sources;
    QSet<QString> m_known; ///< Each one's file and stamp
    QScopedValueRollback<OpeningListener> m_listening;
};

} // namespace pinwatch
