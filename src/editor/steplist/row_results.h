// What the latest run says of the rows of a step list.

#pragma once

#include "editor/steplist/step_rows.h"
#include "engine/step_result.h"

namespace pinwatch {

class RunSession;

struct RowResult {
    QString measured;
    Verdict verdict = Verdict::None;
    QString state; ///< The verdict's name, or why there is none
    QString message;
    QString time;
    bool isAtWork = false;
    bool isUnchecked = false; ///< It measured, and nothing judged that
    bool isStale = false;
};

class RowResults {
public:
    RowResults(const Document &document, const RunSession &session);

    /// A step's state is that of its latest case. These keep a later case from hiding what went wrong in an earlier.
    void noteCases(const QList<int> &indices);
    void clear() { m_worst.clear(); }

    RowResult of(const StepRow &row) const;

private:
    void addStep(RowResult &result, const StepRow &row, const StepState &state) const;
    void addProbe(RowResult &result, const QString &probe) const;

    const Document &m_document;
    const RunSession &m_session;
    QHash<SuitePath, Outcome> m_worst; ///< By the step's path in the run
};

} // namespace pinwatch
