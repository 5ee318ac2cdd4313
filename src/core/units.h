// Units of measurement, as recordings state them and as engineers type them. UDUNITS-2 does the arithmetic.
//
// A unit is its spelling. A difference of temperatures, which converts without an offset, has a leading Δ.

#pragma once

#include "core/value.h"

#include <optional>

namespace pinwatch {

/// A number that was written with a unit: "4.75 V", "200ms".
struct Quantity {
    Value number;
    QString unit;
};

/// Nothing unless the value is such a text. The unit need not be a known one.
std::optional<Quantity> quantityIn(const Value &value);

/// An overload must not pass for a large reading: 9.91E37 becomes NaN, and other sizes from 9.9E37 to 1E38 infinite.
Value withOverloadCodes(const Value &number);

/// How numbers in one unit become numbers in another.
struct Conversion {
    enum class Fit {
        Fits,
        OtherKind, ///< Volts against bar, Hz against s, rad/s against rpm
        Unsure,    ///< The spellings differ, and one is unknown or has several meanings
    };

    Fit fit = Fit::Fits;
    double factor = 1;
    double offset = 0;

    bool fits() const { return fit == Fit::Fits; }
    bool changesNumbers() const { return factor != 1 || offset != 0; }
    /// Converts a number, or the numbers of an array, so that 5.25 V is exactly 5250 mV. Other values stay.
    Value operator()(const Value &value) const;
};

/// Any thread may call these. UDUNITS is only loaded once two different spellings meet.
Conversion conversionBetween(const QString &from, const QString &to);
bool isKnownUnit(const QString &unit);

bool isTemperatureUnit(const QString &unit);
/// The unit of the difference of two values in `unit`.
QString differenceUnit(const QString &unit);
/// The reverse: °C for Δ°C.
QString levelUnit(const QString &unit);

/// Why a conversion does not fit: "V and bar are units of different kinds".
QString misfitText(const QString &from, const QString &to);

} // namespace pinwatch
