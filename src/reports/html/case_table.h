#pragma once

#include "reports/html/report_writer.h"

namespace pinwatch::html {

/// Cases against checks, with what each measured, whether it passed or not. A check that only one case has is left
/// out: its row in the list of checks says all.
void addCaseTable(ReportWriter &out, const CheckTable &table);

} // namespace pinwatch::html
