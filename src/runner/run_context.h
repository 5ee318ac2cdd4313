#pragma once

#include "results/sources.h"
#include "runner/ledger.h"
#include "runner/planned_run.h"
#include "runner/runner.h"
#include "suite/limit_tables.h"

namespace pinwatch {

/// What all the threads of a run share. Only the control, the ledger and the hasher change.
struct RunContext {
    const Suite &suite;
    const Catalog &catalog;
    const RunOptions &options;
    const PlannedRun &plan;
    const QList<ProbeSite> probes;
    /// The index in `probes` by the path, and for a probe on a pin also by its name alone.
    const QHash<QStringList, qsizetype> probeIndex;
    RunControl &control;
    Ledger &ledger;
    mutable SourceHasher hasher{};
    const LimitTables limits{suite, catalog};
};

} // namespace pinwatch
