#pragma once

#include "reports/html/report_writer.h"

namespace pinwatch::html {

/// Every requirement with its verdict and what covers it. It is never abridged.
void addRequirements(ReportWriter &out, const RunResult &run);

} // namespace pinwatch::html
