#pragma once

#include "results/results.h"

namespace pinwatch {

/// A row for each case and check, for spreadsheets. Numbers keep all their digits.
QByteArray csvReport(const RunResult &run);

} // namespace pinwatch
