#pragma once

#include "results/results.h"

namespace pinwatch {

/// What did not pass in a case, where and why: a sentence each, the worst first.
QStringList findingsOf(const CaseResult &result);

/// A sentence for each verdict in a case that an assertion or an `expect` changed.
QStringList revaluationsOf(const CaseResult &result);

/// "3 cases: 1 FAILED, 2 SUCCESS"
QString tallyOf(const QList<CaseResult> &cases);

/// "SUCCESS", "SUCCESS with 2 warnings" or "INCONCLUSIVE because of 1 warning"
QString verdictWithWarnings(const RunResult &run);

/// "pump" for tests/pump.pinwatch.yaml.
QString suiteNameOf(const RunInfo &info);

} // namespace pinwatch
