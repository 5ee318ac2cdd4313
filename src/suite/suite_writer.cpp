#include "suite/arrangement.h"
#include "suite/described_keys.h"
#include "suite/keys.h"
#include "suite/requirements.h"
#include "suite/suite_file.h"
#include "suite/yaml/emitter.h"

namespace pinwatch {
namespace {

using yaml::Out;

void addSettings(Out &out, const Settings &settings, const Parameters &parameters)
{
    for (const auto &[name, value] : settings) {
        const Parameter *parameter = findParameter(parameters, name);
        if (parameter && !value.isNil() && value == parameter->fallback)
            continue;
        if (parameter && !parameter->fields.isEmpty() && value.isDictionary()) {
            Out fields = Out::map();
            addSettings(fields, value.dictionary(), parameter->fields);
            out.add(name, std::move(fields).compact());
        } else if (parameter && isRequirementParameter(*parameter) && value.array().size() == 1 &&
                   value.array().front().isText()) {
            out.add(name, Out::of(value.array().front()));
        } else {
            out.add(name,
                    Out::of(value, parameter && (parameter->type == Type::Code || parameter->type == Type::Pattern)));
        }
    }
}

Out settingsOut(const Settings &leading, const Settings &settings, const Parameters &parameters)
{
    Out out = Out::map();
    addSettings(out, leading, {});
    addSettings(out, settings, parameters);
    return out;
}

void addDescription(Out &out, const QString &description)
{
    if (!description.isEmpty())
        out.add("description", Out::of(description));
}

void addPins(Out &out, const QString &key, const Pins &pins)
{
    Array texts;
    for (const Pin &pin : pins)
        texts.emplace_back(pin.toString());
    if (!texts.empty())
        out.add(key, Out::of(texts.size() == 1 ? texts.front() : Value(texts)));
}

void addPoint(Out &out, const QString &key, std::optional<QPointF> point)
{
    const auto coordinate = [](double each) { return each == std::round(each) ? Value(qint64(each)) : Value(each); };
    if (point)
        out.add(key, Out::of(Array{coordinate(point->x()), coordinate(point->y())}));
}

Out stepOut(const Step &step, const Catalog &catalog)
{
    Out out = Out::map();
    out.add("block", Out::of(step.block));
    out.addIfAny("with", settingsOut({}, step.with, parametersOf<BlockDescription>(step.block, catalog)).compact());
    Out from = Out::map();
    for (const auto &[input, pins] : step.from)
        addPins(from, input, pins);
    out.addIfAny("from", std::move(from).compact());
    addPins(out, "enable", step.enable);
    addPins(out, "cancel", step.cancel);
    addSettings(out, step.options, stepKeys());
    return out;
}

Out diagramOut(const Diagram &diagram, const Catalog &catalog)
{
    Out outputs = Out::map();
    for (const auto &[name, pin] : diagram.outputs)
        addPins(outputs, name, {pin});
    Out steps = Out::map();
    for (const Step &step : diagram.steps)
        steps.add(step.name, stepOut(step, catalog));
    Out probes = Out::map();
    for (const Probe &probe : diagram.probes)
        probes.add(probe.name, settingsOut({{"pin", probe.pin.toString()}, {"type", probe.type}}, probe.settings,
                                           keysOfProbe(probe.type, catalog))
                                   .compact());
    Out notes = Out::list();
    for (const Note &note : diagram.notes) {
        notes.children.push_back(settingsOut({{"text", note.text}}, {}, {}));
        addPoint(notes.children.back(), "at", note.position);
    }

    Out out = Out::map();
    addDescription(out, diagram.description);
    out.addIfAny("inputs", Out::of(Value::fromTexts(diagram.inputs)));
    out.addIfAny("outputs", std::move(outputs).compact());
    out.addIfAny("steps", std::move(steps));
    out.addIfAny("probes", std::move(probes));
    out.addIfAny("notes", std::move(notes));
    return out;
}

Out layoutOut(const Diagram &diagram)
{
    Out out = Out::map();
    if (diagram.isListed)
        out.add(viewLayoutKey, Out::of("list"));
    addPoint(out, inputsLayoutKey, diagram.inputsPosition);
    for (const Step &step : diagram.steps)
        addPoint(out, step.name, step.position);
    addPoint(out, outputsLayoutKey, diagram.outputsPosition);
    return out;
}

Out traceStepsOut(const QList<TraceStep> &steps, const Catalog &catalog)
{
    Out list = Out::list();
    for (const TraceStep &step : steps) {
        Out out = settingsOut({{"kind", step.kind}}, step.settings, keysOfTraceStep(step, catalog));
        const std::size_t ownKeys = out.children.size();
        out.addIfAny("steps", traceStepsOut(step.steps, catalog));
        Out cases = Out::list();
        for (const SwitchCase &each : step.cases) {
            cases.children.push_back(settingsOut({{"value", each.value}}, {}, {}));
            addDescription(cases.children.back(), each.description);
            cases.children.back().addIfAny("steps", traceStepsOut(each.steps, catalog));
        }
        out.addIfAny("cases", std::move(cases));
        out.addIfAny(step.otherwiseKey, traceStepsOut(step.otherwise, catalog));
        list.children.push_back(out.children.size() == ownKeys ? std::move(out).compact() : std::move(out));
    }
    return list;
}

Out planOut(const QList<PlanItem> &items, const Catalog &catalog)
{
    Out list = Out::list();
    for (const PlanItem &item : items) {
        Out out = settingsOut({{item.isGroup ? "group" : "case", item.name}}, item.options, planKeys(item.isGroup));
        Out signals = Out::map();
        for (const auto &[name, settings] : item.signals)
            signals.add(name, settingsOut({}, settings, keysOfSignal(catalog)).compact());
        out.addIfAny("signals", std::move(signals));
        out.addIfAny("analysis", traceStepsOut(item.analysis, catalog));
        out.addIfAny("items", planOut(item.items, catalog));
        list.children.push_back(std::move(out));
    }
    return list;
}

} // namespace

QByteArray suiteText(const Suite &suite, const Catalog &catalog)
{
    Out devices = Out::map();
    for (const Device &device : suite.devices)
        devices.add(
            device.name,
            settingsOut({{"type", device.type}}, device.settings, keysOfDevice(device.type, catalog)).compact());
    Out diagrams = Out::map();
    Out layout = Out::map();
    for (const Diagram &diagram : suite.diagrams) {
        if (!diagram.library.isEmpty())
            continue;
        diagrams.add(diagram.name, diagramOut(diagram, catalog));
        layout.addIfAny(diagram.name, layoutOut(diagram));
    }
    layout.addIfAny(arrangementLayoutKey, settingsOut({}, suite.arrangement, {}));

    Out root = Out::map();
    root.add("pinwatch", Out::of(suiteFormatVersion));
    addDescription(root, suite.description);
    if (!suite.serialPattern.isEmpty())
        root.add(serialPatternKey().name, Out::of(suite.serialPattern, true));
    root.addIfAny(requirementListKey, settingsOut({}, suite.requirements, {}).compact());
    Out uses = Out::map();
    for (const auto &[name, file] : suite.uses)
        uses.add(name, Out::of(file));
    root.addIfAny("use", std::move(uses));
    root.addIfAny("limits", settingsOut({}, suite.limits, limitsKeys()).compact());
    root.addIfAny("variables", settingsOut({}, suite.variables, {}));
    root.addIfAny("devices", std::move(devices));
    root.addIfAny("diagrams", std::move(diagrams));
    root.addIfAny("plan", planOut(suite.plan, catalog));
    root.addIfAny("layout", std::move(layout));
    return yaml::emit(root);
}

} // namespace pinwatch
