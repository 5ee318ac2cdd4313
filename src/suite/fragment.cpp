#include "suite/fragment.h"

#include "core/scope.h"
#include "suite/queries.h"
#include "suite/references.h"
#include "suite/walk.h"

namespace pinwatch {
namespace {

/// The chosen steps and notes with their probes. Wires from other steps are still there.
Diagram cutOut(const Diagram &diagram, const DiagramParts &parts, const QSet<QString> &steps, const QString &name)
{
    Diagram inner{.name = name, .steps = diagram.steps, .probes = diagram.probes};
    inner.steps.removeIf([&](const Step &step) { return !steps.contains(step.name); });
    inner.probes.removeIf([&](const Probe &probe) { return !steps.contains(probe.pin.step); });
    for (const int note : parts.notes)
        inner.notes.append(diagram.notes[note]);
    return inner;
}

QSet<QString> stepSet(const DiagramParts &parts)
{
    const QStringList steps = parts.steps();
    return {steps.begin(), steps.end()};
}

QPointF topLeftOf(const Diagram &diagram)
{
    QList<QPointF> points;
    for (const Step &step : diagram.steps)
        points.append(step.position.value_or(QPointF()));
    for (const Note &note : diagram.notes)
        points.append(note.position);
    QPointF corner = points.value(0);
    for (const QPointF &point : points)
        corner = {std::min(corner.x(), point.x()), std::min(corner.y(), point.y())};
    return corner;
}

void addWhatIsNeeded(Suite &fragment, const Suite &suite, const Catalog &catalog)
{
    QStringList called;
    for (const Step &step : std::as_const(fragment.diagrams).first().steps)
        called.append(calledDiagram(step));
    for (const Diagram *diagram : diagramsReachedFrom(called, suite))
        fragment.diagrams.append(*diagram);

    QStringList devices;
    forEachSetting(fragment, catalog, [&](const Parameter &parameter, const Value &value) {
        if (parameter.type == Type::Device)
            devices.append(value.text());
    });
    fragment.devices = suite.devices;
    fragment.devices.removeIf([&](const Device &device) { return !devices.contains(device.name); });

    QStringList variables;
    walk(
        std::as_const(fragment),
        [&](const Step &step) {
            variables += referencedVariables(Array{step.with, step.options});
        },
        [&](const Probe &probe) { variables += referencedVariables(probe.settings); },
        [&](const Device &device) { variables += referencedVariables(device.settings); });
    // Code names a variable as a bare word.
    forEachSetting(fragment, catalog, [&](const Parameter &parameter, const Value &value) {
        if (parameter.type == Type::Code)
            variables += value.text().split(QRegularExpression("\\W+"));
    });
    // A variable can only name earlier ones, so one pass from the end finds them all.
    for (auto entry = suite.variables.end(); entry != suite.variables.begin();) {
        if (variables.contains((--entry)->name))
            variables += referencedVariables(entry->value);
    }
    for (const auto &[name, value] : suite.variables) {
        if (variables.contains(name))
            fragment.variables.append(name, value);
    }
}

/// Drops the fragment's further diagrams that the suite has already, and renames those that only share a name.
void settleDiagramClashes(Suite &fragment, const Suite &suite, const Catalog &catalog)
{
    const auto withoutLayout = [&](const Diagram &diagram) {
        Diagram bare = diagram;
        forEachPosition(bare, [](const QString &, std::optional<QPointF> &position) { position.reset(); });
        return bare;
    };
    for (qsizetype index = fragment.diagrams.size() - 1; index > 0; --index) {
        const QString name = fragment.diagrams[index].name;
        const Diagram *own = named(suite.diagrams, name);
        if (own && withoutLayout(*own) == withoutLayout(fragment.diagrams[index]))
            fragment.diagrams.removeAt(index);
        else if (own)
            renameDiagram(fragment, catalog, name,
                          unusedName(name, namesOf(suite.diagrams) + namesOf(fragment.diagrams)));
    }
}

QString borderName(const Pin &pin, const QStringList &taken)
{
    return unusedName(pin.name == "out" ? pin.step : pin.name, taken);
}

} // namespace

Suite fragmentOf(const Suite &suite, const Catalog &catalog, const Diagram &diagram, const DiagramParts &parts)
{
    const QSet<QString> steps = stepSet(parts);
    Diagram copied = cutOut(diagram, parts, steps, unusedName("copied", namesOf(suite.diagrams)));
    replaceSources(copied, [&](const Pin &pin) { return steps.contains(pin.step) ? pin : std::optional<Pin>(); });
    Suite fragment{.diagrams = {copied}};
    addWhatIsNeeded(fragment, suite, catalog);
    return fragment;
}

DiagramParts insertFragment(Suite &suite, const Catalog &catalog, const QString &diagram, Suite fragment,
                            QPointF corner)
{
    if (fragment.diagrams.isEmpty() || !named(suite.diagrams, diagram))
        return {};
    settleDiagramClashes(fragment, suite, catalog);
    const QStringList probes = namesOf(allProbes(suite, catalog));
    for (const QString &name : namesOf(allProbes(fragment, catalog))) {
        if (probes.contains(name))
            renameProbe(fragment, catalog, name, unusedName(name, probes + namesOf(allProbes(fragment, catalog))));
    }
    Diagram pasted = fragment.diagrams.takeFirst();
    suite.diagrams += fragment.diagrams;
    for (const auto &[name, value] : fragment.variables) {
        if (!suite.variables.contains(name))
            suite.variables.append(name, value);
    }
    for (const Device &device : std::as_const(fragment.devices)) {
        if (!named(suite.devices, device.name))
            suite.devices.append(device);
    }

    Diagram &target = *named(suite.diagrams, diagram);
    const QPointF shift = corner - topLeftOf(pasted);
    const QStringList ownSteps = namesOf(target.steps);
    QStringList taken = ownSteps + namesOf(pasted.steps);
    QHash<QString, QString> newNames;
    for (Step &step : pasted.steps) {
        if (ownSteps.contains(step.name)) {
            taken.append(unusedName(step.name, taken));
            step.name = newNames[step.name] = taken.last();
        }
        if (step.position)
            *step.position += shift;
    }
    replaceSources(pasted, [&](const Pin &pin) {
        return Pin{newNames.value(pin.step, pin.step), pin.name, pin.isControl};
    });
    target.steps += pasted.steps;
    target.probes += pasted.probes;
    DiagramParts parts{.nodes = namesOf(pasted.steps)};
    for (const Note &note : std::as_const(pasted.notes)) {
        parts.notes.append(int(target.notes.size()));
        target.notes.append({note.text, note.position + shift});
    }
    return parts;
}

QString extractSubDiagram(Suite &suite, const QString &diagram, const DiagramParts &parts, const Pins &results)
{
    Diagram &outer = *named(suite.diagrams, diagram);
    const QSet<QString> steps = stepSet(parts);
    Diagram inner = cutOut(outer, parts, steps, unusedName("part", namesOf(suite.diagrams)));
    Step caller{.name = unusedStepName(inner.name, outer),
                .block = diagramBlock,
                .with = {{"name", inner.name}},
                .position = topLeftOf(inner)};

    QHash<QString, QString> borderNames; // By the pin that feeds the input or output
    replaceSources(inner, [&](const Pin &pin) {
        if (steps.contains(pin.step))
            return pin;
        QString &input = borderNames[pin.toString()];
        if (input.isEmpty()) {
            // "name" is the calling step's own setting.
            input = borderName(pin, inner.inputs + QStringList{"name"});
            inner.inputs.append(input);
            caller.from.append(input, {pin});
        }
        return Pin{inputStep, input};
    });

    outer.steps.removeIf([&](const Step &step) { return steps.contains(step.name); });
    removeParts(outer, {.probes = namesOf(inner.probes), .notes = parts.notes});
    replaceSources(outer, [&](const Pin &pin) {
        if (!steps.contains(pin.step))
            return pin;
        QString &output = borderNames[pin.toString()];
        if (output.isEmpty()) {
            output = borderName(pin, inner.outputs.names());
            inner.outputs.append(output, pin);
        }
        return Pin{caller.name, output};
    });
    for (const Pin &pin : results)
        inner.outputs.append(borderName(pin, inner.outputs.names()), pin);
    outer.steps.append(caller);
    suite.diagrams.append(inner);
    return caller.name;
}

} // namespace pinwatch
