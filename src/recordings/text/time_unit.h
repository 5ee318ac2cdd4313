// In which unit the numbers of a time column are.

#pragma once

#include "recordings/text/time_format.h"

namespace pinwatch::delimited {

/// The unit that the user or the heading gives.
std::optional<TimeUnit> statedUnit(const TimeContext &context, const Column &column);

/// Seconds, unless the numbers show another unit. Where they leave a doubt, this warns or throws.
TimeUnit unstatedUnit(const TimeContext &context, int column);

} // namespace pinwatch::delimited
