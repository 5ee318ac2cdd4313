#include "editor/plots/unit_prefixes.h"

#include "presentation/scale.h"

#include <QStringList>

#include <cmath>

namespace pinwatch {

PrefixedUnit prefixedUnit(double magnitude, const QString &unit)
{
    static const QStringList scalable{"s", "Hz", "V", "A", "W", "Ω", "Pa"};
    static const QStringList prefixes{"p", "n", "µ", "m", "", "k", "M", "G", "T"};
    constexpr int plain = 4;
    magnitude = std::abs(magnitude);
    const bool isSmall = magnitude >= 1e-15 && magnitude < 0.01;
    // Nobody counts in kiloseconds.
    const bool isLarge = magnitude >= 1e4 && magnitude < 1e15 && unit != "s";
    if (!scalable.contains(unit) || (!isSmall && !isLarge))
        return {unit};
    const int thousands = std::max(-plain, int(std::floor(std::log10(magnitude) / 3 + 1e-9)));
    return {prefixes.value(plain + thousands, prefixes.last()) + unit, std::pow(1000.0, std::min(thousands, plain))};
}

QString withPrefix(double number, const QString &unit, int digits)
{
    const PrefixedUnit shown = prefixedUnit(number, unit);
    return (shortNumber(number / shown.size, digits) + ' ' + shown.unit).trimmed();
}

} // namespace pinwatch
