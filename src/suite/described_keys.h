// All the keys that one thing in a suite may have: the format's own and those of its type in the catalog.

#pragma once

#include "core/catalog.h"
#include "suite/suite.h"

namespace pinwatch {

Parameters keysOfProbe(const QString &type, const Catalog &catalog);
/// `probeType` counts for a step of the kind `probe`.
Parameters keysOfTraceStep(const QString &kind, const QString &probeType, const Catalog &catalog);
Parameters keysOfSignal(const Catalog &catalog);
Parameters keysOfDevice(const QString &type, const Catalog &catalog);

/// `else` for an `if`, `default` for a `switch`: the file's key for TraceStep::otherwise.
QString otherwiseKey(const TraceStep &step);

} // namespace pinwatch
