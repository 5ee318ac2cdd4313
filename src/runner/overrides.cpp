#include "runner/overrides.h"

#include "core/scope.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "runner/planned_run.h"
#include "suite/linked.h"
#include "suite/queries.h"
#include "suite/value_yaml.h"
#include "suite/variable_use.h"
#include "suite/walk.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

/// Whether any of its declarations is text.
bool holdsText(const Suite &suite, const QString &name)
{
    const Settings variables = assembled(suite).variables;
    bool isText = withKnownOf(variables, Scope()).values()[name].isText() ||
                  !environmentName(referencedVariable(variables[name])).isEmpty();
    walk(suite.plan, [&](const PlanItem &item) { isText |= item.options["variables"].dictionary()[name].isText(); });
    return isText;
}

/// 0012 and 1e3 name other units than 12 and 1000. What reads back as it was typed may stay a number, for a suite that
/// calculates with it.
Value serialFromText(const QString &text)
{
    try {
        const Value value = parseYamlValue(text);
        const bool isSpelledAsYaml = !text.isEmpty() && QStringView(u"\"'[{").contains(text.front());
        return isSpelledAsYaml || (!value.isNil() && displayString(value) == text) ? value : Value(text);
    } catch (const Error &) {
        return text;
    }
}

} // namespace

void checkOverride(const Suite &suite, const QString &name)
{
    const QStringList declared = declaredVariables(suite);
    if (!declared.contains(name))
        throw Error(Tr::tr("the suite declares no variable \"%1\"%2"), name, suggestion(name, declared));
    walk(suite.plan, [&](const PlanItem &item) {
        if (eachVariables(item, suite).contains(name))
            throw Error(Tr::tr("the variable \"%1\" is set by the rows of \"%2\", and cannot be overridden"), name,
                        item.name);
    });
}

Value overrideFromText(const Suite &suite, const QString &name, const QString &text)
{
    checkOverride(suite, name);
    if (holdsText(suite, name))
        return text;
    if (name == "serial")
        return serialFromText(text);
    try {
        return parseYamlValue(text);
    } catch (const Error &error) {
        throw Error(Tr::tr("the value for \"%1\" is not valid YAML: %2"), name, error.message());
    }
}

Diagnostics checkOverridesAreUsed(const Suite &suite, const Catalog &catalog, const RunOptions &options,
                                  const QStringList &labels)
{
    const QStringList names = options.overrides.names();
    if (names.isEmpty())
        return {};
    for (const QString &name : unreadVariables(names, suite, catalog)) {
        const Value &value = options.overrides[name];
        if (looksLikeDataFile(value, catalog) || (!labels.contains(name) && QFileInfo(value.text()).isFile()))
            throw Error(Tr::tr("no case uses the variable \"%1\", so %2 would not be read; give the reading step or "
                               "the signals {var: %1} as file"),
                        name, value.text());
    }
    const PlannedRun plan(suite, options);
    QList<QStringList> chosen;
    for (const PlanEntry &entry : plan.entries())
        chosen.append(entry.planned->path);
    Diagnostics warnings;
    for (const QString &name : unreadVariables(names, suite, catalog, chosen)) {
        if (!labels.contains(name))
            warnings.append(
                {Severity::Warning,
                 fill(Tr::tr("no case of this run uses the variable \"%1\", so setting it changes nothing"), name)});
    }
    return warnings;
}

} // namespace pinwatch
