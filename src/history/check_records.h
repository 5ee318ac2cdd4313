// What the history keeps of the checks of a case.

#pragma once

#include "history/record.h"

namespace pinwatch::history {

/// One for each check, over all repetitions. A check within other trace steps has their names too, as in "rail/top".
QList<CheckRecord> checkRecordsOf(const CaseResult &result, const RunInfo &info);

} // namespace pinwatch::history
