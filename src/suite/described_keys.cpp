#include "suite/described_keys.h"

#include "suite/keys.h"
#include "suite/trace_step_kind.h"

namespace pinwatch {
namespace {

Parameters joined(Parameters keys, const Parameters &more)
{
    for (const Parameter &key : more) {
        if (!findParameter(keys, key.name))
            keys.append(key);
    }
    return keys;
}

} // namespace

Parameters keysOfProbe(const QString &type, const Catalog &catalog)
{
    return parametersOf<ProbeDescription>(type, catalog) + probeKeys() + Parameters{againstKey()};
}

Parameters keysOfTraceStep(const QString &kind, const QString &probeType, const Catalog &catalog)
{
    const Parameters keys = joined(traceStepKeys(), parametersOf<TraceStepDescription>(kind, catalog));
    const TraceStepKind &described = kindNamed(kind, catalog);
    if (!described.isProbe())
        return keys;
    const QString type = described.choosesProbeType ? probeType : described.fixedProbeType;
    Parameters ofProbe = parametersOf<ProbeDescription>(type, catalog) + probeKeys();
    // The form of such a kind is about what it does, not about its probe.
    for (Parameter &key : ofProbe)
        key.advanced = key.advanced || !described.choosesProbeType;
    return joined(keys, ofProbe);
}

Parameters keysOfTraceStep(const TraceStep &step, const Catalog &catalog)
{
    return keysOfTraceStep(step.kind, step.settings["type"].text(), catalog);
}

Parameters keysOfSignal(const Catalog &catalog)
{
    Parameters keys = signalKeys();
    for (const ReaderDescription *reader : catalog.all<ReaderDescription>())
        keys = joined(keys, reader->parameters);
    return keys;
}

Parameters keysOfDevice(const QString &type, const Catalog &catalog)
{
    return parametersOf<DeviceDescription>(type, catalog) << descriptionKey();
}

} // namespace pinwatch
