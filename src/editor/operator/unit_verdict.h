// A run that succeeds is not yet a unit that passes. These change the run itself, so that the screen, the reports and
// the history say the same.

#pragma once

#include "results/results.h"
#include "suite/suite.h"

namespace pinwatch {

/// A case that has another serial number than was scanned ends in ERROR.
void requireScannedSerial(RunResult &run, const QString &serial);

/// The cases and steps that were skipped, and the checks that were off all the time: a sentence for each.
QStringList omissionsOf(const RunResult &run, const Suite &suite);

/// A run that has succeeded becomes INCONCLUSIVE, with these among its warnings, unless there are none.
void withholdPass(RunResult &run, const QStringList &reasons);

} // namespace pinwatch
