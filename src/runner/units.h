#pragma once

#include "runner/run_context.h"

namespace pinwatch {

/// Splits the plan's entries into units that cannot affect each other's verdicts, and so may run side by side or on
/// different machines. The split depends on nothing but the suite and the options.
std::vector<std::vector<int>> splitIntoUnits(const RunContext &context);

} // namespace pinwatch
