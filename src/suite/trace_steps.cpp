#include "suite/trace_steps.h"

#include "core/diagnostic.h"
#include "core/error.h"
#include "core/value_text.h"
#include "smalltalk/formula.h"
#include "suite/queries.h"
#include "suite/walk.h"

namespace pinwatch {
namespace {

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

void checkHeldStep(const TraceStep &assertion, const Expectations &expectations, const Catalog &catalog,
                   const Scope &scope)
{
    if (assertion.steps.size() != 1)
        throw Error("it must hold exactly one step, but holds %1", assertion.steps.size());
    const TraceStep &held = assertion.steps.first();
    if (scope.resolve(held.settings["enabled"]) == Value(false))
        throw Error("the step that it holds is disabled");
    if (!kindOf(held, catalog).canBeAsserted)
        throw Error("it cannot hold a step of the kind \"%1\"; put that into an episode", held.kind);
    if (expectations.boundsTime() && !kindOf(held, catalog).isTimed)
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

QStringList storedSignals(const TraceStep &step)
{
    QStringList names;
    walk(step, [&](const TraceStep &each) {
        if (each.settings["store"].isText())
            names.append(each.settings["store"].text());
    });
    return names;
}

QStringList signalsOfCase(const PlanItem &item, const Suite &suite)
{
    QStringList names = item.signals.names();
    for (const Diagram *diagram : diagramsOf(item, suite))
        names += namesOf(diagram->probes);
    return names;
}

QStringList signalsInScope(const PlanItem &item, const Suite &suite, const SuitePath &path)
{
    QStringList names = signalsOfCase(item, suite);
    const SuitePath analysis =
        (path.isEmpty() ? listPath(PartKind::PlanItem) / 0 : path.upTo(PartKind::PlanItem)).list(PartKind::TraceStep);
    // What counts are the earlier steps of each list on the way to it, and so not the branches beside its own.
    walkAt(analysis, item.analysis, [&](const TraceStep &step, const SuitePath &here) {
        const SuitePath list = here.above();
        if (path.isEmpty() ? list == analysis : here.index() < path.indexIn(list))
            names += storedSignals(step);
    });
    names.removeDuplicates();
    return names;
}

smalltalk::Names traceCodeNames(const QStringList &signals, const Settings &variables)
{
    return {.slots = QStringList{timeName} + signals,
            .constants = variables,
            .prefixes = {"start", "lowest", "highest", "mean", "previous"},
            .units = {{timeName, "s"}}};
}

QString traceStepName(const TraceStep &step, const Catalog &catalog, const Scope &scope)
{
    const TraceStepKind &kind = kindOf(step, catalog);
    if (kind.asserts)
        return assertionName(step, scope);
    const QString variable = referencedVariable(step.settings["name"]);
    if (scope.values().contains(variable))
        return displayString(scope.values()[variable]);
    if (QString name = kind.defaultName ? kind.defaultName(step.settings) : QString();
        !name.isEmpty() && step.settings["name"].text().isEmpty())
        return name;
    for (const char *key : {"name", "signal", "store"}) {
        if (!step.settings[key].text().isEmpty())
            return step.settings[key].text();
    }
    for (const char *key : {"expression", "condition"}) {
        if (step.settings[key].isText())
            return shortened(smalltalk::spokenCode(step.settings[key].text()));
    }
    for (const QString &key : kind.namingKeys) {
        if (step.settings[key].isText())
            return shortened(key + ' ' + smalltalk::spokenCode(step.settings[key].text()));
    }
    return step.kind;
}

Expectations expectationsOf(const TraceStep &assertion, const Catalog &catalog, const Scope &scope)
{
    try {
        Expectations expectations = resolveExpectations(assertion, scope);
        checkHeldStep(assertion, expectations, catalog, scope);
        return expectations;
    } catch (const Error &cause) {
        throw Error("invalid assertion: %1", cause.message());
    }
}

QString assertionProblem(const TraceStep &assertion, const Catalog &catalog)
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
        expectationsOf(known, catalog, Scope());
    } catch (const Error &problem) {
        return problem.message();
    }
    return {};
}

} // namespace pinwatch
