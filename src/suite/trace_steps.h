// What can be told about a trace step without evaluating it. The validator, the analysis and the editor share it.

#pragma once

#include "core/expectation.h"
#include "smalltalk/program.h"
#include "suite/path.h"
#include "suite/trace_step_kind.h"

namespace pinwatch {

/// In expressions, the time of the point. No signal can have this name.
inline const QString timeName = QStringLiteral("time");

/// The signals that the step and those below it store, in any branch.
QStringList storedSignals(const TraceStep &step);

/// The signals that a case has before its first trace step: those from files and those of its diagrams' probes.
QStringList signalsOfCase(const PlanItem &item, const Suite &suite);

/// The signals that the case's step at `path` may name. Without a path, all that the case has in the end.
QStringList signalsInScope(const PlanItem &item, const Suite &suite, const SuitePath &path = {});

/// What an expression over these signals may name. The first slot is the time.
smalltalk::Names traceCodeNames(const QStringList &signals, const Settings &variables);

/// Its `name`, or else one made from what it does. An assertion is always named after the verdict that it expects.
QString traceStepName(const TraceStep &step, const Catalog &catalog, const Scope &scope = Scope());

/// Throws an Error that names the cause if the assertion is invalid, or names a variable that `scope` lacks.
Expectations expectationsOf(const TraceStep &assertion, const Catalog &catalog, const Scope &scope);

/// Why an assertion is invalid; empty if it is not. What depends on a variable is taken to be in order.
QString assertionProblem(const TraceStep &assertion, const Catalog &catalog);

} // namespace pinwatch
