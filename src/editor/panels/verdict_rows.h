#pragma once

#include "editor/panels/result_model.h"

namespace pinwatch {

class RunSession;
struct CaseResult;

struct VerdictTree {
    enum Column { NameColumn, VerdictColumn, TextColumn, DescriptionColumn, TimeColumn };
};

QStringList verdictHeaders();

/// What a case's verdict is due to, in a line.
QString causeOf(const CaseResult &result);

/// A case with its probes, steps, analysis, figures and attempts. While it is paused, also with what waits at inputs.
ResultRow verdictRowOf(const CaseResult &result, const RunSession &session);

} // namespace pinwatch
