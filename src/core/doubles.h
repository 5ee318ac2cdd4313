// Small questions about doubles that several layers ask.

#pragma once

#include "core/value.h"

namespace pinwatch {

/// Up to this size, every integer is a float too.
constexpr std::int64_t largestWholeInDouble = std::int64_t(1) << 53;

/// Whether it is a float, or an integer up to that size.
inline bool fitsDouble(const Value &value)
{
    return value.isFloat() ||
           (value.isInteger() && value.integer() >= -largestWholeInDouble && value.integer() <= largestWholeInDouble);
}

/// The number that so many significant decimal digits spell: 0.3, not 0.30000000000000004.
inline double roundedToDigits(double number, int digits)
{
    return QString::number(number, 'g', digits).toDouble();
}

} // namespace pinwatch
