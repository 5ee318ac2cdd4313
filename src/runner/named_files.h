#pragma once

#include "runner/planned_run.h"

namespace pinwatch {

/// The files that steps and signals will read or write, as far as their names are known beforehand. `plan` is what
/// `options` select; the files of the cases that they leave out count too.
QStringList filesNamedBy(const Suite &suite, const Catalog &catalog, const RunOptions &options, const PlannedRun &plan);

} // namespace pinwatch
