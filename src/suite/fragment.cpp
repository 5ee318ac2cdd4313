#include "suite/fragment.h"

#include "core/scope.h"
#include "suite/described_keys.h"
#include "suite/plan_edits.h"
#include "suite/queries.h"
#include "suite/references.h"
#include "suite/walk.h"

#include <QRegularExpression>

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

/// The variables that cases and groups declare, as far as they agree on the value.
Settings variablesOfPlan(const Suite &suite)
{
    Settings agreed;
    QStringList disputed;
    walk(suite.plan, [&](const PlanItem &item) {
        for (const auto &[name, value] : item.options["variables"].dictionary()) {
            if (agreed.contains(name) && agreed[name] != value)
                disputed.append(name);
            agreed.set(name, value);
        }
    });
    for (const QString &name : std::as_const(disputed))
        agreed.remove(name);
    return agreed;
}

/// The cases and groups that a path leads through, from the outside in.
QList<PlanItem> itemsAround(const Suite &suite, const SuitePath &path)
{
    const Plan plan = effectivePlan(suite);
    QList<PlanItem> items;
    for (SuitePath at = path.above(); !at.isEmpty(); at = at.above()) {
        if (const auto *item = planPart<PlanItem>(plan, at))
            items.prepend(*item);
    }
    return items;
}

void renameClashingProbes(Suite &fragment, const Suite &suite, const Catalog &catalog)
{
    const QStringList probes = namesOf(allProbes(suite, catalog));
    for (const ProbeSite &probe : allProbes(fragment, catalog)) {
        if (probe.isOnPin() && probes.contains(probe.name))
            renameProbe(fragment, catalog, probe.name,
                        unusedName(probe.name, probes + namesOf(allProbes(fragment, catalog))));
    }
}

/// Its plan has the cases and groups, and one item that holds the other kinds of part.
Suite fragmentOfParts(const CopiedParts &copied, const Catalog &catalog)
{
    const Plan plan = effectivePlan(copied.suite);
    Suite fragment{.plan = {PlanItem{.analysis = {TraceStep{.kind = "switch"}}}}};
    Settings variables = copied.suite.variables;
    for (const SuitePath &path : copied.paths) {
        if (const auto *item = planPart<PlanItem>(plan, path))
            fragment.plan.append(*item);
        else if (const auto *step = planPart<TraceStep>(plan, path))
            fragment.plan.first().analysis.append(*step);
        else if (const auto *branch = planPart<SwitchCase>(plan, path))
            fragment.plan.first().analysis.first().cases.push_back(*branch);
        for (const PlanItem &around : itemsAround(copied.suite, path)) {
            for (const auto &[name, value] : around.options["variables"].dictionary())
                variables.set(name, value);
        }
    }
    QStringList called;
    walk(std::as_const(fragment.plan), [&](const PlanItem &item) {
        for (const Diagram *diagram : diagramsOf(item, copied.suite))
            called.append(diagram->name);
    });
    addWhatIsNeeded(fragment, copied.suite, catalog, called, variables);
    return fragment;
}

QList<PlanPart> partsOfFragment(const Suite &fragment)
{
    const QList<TraceStep> &steps = fragment.plan.first().analysis;
    QList<PlanPart> parts(fragment.plan.begin() + 1, fragment.plan.end());
    std::copy(steps.begin() + 1, steps.end(), std::back_inserter(parts));
    std::ranges::copy(steps.first().cases, std::back_inserter(parts));
    return parts;
}

/// From `first` on, drops the fragment's diagrams that the suite has already, and renames those that only share a name.
void settleDiagramClashes(Suite &fragment, const Suite &suite, const Catalog &catalog, qsizetype first)
{
    const auto withoutLayout = [&](const Diagram &diagram) {
        Diagram bare = diagram;
        bare.isListed = false;
        forEachPosition(bare, [](const QString &, std::optional<QPointF> &position) { position.reset(); });
        return bare;
    };
    for (qsizetype index = fragment.diagrams.size() - 1; index >= first; --index) {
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
    QStringList called;
    std::ranges::transform(copied.steps, std::back_inserter(called), calledDiagram);
    Settings variables = suite.variables;
    for (const auto &[name, value] : variablesOfPlan(suite)) {
        if (!variables.contains(name))
            variables.append(name, value);
    }
    addWhatIsNeeded(fragment, suite, catalog, called, variables);
    return fragment;
}

DiagramParts insertFragment(Suite &suite, const Catalog &catalog, const QString &diagram, Suite fragment,
                            QPointF corner)
{
    if (fragment.diagrams.isEmpty() || !named(suite.diagrams, diagram))
        return {};
    settleDiagramClashes(fragment, suite, catalog, 1);
    renameClashingProbes(fragment, suite, catalog);
    Diagram pasted = fragment.diagrams.takeFirst();
    for (const auto &[name, value] : variablesOfPlan(suite)) {
        if (fragment.variables[name] == value)
            fragment.variables.remove(name);
    }
    bringAlong(suite, fragment);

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

SuitePaths insertCopiedParts(Suite &suite, const QString &file, const Catalog &catalog, const SuitePath &place,
                             const CopiedParts &copied, bool fromElsewhere)
{
    Suite fragment = fragmentOfParts(copied, catalog);
    rebasePaths(fragment, catalog, copied.file, file);
    if (fromElsewhere)
        settleDiagramClashes(fragment, suite, catalog, 0);
    else
        fragment.diagrams.removeIf([&](const Diagram &diagram) { return named(suite.diagrams, diagram.name); });
    renameClashingProbes(fragment, suite, catalog);
    for (const PlanItem &around : itemsAround(suite, place)) {
        for (const QString &name : around.options["variables"].dictionary().names() + eachVariables(around, suite))
            fragment.variables.remove(name);
    }
    SuitePaths paths;
    // First, as a plan that is only implied would get a case for each new diagram.
    changePlan(suite, [&](Plan &plan) { paths = addParts(plan, place, partsOfFragment(fragment)); });
    bringAlong(suite, fragment);
    return paths;
}

void addWhatIsNeeded(Suite &fragment, const Suite &suite, const Catalog &catalog, const QStringList &called,
                     const Settings &variables)
{
    for (const Diagram *diagram : diagramsReachedFrom(called, suite))
        fragment.diagrams.append(*diagram);

    QStringList devices;
    forEachSetting(fragment, catalog, [&](const Parameter &parameter, const Value &value) {
        if (parameter.type == Type::Device)
            devices.append(value.text());
    });
    fragment.devices = suite.devices;
    fragment.devices.removeIf([&](const Device &device) { return !devices.contains(device.name); });
    fragment.variables = variablesNeededBy(namesReadIn(fragment, catalog), variables);
}

void bringAlong(Suite &suite, const Suite &fragment)
{
    suite.diagrams += fragment.diagrams;
    for (const auto &[name, value] : fragment.variables) {
        if (!suite.variables.contains(name))
            suite.variables.append(name, value);
    }
    for (const Device &device : fragment.devices) {
        if (!named(suite.devices, device.name))
            suite.devices.append(device);
    }
}

QStringList namesReadIn(Suite suite, const Catalog &catalog)
{
    static const QRegularExpression betweenWords("\\W+");
    QStringList names;
    const auto note = [&](const Value &settings) { names += referencedVariables(settings); };
    // Code names a variable as a bare word.
    const auto noteCode = [&](const Parameter &parameter, const Value &value) {
        if (parameter.type == Type::Code)
            names += value.text().split(betweenWords, Qt::SkipEmptyParts);
    };
    forEachSetting(suite, catalog, noteCode);
    walk(
        std::as_const(suite),
        [&](const Step &step) {
            note(Array{step.with, step.options});
        },
        [&](const Probe &probe) { note(probe.settings); }, [&](const Device &device) { note(device.settings); },
        [&](const SwitchCase &branch) { note(branch.value); },
        [&](const TraceStep &step) {
            note(step.settings);
            for (const Parameter &key : keysOfTraceStep(step, catalog))
                noteCode(key, step.settings[key.name]);
        },
        [&](const PlanItem &item) {
            note(item.options);
            for (const auto &signal : item.signals)
                note(signal.value);
        });
    return names;
}

Settings variablesNeededBy(QStringList names, const Settings &variables)
{
    // A variable can only name earlier ones, so one pass from the end finds them all.
    for (auto entry = variables.end(); entry != variables.begin();) {
        if (names.contains((--entry)->name))
            names += referencedVariables(entry->value);
    }
    Settings needed;
    for (const auto &[name, value] : variables) {
        if (names.contains(name))
            needed.append(name, value);
    }
    return needed;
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
