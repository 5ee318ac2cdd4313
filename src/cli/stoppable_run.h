#pragma once

#include "runner/runner.h"

namespace pinwatch::cli {

/// Runs the suite on a thread of its own. From here until the process ends, SIGINT, SIGTERM and SIGHUP act like Stop:
/// teardowns run and reports get written, however often the signal comes.
RunResult runStoppably(const Suite &suite, const Catalog &catalog, const RunOptions &options,
                       const QList<RunListener *> &listeners);

/// `code`, or 128 plus the number of the first such signal.
int exitCodeAfterSignals(int code);

} // namespace pinwatch::cli
