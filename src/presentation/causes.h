// Why a run ended without judging its unit, in words for those who work on the line.

#pragma once

#include "results/results.h"

namespace pinwatch {

/// Why the run says nothing about the unit, for a run that neither passed nor failed.
QStringList reasonsForNoVerdict(const RunResult &run);
/// Python's list of calls is for the script's author, who finds it in the run's results.
QString withoutTraceback(QString message);

} // namespace pinwatch
