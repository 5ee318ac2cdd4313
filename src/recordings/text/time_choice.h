#pragma once

#include "recordings/text/time_format.h"

namespace pinwatch::delimited {

/// Finds where the rows get their time from, and takes those columns out of the table's signals.
TimeAxis chooseTime(const TimeContext &context);

} // namespace pinwatch::delimited
