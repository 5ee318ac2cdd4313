#pragma once

#include "history/store.h"

namespace pinwatch::history {

/// Whether the run's serial number is only what the suite, a library or the station declares.
bool hasDefaultSerial(const RunResult &run);

/// Warnings that the run's serial number may not be that of its unit.
QStringList doubtsAboutSerial(const RunResult &run);

/// A warning if the run, which is in the store, counts as the retest of what seems to be another test. Suites are told
/// apart only by their files' names.
QStringList doubtsAboutRetest(Store &store, const Record &record);

} // namespace pinwatch::history
