#include "suite/trace_steps.h"

#include "core/diagnostic.h"
#include "core/error.h"
#include "core/value_text.h"
#include "suite/described_keys.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

/// Adds what is stored before the step at `goal` is reached. The branches beside its own do not count.
void addStoredBefore(const QList<TraceStep> &steps, const QStringList &path, const QStringList &goal,
                     QStringList &names)
{
    for (qsizetype i = 0; i < steps.size(); ++i) {
        const TraceStep &step = steps[i];
        const QStringList here = path + QStringList{QString::number(i)};
        if (here == goal)
            return;
        if (goal.mid(0, here.size()) != here) {
            names += storedSignals(step);
            continue;
        }
        const QString &key = goal[here.size()];
        const std::size_t index = goal.value(here.size() + 1).toULongLong();
        if (key == "cases" && index < step.cases.size())
            addStoredBefore(step.cases[index].steps, goal.mid(0, here.size() + 3), goal, names);
        else if (key == "steps" || key == otherwiseKey(step))
            addStoredBefore(key == "steps" ? step.steps : step.otherwise, here + QStringList{key}, goal, names);
        return;
    }
}

Expectations resolveExpectations(const TraceStep &assertion, const Scope &scope)
{
    const Parameter &key = expectParameter();
    const Settings expect = scope.resolve(Parameters{key}, assertion.settings)[key.name].dictionary();
    // The file's own keys have been validated, but not those that come from a variable.
    for (const QString &name : expect.names()) {
        if (!findParameter(key.fields, name))
            throw Error("\"%1\" is no expectation%2", name, suggestion(name, parameterNames(key.fields)));
    }
    return Expectations(expect);
}

void checkHeldStep(const TraceStep &assertion, const Expectations &expectations, const Scope &scope)
{
    if (assertion.steps.size() != 1)
        throw Error("it must hold exactly one step, but holds %1", assertion.steps.size());
    const TraceStep &held = assertion.steps.first();
    if (scope.resolve(held.settings["enabled"]) == Value(false))
        throw Error("the step that it holds is disabled");
    if (held.kind == "block" || isBranching(held))
        throw Error("it cannot hold a step of the kind \"%1\"; put that into an episode", held.kind);
    if (expectations.boundsTime() && held.kind != "episode")
        throw Error("only the time of an episode can be bounded, not that of a step of the kind \"%1\"", held.kind);
}

QString assertionName(const TraceStep &assertion, const Scope &scope)
{
    const Value &expect = assertion.settings["expect"];
    try {
        const Value verdict = referencedVariable(expect).isEmpty() ? scope.resolve(expect.dictionary()["verdict"])
                                                                   : scope.resolve(expect).dictionary()["verdict"];
        return Expectations({{"verdict", verdict}}).name();
    } catch (const Error &) {
        return Expectations().name();
    }
}

} // namespace

bool isBranching(const TraceStep &step)
{
    return step.kind == "if" || step.kind == "switch";
}

QStringList storedSignals(const TraceStep &step)
{
    QStringList names;
    if (step.settings["store"].isText())
        names.append(step.settings["store"].text());
    QList<TraceStep> below = step.steps + step.otherwise;
    for (const SwitchCase &each : step.cases)
        below += each.steps;
    for (const TraceStep &each : std::as_const(below))
        names += storedSignals(each);
    return names;
}

QStringList signalsOfCase(const PlanItem &item, const Suite &suite)
{
    QStringList names = item.signals.names();
    for (const Diagram *diagram : diagramsOf(item, suite))
        names += namesOf(diagram->probes);
    return names;
}

QStringList signalsInScope(const PlanItem &item, const Suite &suite, const QStringList &path)
{
    QStringList names = signalsOfCase(item, suite);
    addStoredBefore(item.analysis, {"analysis"}, path, names);
    names.removeDuplicates();
    return names;
}

smalltalk::Names traceCodeNames(const QStringList &signals, const Settings &variables)
{
    return {.slots = QStringList{timeName} + signals,
            .constants = variables,
            .prefixes = {"start", "lowest", "highest", "mean", "previous"}};
}

QString traceStepName(const TraceStep &step, const Scope &scope)
{
    if (step.kind == "assertion")
        return assertionName(step, scope);
    const QString variable = referencedVariable(step.settings["name"]);
    if (scope.values().contains(variable))
        return displayString(scope.values()[variable]);
    for (const char *key : {"name", "signal", "store"}) {
        if (!step.settings[key].text().isEmpty())
            return step.settings[key].text();
    }
    for (const char *key : {"expression", "condition"}) {
        if (step.settings[key].isText())
            return shortened(step.settings[key].text().simplified());
    }
    for (const char *key : {"while", "from", "at", "when"}) {
        if (step.settings[key].isText())
            return shortened(QString(key) + ' ' + step.settings[key].text().simplified());
    }
    return step.kind;
}

Expectations expectationsOf(const TraceStep &assertion, const Scope &scope)
{
    try {
        Expectations expectations = resolveExpectations(assertion, scope);
        checkHeldStep(assertion, expectations, scope);
        return expectations;
    } catch (const Error &cause) {
        throw Error("invalid assertion: %1", cause.message());
    }
}

QString assertionProblem(const TraceStep &assertion)
{
    TraceStep known = assertion;
    Settings expect;
    for (const auto &[name, value] : assertion.settings["expect"].dictionary()) {
        if (!findParameter(expectParameter().fields, name))
            continue;
        if (referencedVariables(value).isEmpty())
            expect.append(name, value);
        else if (name.endsWith("-time"))
            expect.append(name, 0);
    }
    known.settings.set("expect", expect);
    if (!known.steps.isEmpty() && !referencedVariables(known.steps.first().settings["enabled"]).isEmpty())
        known.steps.first().settings.remove("enabled");
    try {
        expectationsOf(known, Scope());
    } catch (const Error &problem) {
        return problem.message();
    }
    return {};
}

} // namespace pinwatch
