#pragma once

#include "reports/html/report_writer.h"

namespace pinwatch::html {

/// What a customer reads: the verdict, what was tested, when, from which files, and each check with its numbers.
void addFirstPage(ReportWriter &out, const RunResult &run);

} // namespace pinwatch::html
