#pragma once

#include "recordings/text/time_format.h"

namespace pinwatch::delimited {

/// Finds where the rows get their time from, and takes those columns out of the table's signals. If there are several
/// axes, they are in the order of their columns, and each is for the signals up to the next.
std::vector<TimeAxis> chooseTimes(const TimeContext &context);

} // namespace pinwatch::delimited
