#include "core/parameter_units.h"

#include "core/text.h"
#include "core/units.h"

#include <QRegularExpression>

namespace pinwatch {

bool followsSignal(const Parameter &parameter)
{
    return parameter.unit == QLatin1String(unitOfSignal) || parameter.unit == QLatin1String(unitOfDifference);
}

QString fixedUnitOf(const Parameter &parameter)
{
    return followsSignal(parameter) ? QString() : parameter.unit;
}

Value inFixedUnit(const Parameter &parameter, const Value &setting)
{
    if (!parameter.fields.isEmpty() && setting.isDictionary()) {
        Dictionary entries;
        for (const auto &[name, item] : setting.dictionary()) {
            const Parameter *field = findParameter(parameter.fields, name);
            entries.append(name, field ? inFixedUnit(*field, item) : item);
        }
        return entries;
    }
    if (!setting.hasCell() || fixedUnitOf(parameter).isEmpty())
        return setting;
    if (setting.isArray()) {
        Array items;
        for (const Value &item : setting.array())
            items.push_back(inFixedUnit(parameter, item));
        return items;
    }
    const std::optional<Quantity> quantity = quantityIn(setting);
    if (!quantity)
        return setting;
    const Conversion conversion = conversionBetween(quantity->unit, parameter.unit);
    return conversion.fits() ? conversion(quantity->number) : setting;
}

QString settingProblem(const Parameter &parameter, const Value &setting)
{
    const Value value = inFixedUnit(parameter, setting);
    const std::optional<Quantity> quantity =
        parameter.type == Type::Number && !parameter.unit.isEmpty() ? quantityIn(value) : std::nullopt;
    if (quantity && !followsSignal(parameter))
        return fill("\"%1\" is in %2, and %3", parameter.name, parameter.unit,
                    misfitText(quantity->unit, parameter.unit));
    // Any spelling may be the unit of a recording, but not the rest of "17.75 MHz - 2%".
    static const QRegularExpression calculation(R"([±+…]|\s[-−–*]\s*[\d.]|[-−–]\s*[\d.]+\s*%|\sto\s|\.\.)");
    if (quantity && quantity->unit.contains(calculation))
        return fill("\"%1\" must be one number with its unit, and %2 is more than that", parameter.name, value.text());
    // A probe converts its limits once it knows its signal.
    return typeProblem(parameter, quantity && !parameter.input ? quantity->number : value);
}

} // namespace pinwatch
