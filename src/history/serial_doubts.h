#pragma once

#include "results/results.h"

namespace pinwatch::history {

/// Warnings that the run's serial number may not be that of its unit.
QStringList doubtsAboutSerial(const RunResult &run);

} // namespace pinwatch::history
