#pragma once

#include "analysis/trace_result.h"
#include "engine/step_result.h"
#include "probes/probe_runner.h"
#include "recordings/value_tables.h"
#include "suite/suite.h"

#include <QHash>

namespace pinwatch {

/// Adds the kinds of trace step.
void addTraceSteps(Catalog &catalog);

struct AnalysisTask {
    const PlanItem &item;
    QStringList path; ///< Of the item in the suite, as in a Diagnostic
    const Catalog &catalog;
    const Scope &scope;
    /// What each active probe of the case's diagrams saw, under the probe's name.
    QList<Curve> probeSignals;
    /// The run's object for the probe step at a path; see ProbeSite. It starts afresh with each beginCase().
    std::function<ProbeRunner &(const QStringList &path)> probeAt;
    /// The case's name, what is to be kept for plots, and the checkpoint for Stop.
    ProbeRunner::Case terms;
    /// Of `probeSignals`, by their names.
    QHash<QString, ValueTable> probeTables;
};

struct AnalysisResult {
    Outcome outcome;
    QList<TraceResult> steps;
    /// What it read from files and what it stored, unless nothing is to be kept.
    QList<Curve> signals;
    QList<Figure> figures;
    QList<LogEntry> log;
    bool hasTrippedGuard = false;
};

/// Evaluates the analysis of a case. It throws only Interrupted, and that only from the checkpoint.
AnalysisResult analyse(const AnalysisTask &task);

} // namespace pinwatch
