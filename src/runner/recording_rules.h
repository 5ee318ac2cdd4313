// Which probes a recording leaves alone because their limits are not the suite's own.

#pragma once

#include "runner/run_options.h"
#include "suite/limit_tables.h"

namespace pinwatch {

enum class LeftAlone {
    No,
    InTable,
    /// Other suites rely on its limits, so it learns anew only if it is chosen or switched to recording.
    SharedLimits,
    /// The run must change no file but the suite's.
    InLibrary,
};

LeftAlone whyLeftAlone(const ProbeSite &probe, const Suite &suite, const Catalog &catalog, const LimitTables &tables,
                       const RunOptions &options);

/// A sentence for each reason why probes that might have learned did not.
QStringList remarksOnProbesLeftAlone(const Suite &suite, const Catalog &catalog, const RunOptions &options);

/// Throws if one probe of a library would learn under two names, since its file has room for one lesson.
void refuseRivalLessons(const Suite &suite, const Catalog &catalog, const RunOptions &options);

} // namespace pinwatch
