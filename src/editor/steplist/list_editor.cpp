#include "editor/steplist/list_editor.h"

#include "core/error.h"
#include "core/tr.h"
#include "editor/canvas/step_clipboard.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/forms/value_typing.h"
#include "editor/steplist/device_choice.h"
#include "suite/fragment.h"
#include "suite/limit_text.h"
#include "suite/queries.h"
#include "suite/references.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

/// The canvas lays out the steps that have no position, from (0, 0) downward. Notes go above them.
void leaveLayoutToCanvas(Diagram &diagram)
{
    constexpr double lowestNote = -160;
    forEachPosition(diagram, [](const QString &, std::optional<QPointF> &position) { position.reset(); });
    double excess = 0;
    for (const Note &note : std::as_const(diagram.notes))
        excess = std::max(excess, note.position.y() - lowestNote);
    for (Note &note : diagram.notes)
        note.position.ry() -= excess;
}

/// Its probe takes the step's name into the reports, where "meas_volt" says more than "query_2".
QString stepNameForCommand(const QString &command, const Diagram &diagram)
{
    constexpr qsizetype mostWords = 3;
    const QStringList words = unusedName(command.toLower(), {}).split('_', Qt::SkipEmptyParts);
    return unusedStepName(words.mid(0, mostWords).join('_'), diagram);
}

/// Gives the copies of steps the values that the originals take from steps that were not copied.
void wireLikeOriginals(Diagram &diagram, const QStringList &originals, const QStringList &copies)
{
    const auto copyOf = [&](const Pin &pin) {
        return Pin{copies.value(originals.indexOf(pin.step), pin.step), pin.name, pin.isControl};
    };
    for (const Wire &wire : wiresOf(diagram)) {
        if (originals.contains(wire.target.step) && !originals.contains(wire.source.step) && !wire.target.isControl)
            addWire(diagram, {wire.source, copyOf(wire.target)});
    }
    for (qsizetype index = 0; index < originals.size(); ++index)
        named(diagram.steps, copies[index])->options = named(diagram.steps, originals[index])->options;
    for (const Probe &original : QList<Probe>(diagram.probes)) {
        if (!originals.contains(original.pin.step) || !original.settings["against"].isText())
            continue;
        for (Probe &probe : diagram.probes) {
            if (probe.pin == copyOf(original.pin) && probe.type == original.type && !probe.settings.contains("against"))
                probe.settings.set("against", original.settings["against"]);
        }
    }
}

/// Only then does one step in their place keep the order of the others.
void requirePlainChain(const Diagram &diagram, const Suite &suite, const QStringList &names)
{
    const QList<ListedStep> rows = StepOrder(diagram, suite).list();
    for (qsizetype index = 0; index < names.size(); ++index) {
        const ListedStep &row = *named(rows, names[index]);
        if (named(diagram.steps, row.name)->options["background"].isTrue())
            throw Error(Tr::tr("%1 runs in the background, and would end with the sub-diagram."), row.name);
        const bool follows = index == 0 || (row.after == QStringList{names[index - 1]} && row.afterErrorOf.isEmpty() &&
                                            row.pace == named(rows, names.first())->pace);
        if (!follows || row.isInLoop || row.waitsForAny)
            throw Error(Tr::tr("Select rows that run one after the other, and equally often. The canvas can make a "
                               "sub-diagram of any steps."));
    }
}

/// The wires that only order steps go to the calling step, and need no inputs or outputs.
QString extractChain(Suite &suite, const QString &diagramName, const QStringList &names)
{
    Pins gates;
    QStringList followers;
    for (Step &step : named(suite.diagrams, diagramName)->steps) {
        const auto isDoneInside = [&](const Pin &pin) {
            return names.contains(pin.step) && pin == donePinOf(pin.step);
        };
        const auto isOutside = [&](const Pin &pin) { return !names.contains(pin.step); };
        if (!names.contains(step.name)) {
            if (step.enable.removeIf(isDoneInside) > 0)
                followers.append(step.name);
            continue;
        }
        for (const Pin &pin : std::as_const(step.enable)) {
            if (isOutside(pin) && !gates.contains(pin))
                gates.append(pin);
        }
        step.enable.removeIf(isOutside);
    }
    const qsizetype place = namesOf(named(suite.diagrams, diagramName)->steps).indexOf(names.first());
    const QString caller = extractSubDiagram(suite, diagramName, {.nodes = names});
    suite.diagrams.last().isListed = true;
    QList<Step> &steps = named(suite.diagrams, diagramName)->steps;
    named(steps, caller)->enable = gates;
    for (const QString &follower : std::as_const(followers))
        named(steps, follower)->enable.append(donePinOf(caller));
    steps.move(steps.size() - 1, std::min(place, steps.size() - 1));
    return caller;
}

/// A secret may be typed as the suite's file has it.
std::optional<Value> mainSettingValue(const Parameter &parameter, const QString &text)
{
    static const QRegularExpression secret(R"(^\s*\{\s*from-env:\s*(\w+)\s*\}\s*$)");
    if (const QRegularExpressionMatch match = secret.match(text); match.hasMatch())
        return Value(Dictionary{{"from-env", match.captured(1)}});
    return fieldValue(parameter.type, text);
}

} // namespace

void ListEditor::editChain(const QString &text, const Place &place,
                           const std::function<QStringList(Suite &, const ChainPlace &)> &change)
{
    SuitePaths selection;
    m_document.edit(text, [&](Suite &suite) {
        const ChainPlace target{place.isCleanup ? ensureCleanup(suite, m_diagram) : m_diagram, place.after};
        selection = pathsOf(target.diagram, {.nodes = change(suite, target)});
        for (Diagram &diagram : suite.diagrams) {
            const Diagram *before = named(m_document.suite().diagrams, diagram.name);
            if (before && before->steps != diagram.steps)
                leaveLayoutToCanvas(diagram);
        }
    });
    m_document.select(selection);
}

void ListEditor::add(Step step, const Place &place)
{
    editChain(Tr::tr("Add Step"), place, [&](Suite &suite, const ChainPlace &target) {
        chooseDevice(step, *named(suite.diagrams, m_diagram), suite, m_document.catalog());
        Diagram &diagram = *named(suite.diagrams, target.diagram);
        step.name = unusedStepName(step.name, diagram);
        // What follows would be typed at a console that is not ready for it.
        if (step.block == "console.expect" && !place.isCleanup)
            step.options.set("on-fail", "stop");
        diagram.steps.append(step);
        chainSteps(suite, {step.name}, target);
        return QStringList{step.name};
    });
}

QString ListEditor::append(Step step)
{
    m_document.edit(Tr::tr("Add Step"), [&](Suite &suite) {
        Diagram &diagram = *named(suite.diagrams, m_diagram);
        const QList<ListedStep> rows = StepOrder(diagram, suite).list();
        const QString command = step.with["command"].text();
        step.name = stepNameForCommand(command.isEmpty() ? step.block.section('.', -1) : command, diagram);
        diagram.steps.append(step);
        chainSteps(suite, {step.name}, {m_diagram, rows.isEmpty() ? QString() : rows.last().name});
    });
    return step.name;
}

void ListEditor::move(const Steps &steps, const Place &place)
{
    editChain(Tr::tr("Move Step"), place, [&](Suite &suite, const ChainPlace &target) {
        return moveSteps(suite, steps.diagram, steps.names, target);
    });
}

void ListEditor::remove(const Steps &steps)
{
    m_document.edit(Tr::tr("Delete"), [&](Suite &suite) {
        Diagram &diagram = *named(suite.diagrams, steps.diagram);
        bypassSteps(diagram, suite, steps.names, true);
        removeParts(diagram, {.nodes = steps.names});
        leaveLayoutToCanvas(diagram);
    });
}

Suite ListEditor::fragmentFor(const Steps &steps) const
{
    const Suite &suite = m_document.suite();
    Suite fragment =
        fragmentOf(suite, m_document.catalog(), *named(suite.diagrams, steps.diagram), {.nodes = steps.names});
    std::ranges::sort(fragment.diagrams.first().steps, {},
                      [&](const Step &step) { return steps.names.indexOf(step.name); });
    return fragment;
}

void ListEditor::copy(const Steps &steps) const
{
    copyToClipboard(fragmentFor(steps), m_document);
}

void ListEditor::paste(const Place &place)
{
    const Suite fragment = fragmentInClipboard(m_document);
    editChain(Tr::tr("Paste"), place, [&](Suite &suite, const ChainPlace &target) {
        const QStringList names = insertFragment(suite, m_document.catalog(), target.diagram, fragment, {}).steps();
        chainSteps(suite, names, target);
        return names;
    });
}

void ListEditor::duplicate(const Steps &steps, const Place &place)
{
    editChain(Tr::tr("Duplicate"), place, [&](Suite &suite, const ChainPlace &target) {
        const QStringList names =
            insertFragment(suite, m_document.catalog(), target.diagram, fragmentFor(steps), {}).steps();
        wireLikeOriginals(*named(suite.diagrams, target.diagram), steps.names, names);
        chainSteps(suite, names, target);
        return names;
    });
}

void ListEditor::makeSubDiagram(const Steps &steps)
{
    requirePlainChain(*named(m_document.suite().diagrams, steps.diagram), m_document.suite(), steps.names);
    editChain(Tr::tr("Make Sub-Diagram"), {steps.diagram != m_diagram, {}}, [&](Suite &suite, const ChainPlace &) {
        return QStringList{extractChain(suite, steps.diagram, steps.names)};
    });
}

void ListEditor::toggleSkip(const Steps &steps)
{
    m_document.edit(Tr::tr("Skip"), [&](Suite &suite) {
        QList<Step> &all = named(suite.diagrams, steps.diagram)->steps;
        const bool skips = !named(all, steps.names.first())->options["skip"].isTrue();
        for (const QString &name : steps.names) {
            Settings &options = named(all, name)->options;
            skips ? options.set("skip", true) : options.remove("skip");
        }
    });
}

void ListEditor::waitForStep(const StepRow &row, const QString &earlier)
{
    editChain(Tr::tr("Wire"), {row.isCleanup, {}}, [&](Suite &suite, const ChainPlace &) {
        putAfter(*named(suite.diagrams, row.diagram), suite, row.step, earlier);
        return QStringList{row.step};
    });
}

void ListEditor::setMainSetting(const StepRow &row, const Parameter &parameter, const QString &text)
{
    QString name = row.step;
    m_document.edit(fill(Tr::tr("Change %1"), parameter.title), [&](Suite &suite) {
        Diagram &diagram = *named(suite.diagrams, row.diagram);
        Step &step = *named(diagram.steps, row.step);
        const std::optional<Value> value = mainSettingValue(parameter, text);
        const QString given = step.block.section('.', -1);
        const bool isNew = !step.with.contains(parameter.name) && (name == given || name.startsWith(given + '_'));
        value ? step.with.set(parameter.name, *value) : step.with.remove(parameter.name);
        if (value && isNew && parameter.name == "command") {
            name = stepNameForCommand(text, diagram);
            renameStep(diagram, row.step, name);
        }
    });
    m_document.select({stepPath(row.diagram, name)});
}

void ListEditor::setLimits(const StepRow &row, const QString &text)
{
    m_document.edit(Tr::tr("Change Limits"), [&](Suite &suite) {
        const QString name = pinwatch::setLimits(suite, m_document.catalog(), row.diagram, row.pin, row.probe, text);
        // A row that says "stop" goes on doing so.
        if (row.stopsOnFailure && row.probe.isEmpty() && !name.isEmpty())
            probeAt(suite, probePath(row.diagram, name))->settings.set("on-fail", "stop");
    });
}

void ListEditor::toggleStopOnFailure(const StepRow &row)
{
    m_document.edit(Tr::tr("Change What a Failure Does"), [&](Suite &suite) {
        const auto toggle = [&](Settings &settings) {
            row.stopsOnFailure ? settings.remove("on-fail") : settings.set("on-fail", "stop");
        };
        if (Probe *probe = probeAt(suite, probePath(row.diagram, row.probe))) {
            if (probe->settings["guard"].isTrue())
                throw Error(Tr::tr("This probe is a guard, which always ends the run. Its form changes that."));
            toggle(probe->settings);
        }
        if (row.canStepFail)
            toggle(stepAt(suite, stepPath(row.diagram, row.step))->options);
    });
}

void ListEditor::rename(const StepRow &row, const QString &name)
{
    const Suite &suite = m_document.suite();
    const bool isOfProbe = row.kind == StepRow::Kind::Probe;
    const SuitePath path = isOfProbe ? probePath(row.diagram, row.probe) : stepPath(row.diagram, row.step);
    const bool takesProbeAlong =
        !isOfProbe && row.probe == row.step &&
        nameProblem(name, namesOf(named(suite.diagrams, row.diagram)->steps) << inputStep).isEmpty() &&
        !allSelectors(suite, m_document.catalog()).contains(name);
    if (takesProbeAlong) {
        m_document.undoStack()->beginMacro(Tr::tr("Rename"));
        renameAt(m_document, probePath(row.diagram, row.probe), name);
    }
    const QString problem = renameAt(m_document, path, name);
    if (takesProbeAlong)
        m_document.undoStack()->endMacro();
    if (!problem.isEmpty())
        throw Error(problem);
}

} // namespace pinwatch
