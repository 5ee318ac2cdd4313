// Which case of the latest run to show for a check, and where in it. Paths are those of the suite that ran.

#pragma once

#include "presentation/plots.h"
#include "suite/path.h"

namespace pinwatch {

class RunSession;

/// The first case in which a probe or trace step did worst; null if none has it.
const CaseResult *worstCaseOf(const SuitePath &check, const RunSession &session);

/// For a case that did not pass: another of the same plan item that did, such as that of another file. May be null.
const CaseResult *passedSiblingOf(const CaseResult &result, const RunSession &session);

std::optional<PlotFocus> firstViolationOf(const SuitePath &check, const CaseResult &result);

} // namespace pinwatch
