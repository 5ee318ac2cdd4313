#include "core/parameter.h"

#include "core/diagnostic.h"
#include "core/paths.h"
#include "core/text.h"
#include "core/tr.h"
#include "core/value_text.h"

namespace pinwatch {
namespace {

/// NaN is no setting: every comparison with it is false, which would switch a limit or a timeout off unnoticed.
bool isUsableNumber(const Value &value)
{
    return value.isNumber() && !std::isnan(value.toDouble());
}

bool isListOf(const Value &value, bool (*suits)(const Value &))
{
    return value.isArray() && std::ranges::all_of(value.array(), suits);
}

/// What the type wants, if `value` is something else.
QString wantedKind(const Parameter &parameter, const Value &value)
{
    const auto unless = [](bool suits, const QString &wanted) { return suits ? QString() : wanted; };
    if (takesSeveralPaths(parameter)) {
        const Array paths = pathsIn(value);
        return unless(std::ranges::all_of(paths, &Value::isText) && double(paths.size()) <= *parameter.maximum,
                      fill(Tr::tr("a path, or a list of up to %1 paths"), *parameter.maximum));
    }
    switch (parameter.type) {
    case Type::Any: return {};
    case Type::Boolean: return unless(value.isBoolean(), Tr::tr("true or false"));
    case Type::Integer: return unless(value.isInteger(), Tr::tr("a whole number"));
    case Type::Number:
        return unless(isUsableNumber(value) || parameter.choices.contains(value.text()), Tr::tr("a number"));
    case Type::Ordered: return unless(isUsableNumber(value) || value.isText(), Tr::tr("a number or text"));
    case Type::Choice:
        return unless(value.isText() && parameter.choices.contains(value.text()),
                      fill(Tr::tr("one of %1"), parameter.choices.join(", ")));
    case Type::List: return unless(value.isArray(), Tr::tr("a list"));
    case Type::Numbers: return unless(isListOf(value, isUsableNumber), Tr::tr("a list of numbers"));
    case Type::Texts:
        return unless(isListOf(value, [](const Value &item) { return item.isText(); }), Tr::tr("a list of texts"));
    case Type::Names:
        return unless(isListOf(value, [](const Value &item) { return isIdentifier(item.text()); }),
                      Tr::tr("a list of names made of letters, digits and _"));
    case Type::Dictionary: return unless(value.isDictionary(), Tr::tr("a mapping of keys to values"));
    default: return unless(value.isText(), Tr::tr("text (put it in quotes)"));
    }
}

QString wantedRange(const Parameter &parameter, const Value &value)
{
    if (parameter.minimum && value.toDouble() < *parameter.minimum)
        return fill(Tr::tr("at least %1"), *parameter.minimum);
    if (parameter.maximum && value.toDouble() > *parameter.maximum)
        return fill(Tr::tr("at most %1"), *parameter.maximum);
    return {};
}

} // namespace

const Parameter *findParameter(const Parameters &parameters, const QString &name)
{
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

QStringList parameterNames(const Parameters &parameters)
{
    QStringList names;
    for (const Parameter &parameter : parameters)
        names.append(parameter.name);
    return names;
}

bool isSet(const Settings &settings, const Parameter &parameter)
{
    return parameter.type == Type::Any ? settings.contains(parameter.name) : !settings[parameter.name].isNil();
}

Value settingOrDefault(const Settings &settings, const Parameters &parameters, const QString &name)
{
    const Parameter *parameter = findParameter(parameters, name);
    return settings[name].isNil() && parameter ? parameter->fallback : settings[name];
}

QString typeProblem(const Parameter &parameter, const Value &value)
{
    if (value.isNil())
        return {};
    QString wanted = wantedKind(parameter, value);
    if (wanted.isEmpty())
        wanted = wantedRange(parameter, value);
    if (wanted.isEmpty())
        return {};
    return fill(Tr::tr("\"%1\" must be %2, not %3"), parameter.name, wanted, briefText(value)) +
           suggestion(value.text(), parameter.choices);
}

} // namespace pinwatch
