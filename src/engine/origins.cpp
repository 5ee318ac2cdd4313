#include "engine/origins.h"

#include "core/parameter_units.h"
#include "core/units.h"
#include "engine/diagram_run.h"
#include "engine/step_details.h"
#include "suite/keys.h"

#include <QScopedValueRollback>

namespace pinwatch {
namespace {

/// What the inputs that are marked as keeping their unit make of it; see parameter_units.h.
struct KeptUnit {
    QStringList stated;
    qsizetype inputCount = 0;
    bool isDifference = false;

    /// The first that does not mean the same as the first; empty if all do.
    QString odd() const
    {
        const auto differs = [&](const QString &unit) {
            const Conversion conversion = conversionBetween(differenceUnit(unit), differenceUnit(stated.first()));
            return !conversion.fits() || conversion.changesNumbers();
        };
        const auto found = std::ranges::find_if(stated, differs);
        return found == stated.end() ? QString() : *found;
    }

    QString result() const
    {
        if (stated.isEmpty() || !odd().isEmpty())
            return {};
        // What is added to a temperature may be meant to change its scale.
        if (isTemperatureUnit(stated.first()) && stated.count(stated.first()) != inputCount)
            return {};
        return isDifference ? differenceUnit(stated.first()) : stated.first();
    }
};

bool carriesMeasurements(const OutputPin &output)
{
    return output.type == Type::Any || output.type == Type::Number || output.type == Type::List;
}

} // namespace

void announceOrigin(Firing &firing, int output, const SignalOrigin &origin)
{
    if (auto *step = dynamic_cast<StepRun *>(&firing))
        step->announce(output, origin);
}

void StepRun::announce(int output, const SignalOrigin &origin)
{
    m_diagram.spread(m_outputs[output], origin);
}

void StepRun::noteOrigin(const InputPort &port)
{
    if (m_step.block == diagramBlock) {
        if (m_details->inner)
            m_details->inner->spreadFromInput(port.slot, originAt(port));
        return;
    }
    showOriginsToBlock();
    SignalOrigin origin;
    KeptUnit kept;
    for (const Parameter &parameter : std::as_const(m_details->signature.parameters)) {
        const auto wired = std::ranges::find(ports, parameter.name, &InputPort::name);
        const SignalOrigin ofInput = wired == ports.end() ? SignalOrigin() : originAt(*wired);
        origin.addSourcesOf(ofInput);
        if (parameter.unit == u"s" && !ofInput.unit.isEmpty())
            warnUnlessSeconds(parameter.name, ofInput.unit);
        if (!parameter.input || !followsSignal(parameter))
            continue;
        ++kept.inputCount;
        kept.isDifference = parameter.unit == QLatin1String(unitOfDifference);
        if (!ofInput.unit.isEmpty())
            kept.stated.append(ofInput.unit);
    }
    if (const QString odd = kept.odd(); !odd.isEmpty())
        warnOfMixedUnits(kept.stated.first(), odd);
    const QList<OutputPin> &outputs = m_details->signature.outputs;
    for (int output = 0; output < outputs.size(); ++output) {
        origin.unit = carriesMeasurements(outputs[output]) ? kept.result() : QString();
        announce(output, origin);
    }
}

/// Of all the pins that are wired to the port.
SignalOrigin StepRun::originAt(const InputPort &port)
{
    SignalOrigin merged;
    KeptUnit kept;
    for (const OutputPort *source : port.sources) {
        if (!source->origin)
            continue;
        merged.addSourcesOf(*source->origin);
        if (!source->origin->unit.isEmpty())
            kept.stated.append(source->origin->unit);
    }
    kept.inputCount = kept.stated.size();
    if (const QString odd = kept.odd(); !odd.isEmpty())
        warnOfMixedUnits(kept.stated.first(), odd);
    merged.unit = kept.result();
    return merged;
}

void StepRun::warnUnlessSeconds(const QString &pin, const QString &unit)
{
    const Conversion conversion = conversionBetween(unit, "s");
    if ((conversion.fits() && !conversion.changesNumbers()) || std::exchange(m_details->hasMixedUnits, true))
        return;
    m_engine.warn(m_step.name,
                  fill("%1.%2 gets values in %3, and takes their numbers for seconds; put a math.scale in between",
                       m_step.name, pin, unit));
}

void StepRun::warnOfMixedUnits(const QString &one, const QString &other)
{
    if (std::exchange(m_details->hasMixedUnits, true))
        return;
    m_engine.warn(m_step.name,
                  fill("%1 gets values in %2 and in %3, and takes their numbers as they are; scale one of them",
                       m_step.name, one, other));
}

void StepRun::passOriginsInward()
{
    for (const InputPort &port : ports) {
        if (port.slot >= 0)
            m_details->inner->spreadFromInput(port.slot, originAt(port));
    }
}

void StepRun::showOriginsToBlock()
{
    auto *watcher = dynamic_cast<OriginWatcher *>(m_block.get());
    if (!watcher)
        return;
    OrderedMap<SignalOrigin> origins;
    for (const InputPort &port : ports) {
        if (port.slot >= 0)
            origins.set(port.name, originAt(port));
    }
    watcher->seeOrigins(origins);
}

void DiagramRun::spreadFromInput(int input, const SignalOrigin &origin)
{
    spread(m_inputs.at(input), origin);
}

void DiagramRun::spread(OutputPort &port, const SignalOrigin &origin)
{
    // In a loop of wires, units could chase each other for ever.
    if (port.isSpreading || origin == (port.origin ? *port.origin : SignalOrigin()))
        return;
    const QScopedValueRollback spreading(port.isSpreading, true);
    port.origin = std::make_shared<SignalOrigin>(origin);
    for (ProbeRunner *probe : port.probes)
        probe->setOrigin(origin);
    for (InputPort *target : port.targets) {
        if (target->slot >= 0)
            target->step->noteOrigin(*target);
    }
    for (const int output : m_caller ? port.diagramOutputs : std::vector<int>())
        m_caller->announce(output, origin);
}

void DiagramRun::remindProbesOfOrigins()
{
    static const SignalOrigin none;
    for (const OutputPort *port : m_probedPorts) {
        for (ProbeRunner *probe : port->probes)
            probe->setOrigin(port->origin ? *port->origin : none);
    }
}

} // namespace pinwatch
