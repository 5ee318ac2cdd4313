#include "suite/references.h"

#include "core/paths.h"
#include "core/scope.h"
#include "smalltalk/formula.h"
#include "suite/arrangement.h"
#include "suite/described_keys.h"
#include "suite/graph.h"
#include "suite/queries.h"
#include "suite/requirements.h"
#include "suite/trace_step_kind.h"
#include "suite/walk.h"

#include <QDir>

#include <set>

namespace pinwatch {
namespace {

using SettingVisitor = std::function<void(const Parameter &, Value &)>;

void visitSettings(Settings &settings, const Parameters &parameters, const SettingVisitor &visit)
{
    for (const Parameter &parameter : parameters) {
        if (!settings.contains(parameter.name))
            continue;
        Value value = settings[parameter.name];
        visit(parameter, value);
        if (value != settings[parameter.name])
            settings.set(parameter.name, value);
    }
}

void renameInSettings(Suite &suite, const Catalog &catalog, const QList<Type> &types, const QString &name,
                      const QString &newName)
{
    forEachSetting(suite, catalog, [&](const Parameter &parameter, Value &value) {
        if (types.contains(parameter.type) && value == Value(name))
            value = newName;
    });
}

void renameSource(Diagram &diagram, const Pin &pin, const QString &newName)
{
    replaceSources(diagram, [&](const Pin &source) { return source == pin ? Pin{pin.step, newName} : source; });
}

void forEachCaller(Suite &suite, const QString &called, const std::function<void(Diagram &, const QString &)> &visit)
{
    for (Diagram &diagram : suite.diagrams) {
        for (const Step &step : QList<Step>(diagram.steps)) {
            if (calledDiagram(step) == called)
                visit(diagram, step.name);
        }
    }
}

Value withEntriesMoved(const Value &entries, const QSet<QString> &names, const PathChange &move)
{
    Dictionary moved = entries.dictionary();
    for (const auto &[name, value] : entries.dictionary()) {
        if (names.contains(name))
            moved.set(name, move(value));
    }
    return entries.isDictionary() ? Value(moved) : entries;
}

/// Moves the paths in a plan item's `variables`, in its rows and in its pattern of files.
void movePlanPaths(Settings &options, const QSet<QString> &pathVariables, const PathChange &move)
{
    if (options.contains("variables"))
        options.set("variables", withEntriesMoved(options["variables"], pathVariables, move));
    if (options["each"].isArray()) {
        Array rows;
        for (const Value &row : options["each"].array())
            rows.push_back(withEntriesMoved(row, pathVariables, move));
        options.set("each", rows);
    } else if (options.contains("each")) {
        options.set("each", withEntriesMoved(options["each"], {"files"}, move));
    }
}

} // namespace

void forEachSetting(Suite &suite, const Catalog &catalog, const SettingVisitor &visit)
{
    visitSettings(suite.requirements, requirementListKeys(), visit);
    walk(
        suite,
        [&](Device &device) {
            visitSettings(device.settings, parametersOf<DeviceDescription>(device.type, catalog), visit);
        },
        [&](Step &step) { visitSettings(step.with, parametersOf<BlockDescription>(step.block, catalog), visit); },
        [&](Probe &probe) {
            visitSettings(probe.settings, parametersOf<ProbeDescription>(probe.type, catalog), visit);
        },
        [&](TraceStep &step) { visitSettings(step.settings, kindOf(step, catalog).parameters, visit); },
        [&](PlanItem &item) {
            visitSettings(item.options, planKeys(item.isGroup), visit);
            for (const QString &name : item.signals.names()) {
                Settings settings = item.signals[name];
                visitSettings(settings, keysOfSignal(catalog), visit);
                item.signals.set(name, settings);
            }
        });
}

void renameStep(Diagram &diagram, const QString &name, const QString &newName)
{
    if (Step *step = named(diagram.steps, name))
        step->name = newName;
    replaceSources(diagram, [&](const Pin &pin) {
        return pin.step == name ? Pin{newName, pin.name, pin.isControl} : pin;
    });
}

void renameProbe(Suite &suite, const Catalog &catalog, const QString &name, const QString &newName)
{
    for (Diagram &diagram : suite.diagrams) {
        if (Probe *probe = named(diagram.probes, name))
            probe->name = newName;
    }
    renameInSettings(suite, catalog, {Type::Probe, Type::Selector}, name, newName);
}

void renameDiagram(Suite &suite, const Catalog &catalog, const QString &name, const QString &newName)
{
    renameInSettings(suite, catalog, {Type::Diagram}, name, newName);
    if (Diagram *diagram = named(suite.diagrams, name))
        diagram->name = newName;
}

void renameDevice(Suite &suite, const Catalog &catalog, const QString &name, const QString &newName)
{
    renameInSettings(suite, catalog, {Type::Device}, name, newName);
    if (Device *device = named(suite.devices, name))
        device->name = newName;
}

void renameDiagramInput(Suite &suite, const QString &diagram, const QString &name, const QString &newName)
{
    Diagram *called = named(suite.diagrams, diagram);
    if (!called)
        return;
    std::ranges::replace(called->inputs, name, newName);
    renameSource(*called, {inputStep, name}, newName);
    forEachCaller(suite, diagram, [&](Diagram &caller, const QString &stepName) {
        Step &step = *named(caller.steps, stepName);
        step.from.rename(name, newName);
        step.with.rename(name, newName);
        if (QStringList held = step.options["hold"].texts(); held.contains(name)) {
            std::ranges::replace(held, name, newName);
            step.options.set("hold", Value::fromTexts(held));
        }
    });
}

void renameDiagramOutput(Suite &suite, const QString &diagram, const QString &name, const QString &newName)
{
    if (Diagram *called = named(suite.diagrams, diagram))
        called->outputs.rename(name, newName);
    forEachCaller(suite, diagram, [&](Diagram &caller, const QString &step) {
        renameSource(caller, {step, name}, newName);
    });
}

QString renamedInCode(QString code, const smalltalk::Names &names, const QString &name, const QString &newName)
{
    std::set<qsizetype, std::greater<>> places;
    for (const smalltalk::Problem &problem : smalltalk::diagnose(code, names)) {
        if (problem.severity == Severity::Error && code.mid(problem.offset, problem.length) == name)
            places.insert(problem.offset);
    }
    const QString spelled = smalltalk::isFormula(code) ? smalltalk::spelledInFormula(newName) : newName;
    for (const qsizetype place : places) {
        const qsizetype backtick = place > 0 && code[place - 1] == '`' ? 1 : 0;
        code.replace(place - backtick, name.size() + 2 * backtick, spelled);
    }
    return code;
}

QString portablePath(const QString &file, const QString &suitePath)
{
    QString absolute = QDir::cleanPath(QFileInfo(file).absoluteFilePath());
    const QDir folder = QFileInfo(suitePath).absoluteDir();
    if (suitePath.isEmpty() || folder.absolutePath().section('/', 0, 1) != absolute.section('/', 0, 1))
        return absolute;
    return folder.relativeFilePath(absolute);
}

void rebasePaths(Suite &suite, const Catalog &catalog, const QString &suitePath, const QString &newSuitePath)
{
    const auto folderOf = [](const QString &path) { return path.isEmpty() ? QDir() : QFileInfo(path).absoluteDir(); };
    if (suitePath.isEmpty() == newSuitePath.isEmpty() && folderOf(suitePath) == folderOf(newSuitePath))
        return;
    const PathChange moveOne = [&](const Value &value) -> Value {
        const QString &path = value.text();
        // In a suite that had no file, paths are absolute for want of a folder; relative ones wait for their folder.
        const bool isMeantAsItIs =
            suitePath.isEmpty() ? QDir::isRelativePath(path) && !QFileInfo::exists(path) : QDir::isAbsolutePath(path);
        if (path.isEmpty() || isMeantAsItIs)
            return value;
        return portablePath(folderOf(suitePath).absoluteFilePath(path), newSuitePath);
    };
    const PathChange move = [&](const Value &value) { return withEachPath(value, moveOne); };
    Arrangement arrangement = Arrangement::from(suite.arrangement);
    for (ViewedFile &viewed : arrangement.files) {
        viewed.file = move(viewed.file).text();
        viewed.options = withEachPath(viewed.options, keysOfSignal(catalog), moveOne);
    }
    suite.arrangement = arrangement.toSettings();
    for (const QString &name : suite.uses.names())
        suite.uses.set(name, move(suite.uses[name]).text());
    suite.limits = withEntriesMoved(suite.limits, {"file"}, move).dictionary();
    // The paths of a library start at its own file, which stays where it is.
    const QList<Diagram> unmoved = suite.diagrams;
    QSet<QString> pathVariables;
    forEachSetting(suite, catalog, [&](const Parameter &parameter, Value &value) {
        if (parameter.type == Type::Path) {
            for (const Value &path : pathsIn(value))
                pathVariables.insert(referencedVariable(path));
            value = move(value);
        }
    });
    for (qsizetype index = 0; index < unmoved.size(); ++index) {
        if (!unmoved[index].library.isEmpty())
            suite.diagrams[index] = unmoved[index];
    }
    suite.variables = withEntriesMoved(suite.variables, pathVariables, move).dictionary();
    walk(suite.plan, [&](PlanItem &item) { movePlanPaths(item.options, pathVariables, move); });
}

} // namespace pinwatch
