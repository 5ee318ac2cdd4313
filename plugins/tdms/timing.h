#pragma once

#include "tdms/contents.h"

namespace pinwatch::tdms {

/// Gives each channel its timing: from its increment, else from a time channel of its group, else by counting.
void settleTimes(Contents &contents);

} // namespace pinwatch::tdms
