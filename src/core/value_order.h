// How checks compare: numbers by their exact worth, text by code point, arrays element by element.

#pragma once

#include "core/value.h"

#include <compare>
#include <limits>

namespace pinwatch {

namespace detail {
std::partial_ordering compareMixed(const Value &left, const Value &right);
} // namespace detail

/// Orders two numbers or two texts. NaN, and any other pair, is unordered: every relation on the result is false.
inline std::partial_ordering compare(const Value &left, const Value &right)
{
    if (left.isFloat() && right.isFloat())
        return left.floating() <=> right.floating();
    if (left.isInteger() && right.isInteger())
        return left.integer() <=> right.integer();
    return detail::compareMixed(left, right);
}

/// Whether both are numbers or both are texts.
inline bool areComparable(const Value &left, const Value &right)
{
    return (left.isNumber() && right.isNumber()) || (left.isText() && right.isText());
}

/// 1 equals 1.0, NaN equals nothing, and values of different kinds are unequal.
bool equal(const Value &left, const Value &right);

/// Whether the value is, or holds at any depth, NaN or an infinity.
bool holdsNonFinite(const Value &value);

/// For hash tables that agree with equal().
struct ValueHash {
    std::size_t operator()(const Value &value) const;
};
struct ValueEqual {
    bool operator()(const Value &left, const Value &right) const { return equal(left, right); }
};

/// What rounding may have added to arithmetic on these operands: a few units in their last place.
inline double roundingSlack(double first, double second = 0)
{
    return 4 * std::numeric_limits<double>::epsilon() * std::max(std::abs(first), std::abs(second));
}

} // namespace pinwatch
