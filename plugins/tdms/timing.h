#pragma once

#include "recordings/text/headings.h"
#include "tdms/contents.h"

namespace pinwatch::tdms {

/// Gives each channel its timing: from its increment, else from a time channel of its group, else by counting.
void settleTimes(Contents &contents);

/// Of the numbers of a time channel: by its unit, else by its name, else seconds.
delimited::TimeUnit timeUnitOf(const Channel &time);

} // namespace pinwatch::tdms
