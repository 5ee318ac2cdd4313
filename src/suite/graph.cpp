#include "suite/graph.h"

#include "core/tr.h"
#include "suite/queries.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

void setSources(Step &step, const Pin &target, const Pins &sources)
{
    if (target.isControl) {
        (target.name == "enable" ? step.enable : step.cancel) = sources;
    } else if (!sources.isEmpty()) {
        step.from.set(target.name, sources);
    } else {
        step.from.remove(target.name);
        // Only a wired input can be held.
        if (QStringList held = step.options["hold"].texts(); held.removeAll(target.name) > 0) {
            if (held.isEmpty())
                step.options.remove("hold");
            else
                step.options.set("hold", Value::fromTexts(held));
        }
    }
}

OrderedMap<Pins> controlInputs(const Step &step)
{
    return {{"enable", step.enable}, {"cancel", step.cancel}};
}

/// What a pin of that type carries, in words; empty where it may be anything.
QString carriedKind(Type type)
{
    switch (type) {
    case Type::Any:
    case Type::Ordered: return {};
    case Type::Boolean: return Tr::tr("true or false");
    case Type::Integer:
    case Type::Number: return Tr::tr("numbers");
    case Type::List:
    case Type::Numbers:
    case Type::Texts:
    case Type::Names: return Tr::tr("lists");
    case Type::Dictionary: return Tr::tr("mappings");
    default: return Tr::tr("text");
    }
}

} // namespace

QStringList DiagramParts::steps() const
{
    QStringList names = nodes;
    names.removeAll(inputStep);
    names.removeAll(outputsNode);
    return names;
}

SuitePath nodePath(const QString &diagram, const QString &node)
{
    if (node == inputStep || node == outputsNode)
        return diagramPath(diagram).list(node == inputStep ? PartKind::Input : PartKind::Output);
    return stepPath(diagram, node);
}

SuitePath wirePath(const QString &diagram, const Wire &wire)
{
    return diagramPath(diagram).list(PartKind::Wire) / wire.source.toString() / wire.target.toString();
}

DiagramParts partsAt(const Diagram &diagram, const SuitePaths &paths)
{
    DiagramParts parts;
    const QStringList stepNames = namesOf(diagram.steps);
    const QSet<QString> steps(stepNames.begin(), stepNames.end());
    for (const SuitePath &path : paths) {
        if (path.nameOf(PartKind::Diagram) != diagram.name)
            continue;
        const PartKind kind = path.kind();
        const QString name = path.nameOf(kind);
        const Wire wire = kind == PartKind::Wire ? Wire{Pin::parse(name), Pin::parse(path.name())} : Wire();
        if (kind == PartKind::Step && steps.contains(name))
            parts.nodes.append(name);
        else if (path.isAmong(PartKind::Input) && !diagram.inputs.isEmpty())
            parts.nodes.append(inputStep);
        else if (path.isAmong(PartKind::Output) && !diagram.outputs.isEmpty())
            parts.nodes.append(outputsNode);
        else if (kind == PartKind::Probe && named(diagram.probes, name))
            parts.probes.append(name);
        else if (kind == PartKind::Note && name.toInt() < diagram.notes.size())
            parts.notes.append(name.toInt());
        else if (kind == PartKind::Wire && sourcesOf(diagram, wire.target).contains(wire.source))
            parts.wires.append(wire);
    }
    return parts;
}

SuitePaths pathsOf(const QString &diagram, const DiagramParts &parts)
{
    SuitePaths paths;
    for (const QString &node : parts.nodes)
        paths.append(nodePath(diagram, node));
    for (const QString &probe : parts.probes)
        paths.append(probePath(diagram, probe));
    for (const int note : parts.notes)
        paths.append(notePath(diagram, note));
    for (const Wire &wire : parts.wires)
        paths.append(wirePath(diagram, wire));
    return paths;
}

QList<Wire> wiresOf(const Diagram &diagram)
{
    QList<Wire> wires;
    for (const Step &step : diagram.steps) {
        for (const bool isControl : {false, true}) {
            for (const auto &[input, sources] : isControl ? controlInputs(step) : step.from) {
                for (const Pin &source : sources)
                    wires.append({source, {step.name, input, isControl}});
            }
        }
    }
    for (const auto &[name, source] : diagram.outputs)
        wires.append({source, {outputsNode, name}});
    return wires;
}

Pins sourcesOf(const Diagram &diagram, const Pin &target)
{
    if (target.step == outputsNode)
        return diagram.outputs.contains(target.name) ? Pins{diagram.outputs[target.name]} : Pins();
    const Step *step = named(diagram.steps, target.step);
    if (!step)
        return {};
    return target.isControl ? controlInputs(*step)[target.name] : step->from[target.name];
}

void addWire(Diagram &diagram, const Wire &wire)
{
    const Pins sources = sourcesOf(diagram, wire.target);
    if (wire.target.step == outputsNode) {
        diagram.outputs.set(wire.target.name, wire.source);
    } else if (Step *step = named(diagram.steps, wire.target.step); step && !sources.contains(wire.source)) {
        setSources(*step, wire.target, sources + Pins{wire.source});
        if (!wire.target.isControl)
            step->with.remove(wire.target.name);
    }
}

void removeWire(Diagram &diagram, const Wire &wire)
{
    Pins sources = sourcesOf(diagram, wire.target);
    if (sources.removeAll(wire.source) == 0)
        return;
    if (wire.target.step == outputsNode)
        diagram.outputs.remove(wire.target.name);
    else
        setSources(*named(diagram.steps, wire.target.step), wire.target, sources);
}

void replaceSources(Diagram &diagram, const std::function<std::optional<Pin>(const Pin &)> &replace)
{
    const auto replaced = [&](const Pins &sources) {
        Pins kept;
        for (const Pin &source : sources) {
            if (const auto pin = replace(source))
                kept.append(*pin);
        }
        return kept;
    };
    for (Step &step : diagram.steps) {
        for (const bool isControl : {false, true}) {
            for (const auto &[input, sources] : isControl ? controlInputs(step) : step.from) {
                if (const Pins kept = replaced(sources); kept != sources)
                    setSources(step, {step.name, input, isControl}, kept);
            }
        }
    }
    for (const auto &[name, source] : OrderedMap<Pin>(diagram.outputs)) {
        if (const auto pin = replace(source))
            diagram.outputs.set(name, *pin);
        else
            diagram.outputs.remove(name);
    }
    diagram.probes.removeIf([&](const Probe &probe) { return !replace(probe.pin); });
    for (Probe &probe : diagram.probes) {
        probe.pin = *replace(probe.pin);
        if (!probe.settings["against"].isText())
            continue;
        if (const auto against = replace(Pin::parse(probe.settings["against"].text())))
            probe.settings.set("against", against->toString());
        else
            probe.settings.remove("against");
    }
}

void removeParts(Diagram &diagram, const DiagramParts &parts)
{
    const QSet<QString> nodes(parts.nodes.begin(), parts.nodes.end());
    for (const Wire &wire : parts.wires)
        removeWire(diagram, wire);
    diagram.probes.removeIf([&](const Probe &probe) { return parts.probes.contains(probe.name); });
    diagram.steps.removeIf([&](const Step &step) { return nodes.contains(step.name); });
    replaceSources(diagram, [&](const Pin &pin) { return nodes.contains(pin.step) ? std::optional<Pin>() : pin; });
    if (nodes.contains(inputStep))
        diagram.inputs.clear();
    if (nodes.contains(outputsNode))
        diagram.outputs = {};
    for (int index = int(diagram.notes.size()) - 1; index >= 0; --index) {
        if (parts.notes.contains(index))
            diagram.notes.removeAt(index);
    }
}

void forEachPosition(Diagram &diagram, const std::function<void(const QString &, std::optional<QPointF> &)> &visit)
{
    if (!diagram.inputs.isEmpty())
        visit(inputStep, diagram.inputsPosition);
    for (Step &step : diagram.steps)
        visit(step.name, step.position);
    if (!diagram.outputs.isEmpty())
        visit(outputsNode, diagram.outputsPosition);
}

QString unusedName(const QString &wanted, const QStringList &taken)
{
    static const QRegularExpression accents("\\p{Mn}");
    static const QRegularExpression others("[^A-Za-z0-9_]+");
    static const QRegularExpression counter("(?<=.)_\\d+$");
    QString name = wanted;
    if (!isIdentifier(name)) {
        const QString plain = wanted.normalized(QString::NormalizationForm_KD).remove(accents);
        name = plain.split(others, Qt::SkipEmptyParts).join('_');
    }
    if (!isIdentifier(name))
        name.prepend(name.isEmpty() ? "unnamed" : "_");
    const QSet<QString> used(taken.begin(), taken.end());
    const QString stem = QString(name).remove(counter);
    for (int number = 2; used.contains(name); ++number)
        name = fill("%1_%2", stem, number);
    return name;
}

QString unusedStepName(const QString &wanted, const Diagram &diagram)
{
    return unusedName(wanted, namesOf(diagram.steps) << inputStep);
}

QString nameProblem(const QString &name, const QStringList &taken)
{
    if (!isIdentifier(name))
        return Tr::tr("A name is made of the letters A to Z, digits and _, and does not begin with a digit.");
    return taken.contains(name) ? fill(Tr::tr("The name \"%1\" is taken."), name) : QString();
}

std::optional<Signature> wirableSignature(const Step &step, const Suite &suite, const Catalog &catalog)
{
    if (!step.from.isEmpty())
        return signatureOf(step, suite, catalog);
    Step wired = step;
    wired.from.set("in", {Pin()});
    return signatureOf(wired, suite, catalog);
}

QString typeMismatch(Type given, Type wanted)
{
    const QString gives = carriedKind(given);
    const QString takes = carriedKind(wanted);
    if (gives.isEmpty() || takes.isEmpty() || gives == takes)
        return {};
    return fill(Tr::tr("The output gives %1, but the input takes %2."), gives, takes);
}

} // namespace pinwatch
