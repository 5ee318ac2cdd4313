#pragma once

#include "reports/html/report_writer.h"

namespace pinwatch::html {

/// The groups and cases with their details, the worst first at each level.
void addVerdictTree(ReportWriter &out, const RunResult &run);

/// The name of a case with its groups, which in a browser leads to its details.
Html linkTo(const CaseResult &result, const ReportWriter &out);

} // namespace pinwatch::html
