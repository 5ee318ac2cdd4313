#pragma once

#include "reports/html/report_writer.h"

namespace pinwatch::html {

/// All that a report shows below the headline of a case.
void addCaseDetails(ReportWriter &out, const CaseResult &result, const RunInfo &info);

/// Only what did not pass.
void addCaseInBrief(ReportWriter &out, const CaseResult &result, qsizetype mostPlots);

} // namespace pinwatch::html
