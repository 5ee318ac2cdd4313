#pragma once

#include "core/catalog.h"
#include "engine/run_control.h"
#include "results/listener.h"
#include "runner/run_options.h"
#include "suite/suite.h"

namespace pinwatch {

/// Runs the plan of a suite that has no errors, and returns when all is done. Call it on a QThread of its own with
/// a stack of at least runStackSize. Throws an Error, before anything has run, if the options do not fit the suite.
RunResult runSuite(const Suite &suite, const Catalog &catalog, const RunOptions &options, RunControl &control,
                   const QList<RunListener *> &listeners);

constexpr unsigned runStackSize = 32 << 20;

/// Writes a lesson into the suite. False if its probe is no longer there.
bool applyLesson(Suite &suite, const Catalog &catalog, const Lesson &lesson);

} // namespace pinwatch
