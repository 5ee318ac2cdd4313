#pragma once

#include "core/diagnostic.h"
#include "recordings/workbook/workbook.h"

namespace pinwatch::xlsx {

/// Names the sheets that were not read. It is a warning if the measurement may go on in one of them.
Diagnostics remarksOnOtherSheets(workbook::Workbook &book, const workbook::Sheet &chosen);

} // namespace pinwatch::xlsx
