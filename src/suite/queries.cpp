#include "suite/queries.h"

#include "core/scope.h"
#include "core/tr.h"
#include "suite/described_keys.h"
#include "suite/keys.h"

#include <QSet>

namespace pinwatch {
namespace {

void addVariablesOf(const QList<PlanItem> &items, const Suite &suite, QStringList &names)
{
    for (const PlanItem &item : items) {
        names += item.options["variables"].dictionary().names();
        names += eachVariables(item, suite);
        if (const Diagram *setup = named(suite.diagrams, item.options["setup"].text()))
            names += setup->outputs.names();
        addVariablesOf(item.items, suite, names);
    }
}

QStringList below(const QStringList &path, const QString &key, qsizetype index)
{
    return path + QStringList{key, QString::number(index)};
}

// These walk a constant or a changeable suite alike, and call `visit(step, path)` for each trace step.
template <class Steps, class Visit>
void visitTraceSteps(Steps &steps, const QStringList &path, const QString &key, const Visit &visit)
{
    for (qsizetype i = 0; i < steps.size(); ++i) {
        auto &step = steps[i];
        const QStringList here = below(path, key, i);
        visit(step, here);
        visitTraceSteps(step.steps, here, "steps", visit);
        for (std::size_t k = 0; k < step.cases.size(); ++k)
            visitTraceSteps(step.cases[k].steps, below(here, "cases", k), "steps", visit);
        visitTraceSteps(step.otherwise, here, otherwiseKey(step), visit);
    }
}

template <class Items, class Visit>
void visitAnalyses(Items &items, const QStringList &path, const QString &key, const Visit &visit)
{
    for (qsizetype i = 0; i < items.size(); ++i) {
        visitTraceSteps(items[i].analysis, below(path, key, i), "analysis", visit);
        visitAnalyses(items[i].items, below(path, key, i), "items", visit);
    }
}

} // namespace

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
    QSet<QString> seen{QString()};
    QStringList open = names;
    while (!open.isEmpty()) {
        const QString name = open.takeFirst();
        const Diagram *diagram = seen.contains(name) ? nullptr : named(suite.diagrams, name);
        seen.insert(name);
        if (!diagram)
            continue;
        reached.append(diagram);
        for (const Step &step : diagram->steps)
            open.append(calledDiagram(step));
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
        if (!used.contains(diagram.name))
            plan.append({.name = diagram.name, .options = {{"diagram", diagram.name}}});
    }
    return plan;
}

QStringList eachVariables(const PlanItem &item, const Suite &suite)
{
    Value each = item.options["each"];
    if (const QString variable = referencedVariable(each); !variable.isEmpty()) {
        const Dictionary &own = item.options["variables"].dictionary();
        each = own.contains(variable) ? own[variable] : suite.variables[variable];
    }
    QStringList names = each.dictionary()["as"].texts();
    for (const Value &row : each.array())
        names += row.dictionary().names();
    names.removeDuplicates();
    return names;
}

QStringList declaredVariables(const Suite &suite)
{
    QStringList names = suite.variables.names();
    addVariablesOf(suite.plan, suite, names);
    names.removeDuplicates();
    return names;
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

QList<ProbeSite> allProbes(const Suite &suite)
{
    QList<ProbeSite> sites;
    for (const Diagram &diagram : suite.diagrams) {
        for (const Probe &probe : diagram.probes)
            sites.append({probe.name, probe.type, probe.settings, {"diagrams", diagram.name, "probes", probe.name}});
    }
    visitAnalyses(suite.plan, {}, "plan", [&](const TraceStep &step, const QStringList &path) {
        if (step.kind != "probe")
            return;
        const Value &name = step.settings[step.settings.contains("name") ? "name" : "signal"];
        sites.append({name.text(), step.settings["type"].text(), step.settings, path});
    });
    return sites;
}

Settings *probeSettingsAt(Suite &suite, const QStringList &path)
{
    if (path.value(0) == "diagrams") {
        Diagram *diagram = named(suite.diagrams, path.value(1));
        Probe *probe = diagram ? named(diagram->probes, path.value(3)) : nullptr;
        return probe ? &probe->settings : nullptr;
    }
    Settings *found = nullptr;
    visitAnalyses(suite.plan, {}, "plan", [&](TraceStep &step, const QStringList &here) {
        if (here == path && step.kind == "probe")
            found = &step.settings;
    });
    return found;
}

bool isSelected(const QString &selector, const QString &probeName, const Settings &probeSettings)
{
    return !probeSettings["guard"].isTrue() &&
           (selector == "*" || selector == probeName || probeSettings["groups"].texts().contains(selector));
}

QStringList allSelectors(const Suite &suite)
{
    QStringList groups{"*"};
    QStringList names;
    for (const ProbeSite &probe : allProbes(suite)) {
        groups += probe.settings["groups"].texts();
        names.append(probe.name);
    }
    groups += names;
    groups.removeDuplicates();
    return groups;
}

} // namespace pinwatch
