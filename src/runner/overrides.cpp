#include "runner/overrides.h"

#include "core/diagnostic.h"
#include "core/scope.h"
#include "core/tr.h"
#include "suite/queries.h"
#include "suite/value_yaml.h"

namespace pinwatch {
namespace {

/// The first item, at any depth, that satisfies the test.
const PlanItem *findItem(const QList<PlanItem> &items, const std::function<bool(const PlanItem &)> &isSought)
{
    for (const PlanItem &item : items) {
        if (const PlanItem *found = isSought(item) ? &item : findItem(item.items, isSought))
            return found;
    }
    return nullptr;
}

/// Whether any of its declarations is text.
bool holdsText(const Suite &suite, const QString &name)
{
    Scope scope;
    scope.declare(suite.variables);
    const auto declaresText = [&](const PlanItem &item) {
        return item.options["variables"].dictionary()[name].isText();
    };
    return scope.values()[name].isText() || findItem(suite.plan, declaresText);
}

} // namespace

void checkOverride(const Suite &suite, const QString &name)
{
    const QStringList declared = declaredVariables(suite);
    if (!declared.contains(name))
        throw Error(Tr::tr("the suite declares no variable \"%1\"%2"), name, suggestion(name, declared));
    if (const PlanItem *item =
            findItem(suite.plan, [&](const PlanItem &each) { return eachVariables(each, suite).contains(name); }))
        throw Error(Tr::tr("the variable \"%1\" is set by the rows of \"%2\", and cannot be overridden"), name,
                    item->name);
}

Value overrideFromText(const Suite &suite, const QString &name, const QString &text)
{
    checkOverride(suite, name);
    if (holdsText(suite, name))
        return text;
    try {
        return parseYamlValue(text);
    } catch (const Error &error) {
        throw Error(Tr::tr("the value for \"%1\" is not valid YAML: %2"), name, error.message());
    }
}

} // namespace pinwatch
