#pragma once

#include "runner/run_context.h"

namespace pinwatch {

/// Runs these entries of the plan in order, on the calling thread, with probes and devices of their own.
void runUnit(const RunContext &context, const std::vector<int> &entries);

} // namespace pinwatch
