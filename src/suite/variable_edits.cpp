#include "suite/variable_edits.h"

#include "suite/described_keys.h"
#include "suite/plan_parts.h"
#include "suite/queries.h"
#include "suite/references.h"
#include "suite/trace_steps.h"
#include "suite/walk.h"

namespace pinwatch {
namespace {

class VariableRenamer {
public:
    VariableRenamer(const Catalog &catalog, QString name, QString newName)
        : m_catalog(catalog), m_name(std::move(name)), m_newName(std::move(newName))
    {}

    void renameIn(Suite &suite)
    {
        // A group may declare the table that an item within it names.
        walk(std::as_const(suite.plan),
             [this](const PlanItem &item) { m_tables.insert(referencedVariable(item.options["each"])); });
        walk(suite.plan, [&](PlanItem &item) { renameInItem(item, suite); });
        suite.variables = withDeclarations(suite.variables).dictionary();
        renameIn(suite.variables);
        for (Device &device : suite.devices)
            renameIn(device.settings);
        for (Diagram &diagram : suite.diagrams) {
            for (Step &step : diagram.steps)
                renameInStep(step, signatureOf(step, suite, m_catalog).value_or(Signature()));
            for (Probe &probe : diagram.probes) {
                renameIn(probe.settings);
                for (const Parameter &key : keysOfProbe(probe.type, m_catalog))
                    renameInCode(probe.settings, key, {.slots = key.codeNames});
            }
        }
    }

private:
    void renameInStep(Step &step, const Signature &signature) const
    {
        renameIn(step.with);
        renameIn(step.options);
        for (const Parameter &key : signature.parameters)
            renameInCode(step.with, key, {.slots = codeNamesOf(key, signature)});
        // These blocks take the variable itself, not its value.
        const QString key = step.block.startsWith("variable.") ? "name"
                            : step.block == "operator.prompt"  ? "variable"
                                                               : "";
        if (step.with[key] == Value(m_name))
            step.with.set(key, m_newName);
    }

    /// Where one of `names` hides the variable, the code stays as it is.
    void renameInCode(Settings &settings, const Parameter &key, smalltalk::Names names) const
    {
        if (key.type != Type::Code || !settings[key.name].isText())
            return;
        names.assignable = names.slots;
        settings.set(key.name, renamedInCode(settings[key.name].text(), names, m_name, m_newName));
    }

    Value withReferences(const Value &value) const
    {
        if (!referencedVariables(value).contains(m_name))
            return value;
        if (!referencedVariable(value).isEmpty())
            return variableReference(m_newName);
        if (value.isDictionary()) {
            Settings entries = value.dictionary();
            renameIn(entries);
            return entries;
        }
        Array items;
        for (const Value &item : value.array())
            items.push_back(withReferences(item));
        return items;
    }

    void renameIn(Settings &settings) const
    {
        for (const QString &key : settings.names())
            settings.set(key, withReferences(settings[key]));
    }

    /// `variables` may hold rows for an `each`, whose columns are declarations too.
    Value withDeclarations(const Value &variables) const
    {
        Settings renamed = variables.dictionary();
        for (const QString &table : m_tables) {
            if (renamed.contains(table))
                renamed.set(table, withColumns(renamed[table]));
        }
        renamed.rename(m_name, m_newName);
        return variables.isDictionary() ? Value(renamed) : variables;
    }

    Value withColumns(const Value &each) const
    {
        if (Settings files = each.dictionary(); files["as"] == Value(m_name)) {
            files.set("as", m_newName);
            return files;
        }
        Array rows;
        for (const Value &row : each.array())
            rows.push_back(withDeclarations(row));
        return each.isArray() ? Value(rows) : each;
    }

    void renameInItem(PlanItem &item, const Suite &suite)
    {
        if (item.options.contains("variables"))
            item.options.set("variables", withDeclarations(item.options["variables"]));
        if (item.options.contains("each"))
            item.options.set("each", withColumns(item.options["each"]));
        renameIn(item.options);
        for (const QString &signal : item.signals.names())
            item.signals.set(signal, withReferences(item.signals[signal]).dictionary());
        const smalltalk::Names signals = traceCodeNames(signalsOfCase(item, suite), {});
        walk(item.analysis, [&](TraceStep &step) {
            for (const Parameter &key : keysOfTraceStep(step, m_catalog)) {
                const bool readsSignals = key.codeNames.isEmpty() && !kindOf(step, m_catalog).isBranching();
                renameInCode(step.settings, key, readsSignals ? signals : smalltalk::Names{.slots = key.codeNames});
            }
            renameIn(step.settings);
            for (SwitchCase &each : step.cases)
                each.value = withReferences(each.value);
        });
    }

    const Catalog &m_catalog;
    QString m_name;
    QString m_newName;
    QSet<QString> m_tables; ///< The variables that an `each` names
};

} // namespace

Settings variablesAt(const Suite &suite, const SuitePath &owner)
{
    const auto *item = planPart<PlanItem>(suite.plan, owner);
    return owner.isEmpty() ? suite.variables : item ? item->options["variables"].dictionary() : Settings();
}

void changeVariables(Suite &suite, const SuitePath &owner, const std::function<void(Settings &)> &change)
{
    if (owner.isEmpty())
        return change(suite.variables);
    changePlan(suite, [&](Plan &plan) {
        if (auto *item = changeablePart<PlanItem>(plan, owner)) {
            Settings variables = item->options["variables"].dictionary();
            change(variables);
            variables.isEmpty() ? item->options.remove("variables") : item->options.set("variables", variables);
        }
    });
}

QString diagramTiedTo(const Suite &suite, const QString &variable)
{
    const Plan plan = effectivePlan(suite);
    for (const SuitePath &path : planItemPaths(plan)) {
        for (const QString key : {"setup", "diagram", "teardown"}) {
            const Diagram *diagram = named(suite.diagrams, planPart<PlanItem>(plan, path)->options[key].text());
            if (diagram &&
                (diagram->inputs.contains(variable) || (key == "setup" && diagram->outputs.contains(variable))))
                return diagram->name;
        }
    }
    return {};
}

void renameVariable(Suite &suite, const Catalog &catalog, const QString &name, const QString &newName)
{
    VariableRenamer(catalog, name, newName).renameIn(suite);
}

} // namespace pinwatch
