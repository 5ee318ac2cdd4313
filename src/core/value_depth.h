#pragma once

#include "core/value.h"

namespace pinwatch {

/// How many arrays and dictionaries lie inside each other in the value; 0 for anything else. It takes constant time.
int depthOf(const Value &value);

} // namespace pinwatch
