#include "editor/session/variants.h"

#include "core/error.h"
#include "core/secrets.h"
#include "core/value_text.h"
#include "editor/session/run_session.h"
#include "reports/report_paths.h"
#include "runner/overrides.h"
#include "suite/limit_table_reader.h"
#include "suite/limit_tables.h"

namespace pinwatch {
namespace {

QString variantInWords(const Suite &suite, const QList<Settings> &scopes)
{
    QStringList parts;
    for (const QString &name : selectorVariables(suite)) {
        QStringList values;
        for (const Settings &variables : scopes) {
            if (!variables[name].isNil())
                values.append(displayString(variables[name]).simplified());
        }
        values.removeDuplicates();
        values.removeOne(QString());
        if (!values.isEmpty())
            parts.append(fill("%1: %2", name, shortened(withoutSecrets(values.join(" + ")), 40)));
    }
    return parts.join(", ");
}

template <class Cases> QString variantOfCases(const Suite &suite, const Cases &cases)
{
    if (linkedOf(suite).tables.isEmpty())
        return {};
    QList<Settings> scopes;
    for (const CaseResult &result : cases)
        scopes.append(result.variables);
    return variantInWords(suite, scopes);
}

Value variantValue(const Suite &suite, const QString &variable, const QString &cell)
{
    try {
        const Value value = overrideFromText(suite, variable, cell);
        // As a number, 01 would also fit the rows of 1.
        return displayString(value) == cell ? value : Value(cell);
    } catch (const Error &) {
        return cell;
    }
}

} // namespace

QList<VariantChoice> variantChoices(const Suite &suite, const Catalog &catalog)
{
    const Linked &linked = linkedOf(suite);
    if (linked.tables.isEmpty())
        return {};
    const Settings variables = assembled(suite).variables;
    const QStringList ofPlan = declaredVariables({.diagrams = suite.diagrams, .plan = suite.plan});
    QList<VariantChoice> choices;
    for (const LinkedTable &each : linked.tables) {
        Diagnostics toldByValidation;
        const LimitTable table = readLimitTable(each, suite, catalog, toldByValidation);
        for (const auto &[name, cells] : table.choices) {
            if (name == "serial" || cells.isEmpty() || ofPlan.contains(name) || variables[name].isDictionary())
                continue;
            auto choice = std::ranges::find(choices, name, &VariantChoice::variable);
            if (choice == choices.end())
                choice = choices.insert(choices.end(), {name, {}, linked.station.variables.contains(name)});
            for (const LimitSelector &selector : cells)
                choice->values.append(selector.cell);
            choice->values.removeDuplicates();
        }
    }
    return choices;
}

void chooseVariant(Suite &suite, const QString &variable, const QString &value)
{
    Settings variables;
    // One that hides a library's default goes first, since a variable can only name earlier ones.
    if (!suite.variables.contains(variable))
        variables.append(variable, {});
    for (const auto &[name, own] : std::as_const(suite.variables))
        variables.append(name, own);
    variables.set(variable, variantValue(suite, variable, value));
    suite.variables = variables;
}

QString variantAhead(const Suite &suite, const Settings &overrides)
{
    return linkedOf(suite).tables.isEmpty() ? QString() : variantInWords(suite, {settledVariables(suite, overrides)});
}

QString variantOfRun(const Suite &suite, const RunResult &run)
{
    return variantOfCases(suite, run.cases);
}

QString variantOfRun(const RunSession &session)
{
    return variantOfCases(session.ranSuite(), session.cases());
}

} // namespace pinwatch
