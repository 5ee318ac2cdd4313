#pragma once

#include "results/requirement_results.h"

namespace pinwatch {

/// What the check measured where it did worst, and where and why it gave no verdict.
QString coverText(const CoverResult &result);

/// "not covered", "covered in part", or nothing.
QString coverageText(const RequirementResult &result);

/// "3 requirements: 1 FAILED, 1 SUCCESS, 1 not covered"
QString tallyOf(const QList<RequirementResult> &results);

/// That the verdicts of the requirements rest on a part of the plan; empty if the whole of it ran.
QString partialRunText(const RunInfo &info);

} // namespace pinwatch
