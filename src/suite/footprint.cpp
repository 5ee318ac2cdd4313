#include "suite/footprint.h"

#include "suite/trace_step_kind.h"

namespace pinwatch {
namespace {

template <class Described>
Footprint footprintBy(const Described &described, const Settings &settings, const OrderedMap<Pins> &wired = {})
{
    Footprint footprint{described.effect};
    for (const Parameter &key : described.parameters) {
        const Value &setting = settings[key.name];
        if (key.type == Type::Path && (!setting.isNil() || wired.contains(key.name)))
            footprint.files.append(key.name, setting);
        else if (key.type == Type::Device)
            footprint.devices.append(key.name, setting);
        else if (key.type == Type::Probe || key.type == Type::Selector)
            footprint.probes.append(key.name, setting);
    }
    return footprint;
}

} // namespace

Footprint footprintOf(const Step &step, const Catalog &catalog)
{
    const auto *block = catalog.find<BlockDescription>(step.block);
    return block ? footprintBy(*block, step.with, step.from) : Footprint();
}

Footprint footprintOf(const TraceStep &step, const Catalog &catalog)
{
    return footprintBy(kindOf(step, catalog), step.settings);
}

} // namespace pinwatch
