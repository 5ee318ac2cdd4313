#include "suite/trace_step_kind.h"

#include "core/parameter_units.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "smalltalk/formula.h"

namespace pinwatch {

QString Wording::operator[](const QString &key) const
{
    return settings[key].isNil() ? QStringLiteral("…") : settingSummary(settings[key]).simplified();
}

QString Wording::span(const QString &key) const
{
    const Array &pair = settings[key].array();
    return pair.size() == 2 ? fill(Tr::tr("%1 to %2"), settingSummary(pair[0]), settingSummary(pair[1])) : (*this)[key];
}

QString Wording::clause(const QString &key, const QString &pattern) const
{
    return settings[key].isNil() ? QString() : fill(pattern, (*this)[key]);
}

const TraceStepKind &kindNamed(const QString &name, const Catalog &catalog)
{
    static const TraceStepKind unknown{};
    const auto *kind = catalog.find<TraceStepKind>(name);
    return kind ? *kind : unknown;
}

const TraceStepKind &kindOf(const TraceStep &step, const Catalog &catalog)
{
    return kindNamed(step.kind, catalog);
}

QString traceStepSentence(const TraceStep &step, const Catalog &catalog, const Scope &scope)
{
    Wording words{step.settings, catalog};
    const auto isKnown = [&](const QString &variable) { return scope.values().contains(variable); };
    for (const auto &[key, value] : step.settings) {
        if (const QStringList used = referencedVariables(value); !used.isEmpty() && std::ranges::all_of(used, isKnown))
            words.settings.set(key, scope.resolve(value));
    }
    const TraceStepKind &kind = kindOf(step, catalog);
    for (const Parameter &parameter : kind.parameters) {
        if (const Value code = words.settings[parameter.name]; parameter.type == Type::Code && code.isText())
            words.settings.set(parameter.name, smalltalk::spokenCode(code.text()));
    }
    // A sentence spells out the parameter's own unit.
    for (const Parameter &parameter : kind.parameters) {
        if (words.settings.contains(parameter.name))
            words.settings.set(parameter.name, inFixedUnit(parameter, words.settings[parameter.name]));
    }
    return kind.sentence ? kind.sentence(words) : QString();
}

QString settingSummary(const Value &value)
{
    if (const QString variable = referencedVariable(value); !variable.isEmpty())
        return '{' + variable + '}';
    if (!value.isArray())
        return value.isText() || value.isNil() ? value.text() : briefText(value);
    QStringList items;
    // A learned list can be long, and no column has room for more.
    for (std::size_t index = 0; index < std::min<std::size_t>(value.array().size(), 50); ++index)
        items.append(settingSummary(value.array()[index]));
    return items.join(", ");
}

} // namespace pinwatch
