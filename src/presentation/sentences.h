#pragma once

#include "presentation/scale.h"
#include "results/results.h"

namespace pinwatch {

/// What did not pass in a case, where and why: a sentence each, the worst first.
QStringList findingsOf(const CaseResult &result);

/// "3 violations, the first at value 2 of 9 (1.5 s)"; empty unless it failed.
QString violationsText(const ProbeResult &probe);

/// A sentence for each verdict in a case that an assertion or an `expect` changed.
QStringList revaluationsOf(const CaseResult &result);

/// "3 cases: 1 FAILED, 2 SUCCESS"
QString tallyOf(const QList<CaseResult> &cases);

/// "SUCCESS", "SUCCESS with 2 warnings" or "INCONCLUSIVE because of 1 warning"
QString verdictWithWarnings(const RunResult &run);

/// "2 warnings"
QString warningCountText(qsizetype count);

QString outcomeText(const Outcome &outcome);
/// What was expected, and what came.
QString expectationText(const ExpectationResult &expectation);
QString momentText(Span time);
QString durationText(double seconds);
QString settingsText(const Settings &settings);
QString labelWithUnit(const QString &name, const QString &unit);
/// With its groups.
QString fullName(const CaseResult &result);

/// A value that names something, such as a serial number: without blanks around it, and empty for nil.
QString labelText(const Value &value);
/// The suite's variable or, if cases gave it other values, their labels joined by `+`.
Value valueDuring(const RunResult &run, const QString &variable);

/// "pump" for tests/pump.pinwatch.yaml.
QString suiteNameOf(const RunInfo &info);
/// The suite's name. If it has none: its description, or what was tested, as in "Test of 8 recordings in pump".
QString reportTitleOf(const RunResult &run);

} // namespace pinwatch
