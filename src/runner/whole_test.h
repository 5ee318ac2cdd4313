// Only a run of the whole test may decide about a unit: a retest without the check that failed proves nothing.

#pragma once

#include "runner/planned_run.h"

namespace pinwatch {

/// See RunInfo::isWholeTest.
bool isWholeTest(const Suite &suite, const Catalog &catalog, const RunOptions &options, const PlannedRun &plan);

/// The same for a saved run that does not say. It is held against the plan of its suite's text, and in doubt it is not.
bool wasWholeTest(const RunResult &run, const Catalog &catalog);

} // namespace pinwatch
