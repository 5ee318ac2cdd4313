// All the keys that one thing in a suite may have: the format's own and those of its type in the catalog.

#pragma once

#include "core/catalog.h"
#include "suite/suite.h"

namespace pinwatch {

/// Those of the type alone; none if it is unknown.
template <class Described> Parameters parametersOf(const QString &name, const Catalog &catalog)
{
    const Described *description = catalog.find<Described>(name);
    return description ? description->parameters : Parameters();
}

Parameters keysOfProbe(const QString &type, const Catalog &catalog);
/// `probeType` counts for a kind that chooses one.
Parameters keysOfTraceStep(const QString &kind, const QString &probeType, const Catalog &catalog);
Parameters keysOfTraceStep(const TraceStep &step, const Catalog &catalog);
Parameters keysOfSignal(const Catalog &catalog);
Parameters keysOfDevice(const QString &type, const Catalog &catalog);

} // namespace pinwatch
