#pragma once

#include "results/results.h"

namespace pinwatch {

/// Writes the run's report as PDF: at once or, with an Error, not at all. It uses no widget, so any thread may call it.
void writePdfReport(const RunResult &run, const QString &path);

} // namespace pinwatch
