// What a step touches beyond its own pins and signals. The runner keeps cases together by it, the engine keeps order
// on the bench by it, and the editor asks for consent by it.

#pragma once

#include "core/catalog.h"
#include "core/scope.h"
#include "suite/suite.h"

namespace pinwatch {

struct Footprint {
    Effect effect = Effect::None;
    /// The settings that name such things, as the file has them. One that comes by wire is nil.
    Settings files;
    Settings devices;
    Settings probes;         ///< Their names, or selectors
    bool takesFiles = false; ///< Even if none is named, as it may have one of its own

    bool actsOutside() const { return effect != Effect::None && effect != Effect::SwitchesProbes; }
};

Footprint footprintOf(const Step &step, const Catalog &catalog);
Footprint footprintOf(const TraceStep &step, const Catalog &catalog);
/// Of an entry of a case's `signals`: its recording, and the files that its reader is given.
Footprint footprintOfSignal(const Settings &signal, const Catalog &catalog);

/// The absolute path that a setting names; empty unless it is a text, or a variable that holds one in `scope`.
QString knownPath(const Value &setting, const Scope &scope);
/// The same for a setting that may be a list, or a variable that holds one.
QStringList knownPaths(const Value &setting, const Scope &scope);

/// The devices that the step names outright, not by a variable or a wire.
QStringList devicesNamedBy(const Step &step, const Catalog &catalog);

/// The files that the diagram's own steps name, as far as `ofCase` knows them.
QStringList filesNamedBy(const Diagram &diagram, const Catalog &catalog, const Scope &ofCase);

} // namespace pinwatch
