#include "smalltalk/formula/own_conversions.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace pinwatch::smalltalk::formula {
namespace {

/// People round such numbers: 14.5 psi to the bar.
bool isAbout(double number, double other)
{
    constexpr double slack = 0.01;
    return std::abs(number / other - 1) < slack;
}

double wholeFactor(const Dimension &dimension)
{
    return std::reduce(dimension.factors.begin(), dimension.factors.end(), 1.0, std::multiplies());
}

bool hasFactor(const Dimension &dimension, double factor)
{
    const auto isIt = [&](double each) { return isAbout(each, factor); };
    return !isIt(1) && (isIt(wholeFactor(dimension)) || std::ranges::any_of(dimension.factors, isIt));
}

} // namespace

double plainResult(double left, const QString &sign, double right)
{
    return sign == u"*" ? left * right : sign == u"/" ? left / right : sign == u"^" ? std::pow(left, right) : NAN;
}

bool isIcePoint(const Term &term)
{
    constexpr double icePoint = 273.15;
    return std::abs(term.plainNumber() - icePoint) < 0.2;
}

const Term *convertedAlready(const Term &term, const Term &lead, const Conversion &conversion)
{
    if (conversion.offset != 0 && term.dimension.isShiftedToKelvin != lead.dimension.isShiftedToKelvin)
        return term.dimension.isShiftedToKelvin ? &term : &lead;
    // The same factor on both sides changes nothing.
    if (isAbout(wholeFactor(term.dimension), wholeFactor(lead.dimension)))
        return nullptr;
    return hasFactor(term.dimension, conversion.factor)       ? &term
           : hasFactor(lead.dimension, 1 / conversion.factor) ? &lead
                                                              : nullptr;
}

bool seemsConverted(const Dimension &signal)
{
    if (signal.isShiftedToKelvin)
        return true;
    if (signal.factors.empty() || signal.unit == u"%" || !isKnownUnit(signal.unit))
        return false;
    const auto changesPrefix = [&](double step) { return hasFactor(signal, step) || hasFactor(signal, 1 / step); };
    const auto leadsTo = [&](const char *unit) {
        const Conversion conversion = conversionBetween(signal.unit, QString::fromUtf8(unit));
        return conversion.fits() && hasFactor(signal, conversion.factor);
    };
    constexpr std::array usualUnits{"s",   "min", "h",  "m/s", "km/h", "mph", "Pa",     "kPa",  "bar",
                                    "psi", "°C",  "°F", "mm",  "inch", "rad", "degree", "l/min"};
    return std::ranges::any_of(std::array{1e3, 1e6, 1e9}, changesPrefix) || std::ranges::any_of(usualUnits, leadsTo);
}

} // namespace pinwatch::smalltalk::formula
