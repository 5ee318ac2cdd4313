#pragma once

#include "core/diagnostic.h"
#include "editor/panels/result_model.h"

namespace pinwatch {

class RunSession;
struct CaseResult;

struct VerdictTree {
    enum Column { NameColumn, VerdictColumn, TextColumn, DescriptionColumn, TimeColumn };
};

QStringList verdictHeaders();

/// The verdict whose colour to use: a pass with warnings does not look like a clean one.
Verdict tintOf(Verdict verdict, qsizetype warningCount);

/// The run's warnings that belong to no case, to go after all cases. Each has the path of the problem that it repeats.
ResultRow suiteWarningsRow(const QStringList &warnings, const Diagnostics &problems);

/// A case with its warnings, probes, steps, analysis, figures and attempts. While it is paused, also with what waits at
/// inputs.
ResultRow verdictRowOf(const CaseResult &result, const RunSession &session);

} // namespace pinwatch
