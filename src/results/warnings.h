// A warning changes no verdict, but says that a pass may mean less than it seems. Whatever shows a verdict shows these.

#pragma once

#include "results/results.h"

namespace pinwatch {

struct RunWarning {
    int caseIndex = -1; ///< CaseResult::index, or -1 if it is about the suite or the way in which it was started
    QString caseName;
    QString source; ///< The step or file that it is about; may be empty
    QString text;
    qint64 count = 1; ///< How often it was given, in all attempts together

    /// "read: the last line is cut short (3 times)". It does not name the case.
    QString sentence() const;
};

/// Of all its attempts, also those that do not count. Each is there once, in the order in which it first came.
QList<RunWarning> warningsOf(const CaseResult &result);

/// Those about the suite, and then those of each case.
QList<RunWarning> warningsOf(const RunResult &run);

/// Makes a run INCONCLUSIVE that has warnings and would otherwise pass. Its cases keep their verdicts.
void holdBackForWarnings(RunResult &run);

} // namespace pinwatch
