// A run that talked to a simulator has not tested its unit, whatever its verdict.

#pragma once

#include "results/results.h"

namespace pinwatch::history {

/// Tells the user that the run does not count. None if it used no simulator.
QStringList warningsOfSimulation(const RunResult &run);

} // namespace pinwatch::history
