// Makes sure that a case is judged by the rows that its variables choose.

#pragma once

#include "runner/planned_run.h"
#include "suite/limit_tables.h"

namespace pinwatch {

/// Why the probes of the item's diagrams and analysis could not have their limits; empty if they can. `path` is the
/// item's. A probe that is switched off in the suite needs none.
QString problemWithLimits(const LimitTables &tables, const Suite &suite, const PlanItem &work, const SuitePath &path,
                          const Settings &variables);

/// The item with the table's values in the probes of its analysis, so that their sentences tell what was applied.
PlanItem withLimitsInAnalysis(const LimitTables &tables, PlanItem work, const SuitePath &path,
                              const Settings &variables);

/// The errors that the cases would end in, as far as their variables are known before anything runs.
Diagnostics foreseenLimitProblems(const Suite &suite, const Catalog &catalog, const RunOptions &options);

} // namespace pinwatch
