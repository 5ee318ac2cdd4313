#include "editor/session/partial_runs.h"

#include "core/counting_order.h"
#include "core/tr.h"
#include "suite/keys.h"
#include "suite/plan_parts.h"
#include "suite/queries.h"

#include <QDir>
#include <QSet>

namespace pinwatch {
namespace {

/// Is given a case, its path, and the diagrams that run for it, those of its groups included.
using CaseVisit = std::function<void(PlanItem &, const SuitePath &, const QStringList &)>;

/// Spells the plan out if the suite has none.
void visitCases(Suite &suite, const CaseVisit &visit)
{
    suite.plan = effectivePlan(suite);
    for (const SuitePath &path : planItemPaths(suite.plan)) {
        QStringList diagrams;
        for (SuitePath outer = path; !outer.isEmpty(); outer = outer.owner()) {
            for (const char *key : {"diagram", "setup", "teardown"})
                diagrams += planPart<PlanItem>(suite.plan, outer)->options[key].texts();
        }
        if (PlanItem &item = *changeablePart<PlanItem>(suite.plan, path); !item.isGroup)
            visit(item, path, diagrams);
    }
}

QStringList namesReachedFrom(const QStringList &diagrams, const Suite &suite)
{
    QStringList names;
    for (const Diagram *diagram : diagramsReachedFrom(diagrams, suite))
        names.append(diagram->name);
    return names;
}

bool touchesCase(const SuitePaths &selection, const SuitePath &casePath, const QStringList &diagrams)
{
    return std::ranges::any_of(selection, [&](const SuitePath &path) {
        return diagrams.contains(path.nameOf(PartKind::Diagram)) || path.isWithin(casePath) ||
               (!path.isEmpty() && casePath.isWithin(path));
    });
}

using InputVisit = std::function<void(Settings &)>;

/// False if none of these diagrams has a step of these blocks.
bool visitReadingSteps(Suite &suite, const QStringList &diagrams, const QStringList &blocks, const InputVisit &visit)
{
    bool hasAny = false;
    for (const QString &name : namesReachedFrom(diagrams, suite)) {
        for (Step &step : named(suite.diagrams, name)->steps) {
            if (!blocks.contains(step.block))
                continue;
            hasAny = true;
            const Pins wired = step.from["file"];
            if (wired.isEmpty() && step.with.contains("file")) {
                visit(step.with);
            } else if (wired.size() == 1 && wired.first().step == "input" && diagrams.contains(name)) {
                // A case gives its diagram's input the variable of that name.
                Settings given{{"file", variableReference(wired.first().name)}};
                visit(given);
            }
        }
    }
    return hasAny;
}

/// The settings, each with a `file`, from which a case reads. Tables and texts count only where it reads no recording.
void visitInputs(Suite &suite, PlanItem &item, const InputVisit &visit)
{
    const QStringList diagrams = item.options["setup"].texts() + item.options["diagram"].texts();
    if (!visitReadingSteps(suite, diagrams, {readingBlock}, visit) && item.signals.isEmpty())
        visitReadingSteps(suite, diagrams, {"csv.read", "file.read", "file.read-lines"}, visit);
    for (const QString &name : item.signals.names()) {
        Settings signal = item.signals[name];
        if (signal.contains("file"))
            visit(signal);
        item.signals.set(name, signal);
    }
}

bool givesVariable(const Value &each, const QString &variable)
{
    const auto hasIt = [&](const Value &row) { return row.dictionary().contains(variable); };
    return each.dictionary()["as"] == Value(variable) || std::ranges::any_of(each.array(), hasIt);
}

/// The innermost of a case and its groups that gives its input's variable a value; empty if none does.
SuitePath giverOf(const CaseInput &input, const Plan &plan)
{
    const QString variable = referencedVariable(input.file);
    for (SuitePath path = input.casePath; !variable.isEmpty() && !path.isEmpty(); path = path.owner()) {
        const Settings &options = planPart<PlanItem>(plan, path)->options;
        if (options["variables"].dictionary().contains(variable) || givesVariable(options["each"], variable))
            return path;
    }
    return {};
}

/// Leaves a case or group without the rows that name its files.
void dropRowsOfFiles(PlanItem &item, const QString &variable)
{
    const Value each = item.options["each"];
    if (!givesVariable(each, variable))
        return;
    // Its other variables may have no value but the one from a row.
    Settings variables = each.array().empty() ? Settings() : each.array().front().dictionary();
    for (const auto &[name, value] : item.options["variables"].dictionary()) {
        if (!variables.contains(name))
            variables.set(name, value);
    }
    item.options.set("variables", variables);
    item.options.remove("each");
}

} // namespace

RunRequest runOfSelection(const Suite &suite, const SuitePaths &selection)
{
    RunRequest request{suite};
    QStringList covered;
    visitCases(request.suite, [&](PlanItem &item, const SuitePath &path, const QStringList &diagrams) {
        const QStringList reached = namesReachedFrom(diagrams, suite);
        covered += reached;
        if (touchesCase(selection, path, reached))
            request.options.casePatterns.append(item.name);
    });
    for (const SuitePath &path : selection) {
        const Diagram *diagram = named(suite.diagrams, path.nameOf(PartKind::Diagram));
        if (diagram && diagram->inputs.isEmpty() && !covered.contains(diagram->name)) {
            covered.append(diagram->name);
            request.suite.plan.append({.name = diagram->name, .options = {{"diagram", diagram->name}}});
            request.options.casePatterns.append(diagram->name);
        }
    }
    if (request.options.casePatterns.isEmpty())
        throw Error(Tr::tr("No case runs what is selected. Select a case, a diagram or a step."));
    return request;
}

QStringList casesToRunAgain(const RunResult &result)
{
    QSet<SuitePath> failed;
    for (const CaseResult &each : result.cases) {
        if (each.verdict > Verdict::Success)
            failed.insert(each.path);
    }
    QStringList names;

    for (const CaseResult &each : result.cases) {
        bool isInFailedGroup = false;
        for (SuitePath group = SuitePath(each.path).owner(); !group.isEmpty(); group = group.owner())
            isInFailedGroup |= failed.contains(group);
        if (each.verdict > Verdict::Success || isInFailedGroup)
            names.append(each.name);
    }
    return names;
}

QList<CaseInput> caseInputs(const Suite &suite, const SuitePaths &selection)
{
    QList<CaseInput> selected;
    QList<CaseInput> others;
    Suite copy = suite;
    visitCases(copy, [&](PlanItem &item, const SuitePath &path, const QStringList &diagrams) {
        QList<CaseInput> &inputs = touchesCase(selection, path, namesReachedFrom(diagrams, suite)) ? selected : others;
        QList<Value> files;
        visitInputs(copy, item, [&](const Settings &settings) {
            if (!files.contains(settings["file"])) {
                files.append(settings["file"]);
                inputs.append({path, item.name, settings["file"]});
            }
        });
    });
    return selected + others;
}

void readFromVariable(Suite &suite, const CaseInput &input, const QString &variable)
{
    visitCases(suite, [&](PlanItem &item, const SuitePath &path, const QStringList &) {
        if (path != input.casePath)
            return;
        visitInputs(suite, item, [&](Settings &settings) {
            if (settings["file"] == input.file)
                settings.set("file", variableReference(variable));
        });
    });
}

QList<QList<CaseInput>> inputGroups(const Suite &suite, const SuitePaths &selection)
{
    const Plan plan = effectivePlan(suite);
    QList<QList<CaseInput>> groups;
    QList<std::pair<Value, SuitePath>> keys;
    for (const CaseInput &input : caseInputs(suite, selection)) {
        const std::pair key(input.file, giverOf(input, plan));
        if (!keys.contains(key)) {
            keys.append(key);
            groups.emplace_back();
        }
        groups[keys.indexOf(key)].append(input);
    }
    return groups;
}

QString fileOfInput(const CaseInput &input, const Scope &scope)
{
    const QString variable = referencedVariable(input.file);
    if (!variable.isEmpty() && !scope.values()[variable].isText())
        return variable;
    return QDir::cleanPath(scope.resolvePath(input.file));
}

RunRequest runOverFiles(const Suite &suite, const QList<CaseInput> &inputs, const QStringList &files)
{
    RunRequest request{suite};
    QString variable = referencedVariable(inputs.first().file);
    if (variable.isEmpty()) {
        variable = "chosen_file";
        while (declaredVariables(suite).contains(variable))
            variable += '_';
    }
    if (!request.suite.variables.contains(variable))
        request.suite.variables.set(variable, files.first());
    for (const CaseInput &input : inputs) {
        readFromVariable(request.suite, input, variable);
        PlanItem &item = *changeablePart<PlanItem>(request.suite.plan, input.casePath);
        // The user has asked for this very case, on other data than the plan knows to be bad.
        item.options.set("skip", false);
        item.options.remove("learn");
        request.options.casePatterns.append(item.name);
        for (SuitePath path = input.casePath; !path.isEmpty(); path = path.owner())
            dropRowsOfFiles(*changeablePart<PlanItem>(request.suite.plan, path), variable);
    }
    QStringList sorted = files;
    std::ranges::sort(sorted, {}, countingKey);
    request.options.each = {{variable, sorted}};
    return request;
}

} // namespace pinwatch
