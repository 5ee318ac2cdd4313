#include "suite/queries.h"

#include "core/tr.h"
#include "suite/graph.h"
#include "suite/keys.h"
#include "suite/linked.h"
#include "suite/plan_parts.h"
#include "suite/trace_step_kind.h"
#include "suite/walk.h"

#include <QSet>

namespace pinwatch {

std::optional<Signature> signatureOf(const Step &step, const Suite &suite, const Catalog &catalog)
{
    const auto *block = catalog.find<BlockDescription>(step.block);
    if (!block)
        return std::nullopt;
    Signature signature{block->parameters, block->outputs};
    if (block->addPins)
        block->addPins(signature, step.with, step.from.names());
    if (step.block != diagramBlock)
        return signature;

    const Diagram *called = named(suite.diagrams, calledDiagram(step));
    if (!called)
        return std::nullopt;
    for (const QString &input : called->inputs)
        signature.parameters.append({.name = input,
                                     .title = input,
                                     .help = Tr::tr("An input of the diagram."),
                                     .required = true,
                                     .input = true});
    for (const auto &output : called->outputs)
        signature.outputs.append({output.name, Tr::tr("An output of the diagram.")});
    return signature;
}

QString calledDiagram(const Step &step)
{
    return step.block == diagramBlock ? step.with["name"].text() : QString();
}

QList<const Diagram *> diagramsReachedFrom(const QStringList &names, const Suite &suite)
{
    QList<const Diagram *> reached;
    const auto reach = [&](const QString &name) {
        const Diagram *diagram = name.isEmpty() ? nullptr : named(suite.diagrams, name);
        if (diagram && !reached.contains(diagram))
            reached.append(diagram);
    };
    std::ranges::for_each(names, reach);
    // The list grows meanwhile.
    for (qsizetype index = 0; index < reached.size(); ++index) {
        for (const Step &step : reached[index]->steps)
            reach(calledDiagram(step));
    }
    return reached;
}

QList<const Diagram *> diagramsOf(const PlanItem &item, const Suite &suite)
{
    const Settings &options = item.options;
    return diagramsReachedFrom({options["setup"].text(), options["diagram"].text(), options["teardown"].text()}, suite);
}

QList<PlanItem> effectivePlan(const Suite &suite)
{
    if (!suite.plan.isEmpty())
        return suite.plan;
    QSet<QString> used;
    for (const Diagram &diagram : suite.diagrams) {
        for (const Step &step : diagram.steps)
            used.insert(calledDiagram(step));
    }
    QList<PlanItem> plan;
    for (const Diagram &diagram : suite.diagrams) {
        if (!used.contains(diagram.name) && diagram.library.isEmpty())
            plan.append({.name = diagram.name, .options = {{"diagram", diagram.name}}});
    }
    return plan;
}

QStringList eachVariables(const PlanItem &item, const Suite &suite)
{
    Value each = item.options["each"];
    if (const QString variable = referencedVariable(each); !variable.isEmpty()) {
        const Dictionary &own = item.options["variables"].dictionary();
        each = own.contains(variable) ? own[variable] : assembled(suite).variables[variable];
    }
    QStringList names = each.dictionary()["as"].texts();
    for (const Value &row : each.array())
        names += row.dictionary().names();
    names.removeDuplicates();
    return names;
}

QStringList declaredVariables(const Suite &suite)
{
    QStringList names = suite.variables.names() + linkedOf(suite).defaults.variables.names();
    walk(suite.plan, [&](const PlanItem &item) {
        names += item.options["variables"].dictionary().names();
        names += eachVariables(item, suite);
        if (const Diagram *setup = named(suite.diagrams, item.options["setup"].text()))
            names += setup->outputs.names();
    });
    names.removeDuplicates();
    return names;
}

Scope withKnownOf(const Settings &variables, Scope scope)
{
    for (const auto &[name, value] : variables) {
        const auto isKnown = [&](const QString &used) { return scope.values().contains(used); };
        if (std::ranges::all_of(referencedVariables(value), isKnown))
            scope.declare({{name, value}});
    }
    return scope;
}

QString unusedDeviceName(const QString &type, const Suite &suite)
{
    return unusedName(type, namesOf(assembled(suite).devices) + namesOf(linkedOf(suite).station.devices));
}

QStringList codeNamesOf(const Parameter &parameter, const Signature &signature)
{
    QStringList names;
    for (const Parameter &each : signature.parameters) {
        if (each.input)
            names.append(each.name);
    }
    return names + parameter.codeNames;
}

QList<ProbeSite> allProbes(const Suite &suite, const Catalog &catalog)
{
    QList<ProbeSite> sites;
    const auto onPin = [&](const Probe &probe, const SuitePath &path) {
        sites.append({probe.name, probe.type, probe.settings, path});
    };
    walk(suite, onPin, [&](const TraceStep &step, const SuitePath &path) {
        const TraceStepKind &kind = kindOf(step, catalog);
        if (!kind.isProbe())
            return;
        const Value &name = step.settings[step.settings.contains("name") ? "name" : "signal"];
        ProbeSite site{name.text(), kind.probeType(step.settings), step.settings, path};
        if (kind.defaultName && !step.settings.contains("name"))
            site.name = kind.defaultName(step.settings);
        if (!kind.choosesProbeType && step.settings["min"].isNil() != step.settings["max"].isNil())
            site.openLimits.append(step.settings["min"].isNil() ? "min" : "max");
        sites.append(site);
    });
    return sites;
}

Settings *probeSettingsAt(Suite &suite, const Catalog &catalog, const SuitePath &path)
{
    if (Probe *probe = probeAt(suite, path))
        return &probe->settings;
    auto *step = changeablePart<TraceStep>(suite.plan, path);
    return step && kindOf(*step, catalog).isProbe() ? &step->settings : nullptr;
}

bool remembersValues(const ProbeDescription &type, const Settings &probeSettings)
{
    return type.remembers() && !probeSettings["at-end"].isTrue();
}

bool isSelected(const QString &selector, const QString &probeName, const Settings &probeSettings)
{
    const bool isOfItsLibrary = selector.endsWith(".*") && probeName.startsWith(selector.chopped(1));
    return !probeSettings["guard"].isTrue() && (selector == "*" || isOfItsLibrary || selector == probeName ||
                                                probeSettings["groups"].texts().contains(selector));
}

QStringList allSelectors(const Suite &suite, const Catalog &catalog)
{
    QStringList groups{"*"};
    for (const Library &library : linkedOf(suite).libraries)
        groups.append(library.name + ".*");
    QStringList names;
    for (const ProbeSite &probe : allProbes(suite, catalog)) {
        groups += probe.settings["groups"].texts();
        names.append(probe.name);
    }
    groups += names;
    groups.removeDuplicates();
    return groups;
}

} // namespace pinwatch
