// What a step touches beyond its own pins and signals. The runner keeps cases together by it, and the editor asks for
// consent by it.

#pragma once

#include "core/catalog.h"
#include "suite/suite.h"

namespace pinwatch {

struct Footprint {
    Effect effect = Effect::None;
    /// The settings that name such things, as the file has them. One that comes by wire is nil.
    Settings files;
    Settings devices;
    Settings probes; ///< Their names, or selectors

    bool actsOutside() const { return effect != Effect::None && effect != Effect::SwitchesProbes; }
};

Footprint footprintOf(const Step &step, const Catalog &catalog);
Footprint footprintOf(const TraceStep &step, const Catalog &catalog);

} // namespace pinwatch
