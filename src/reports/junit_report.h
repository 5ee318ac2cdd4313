#pragma once

#include "results/results.h"

namespace pinwatch {

/// The run for CI servers. INCONCLUSIVE is a failure there, so that an undecided run is never green.
QByteArray junitReport(const RunResult &run);

} // namespace pinwatch
