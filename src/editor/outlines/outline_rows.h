// What the trees of the plan and of an analysis say about each part.

#pragma once

#include "editor/outlines/outline_model.h"

namespace pinwatch {

class RunSession;

QList<OutlineRow> planRows(const Document &document, const RunSession &session);
QList<OutlineRow> analysisRows(const Document &document, const RunSession &session, const SuitePath &casePath);
/// The case's signals from files, then those of its diagrams' probes.
QList<OutlineRow> signalRows(const Document &document, const SuitePath &casePath);

} // namespace pinwatch
