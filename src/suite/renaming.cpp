#include "suite/renaming.h"

#include "core/tr.h"
#include "suite/graph.h"
#include "suite/plan_parts.h"
#include "suite/queries.h"
#include "suite/references.h"
#include "suite/trace_steps.h"
#include "suite/variable_edits.h"
#include "suite/walk.h"

namespace pinwatch {
namespace {

/// Of the list that the part at `path` is in.
QStringList namesBeside(const Suite &suite, const SuitePath &path)
{
    const Diagram *diagram = named(suite.diagrams, path.nameOf(PartKind::Diagram));
    const auto *item = planPart<PlanItem>(suite.plan, path.owner());
    switch (path.kind()) {
    case PartKind::Device: return namesOf(suite.devices);
    case PartKind::Variable: return declaredVariables(suite);
    case PartKind::Diagram: return namesOf(suite.diagrams);
    case PartKind::Step: return diagram ? namesOf(diagram->steps) : QStringList();
    case PartKind::Probe: return diagram ? namesOf(diagram->probes) : QStringList();
    case PartKind::Input: return diagram ? diagram->inputs : QStringList();
    case PartKind::Output: return diagram ? diagram->outputs.names() : QStringList();
    case PartKind::Signal: return item ? item->signals.names() : QStringList();
    default: return {};
    }
}

QStringList namesTakenAt(const Suite &suite, const Catalog &catalog, const SuitePath &path)
{
    switch (path.kind()) {
    case PartKind::Step: return namesBeside(suite, path) << inputStep;
    // A selector could not tell a probe from a group of the same name.
    case PartKind::Probe: return allSelectors(suite, catalog);
    // "name" is the setting by which a step says which diagram it runs.
    case PartKind::Input: return namesBeside(suite, path) << "name";
    case PartKind::Signal: return takenSignalNames(*planPart<PlanItem>(suite.plan, path.owner()), suite);
    default: return namesBeside(suite, path);
    }
}

void renameSignalInStep(TraceStep &step, const Catalog &catalog, const QString &name, const QString &newName)
{
    const TraceStepKind &kind = kindOf(step, catalog);
    for (const Parameter &key : kind.isBranching() ? Parameters() : kind.parameters) {
        const Value value = step.settings[key.name];
        if (key.type == Type::Code && value.isText()) {
            step.settings.set(key.name, renamedInCode(value.text(), traceCodeNames({}, {}), name, newName));
        } else if (key.name == "signals" && value.isArray()) {
            Array names = value.array();
            std::ranges::replace(names, Value(name), Value(newName));
            step.settings.set(key.name, names);
        } else if ((key.name == "signal" || key.name == "signals") && value == Value(name)) {
            step.settings.set(key.name, newName);
        }
    }
}

void renameSignal(PlanItem &item, const Catalog &catalog, const QString &name, const QString &newName)
{
    // Without `signal`, its name also said what to read from the file.
    Settings settings = item.signals[name];
    if (settings["signal"].isNil())
        settings.set("signal", name);
    item.signals.set(name, settings);
    item.signals.rename(name, newName);
    walk(item.analysis, [&](TraceStep &step) { renameSignalInStep(step, catalog, name, newName); });
}

} // namespace

SuitePath Rename::follow(const SuitePath &other) const
{
    // These are found by their place, not by their name.
    if (path.is(PartKind::PlanItem) || path.is(PartKind::TraceStep))
        return other;
    const SuitePath after = path.above() / to;
    return other.isWithin(path) ? other.moved(path, after) : other.moved(after, path);
}

std::optional<QString> nameAt(const Suite &suite, const Catalog &catalog, const SuitePath &path)
{
    const Plan plan = effectivePlan(suite);
    if (const auto *item = planPart<PlanItem>(plan, path))
        return item->name;
    if (const auto *step = planPart<TraceStep>(plan, path); step && !kindOf(*step, catalog).asserts)
        return step->settings["name"].text();
    if (path.is(path.kind()) && namesBeside(suite, path).contains(path.name()))
        return path.name();
    return {};
}

QString libraryPrefixAt(const Suite &suite, const SuitePath &path)
{
    const Diagram *diagram = named(suite.diagrams, path.nameOf(PartKind::Diagram));
    const bool hasOne =
        diagram && !diagram->library.isEmpty() && (path.is(PartKind::Diagram) || path.is(PartKind::Probe));
    return hasOne ? diagram->library + '.' : QString();
}

QString renameProblem(const Suite &suite, const Catalog &catalog, const Rename &rename)
{
    if (rename.path.is(PartKind::PlanItem))
        return rename.to.isEmpty() ? Tr::tr("A case or group needs a name.") : QString();
    if (rename.path.is(PartKind::TraceStep))
        return {};
    const QString prefix = libraryPrefixAt(suite, rename.path);
    QStringList taken = namesTakenAt(suite, catalog, rename.path);
    taken.removeIf([&](const QString &name) { return !name.startsWith(prefix); });
    for (QString &name : taken)
        name.remove(0, prefix.size());
    QString problem = nameProblem(rename.to.mid(prefix.size()), taken);
    const QString diagram = rename.path.is(PartKind::Variable) ? diagramTiedTo(suite, rename.from) : QString();
    if (problem.isEmpty() && !diagram.isEmpty())
        return fill(Tr::tr("The diagram \"%1\" has an input or output of this name. Rename that first."), diagram);
    return problem;
}

void applyRename(Suite &suite, const Catalog &catalog, const Rename &rename)
{
    const SuitePath &path = rename.path;
    const QString diagram = path.nameOf(PartKind::Diagram);
    if (nameAt(suite, catalog, path) != rename.from)
        return;
    switch (path.kind()) {
    case PartKind::Device: return renameDevice(suite, catalog, rename.from, rename.to);
    case PartKind::Variable: return renameVariable(suite, catalog, rename.from, rename.to);
    case PartKind::Diagram: return renameDiagram(suite, catalog, rename.from, rename.to);
    case PartKind::Step: return renameStep(*named(suite.diagrams, diagram), rename.from, rename.to);
    case PartKind::Probe: return renameProbe(suite, catalog, rename.from, rename.to);
    case PartKind::Input: return renameDiagramInput(suite, diagram, rename.from, rename.to);
    case PartKind::Output: return renameDiagramOutput(suite, diagram, rename.from, rename.to);
    case PartKind::Signal:
        return renameSignal(*changeablePart<PlanItem>(suite.plan, path.owner()), catalog, rename.from, rename.to);
    case PartKind::PlanItem:
        return changePlan(suite, [&](Plan &plan) { changeablePart<PlanItem>(plan, path)->name = rename.to; });
    case PartKind::TraceStep: {
        Settings &settings = changeablePart<TraceStep>(suite.plan, path)->settings;
        return rename.to.isEmpty() ? settings.remove("name") : settings.set("name", rename.to);
    }
    default: return;
    }
}

QStringList takenSignalNames(const PlanItem &item, const Suite &suite)
{
    return signalsInScope(item, suite) + declaredVariables(suite) +
           QStringList{timeName, "true", "false", "nil", "self", "super"};
}

} // namespace pinwatch
