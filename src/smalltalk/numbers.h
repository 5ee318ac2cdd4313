// Arithmetic within the machine's budget. What needs no allocation is inline; the rest builds on core/arithmetic.h.

#pragma once

#include "core/doubles.h"
#include "smalltalk/machine.h"

#include <functional>

namespace pinwatch::smalltalk {

inline bool isSmallNumber(const Value &value)
{
    return value.isFloat() || value.isInteger();
}

inline double smallAsDouble(const Value &value)
{
    return value.isFloat() ? value.floating() : double(value.integer());
}

inline bool isNotANumber(const Value &value)
{
    return value.isFloat() && std::isnan(value.floating());
}

/// An operator on floats and 64-bit integers. It answers `otherwise()` where that is not enough.
template <class Work> struct QuickArithmetic {
    [[gnu::always_inline]] static Value apply(const Value &left, const Value &right, const auto &otherwise)
    {
        if (left.isInteger() && right.isInteger()) {
            if (std::int64_t result = 0; fits(left.integer(), right.integer(), result))
                return result;
        } else if (isSmallNumber(left) && isSmallNumber(right)) [[likely]] {
            if (!std::is_same_v<Work, std::divides<>> || smallAsDouble(right) != 0)
                return Work()(smallAsDouble(left), smallAsDouble(right));
        }
        return otherwise();
    }

    /// NaN where apply() would not answer by itself.
    static double onFloats(double left, double right)
    {
        return std::is_same_v<Work, std::divides<>> && right == 0 ? std::nan("") : Work()(left, right);
    }

    static bool fits(std::int64_t left, std::int64_t right, std::int64_t &result)
    {
        if constexpr (std::is_same_v<Work, std::plus<>>)
            return !__builtin_add_overflow(left, right, &result);
        if constexpr (std::is_same_v<Work, std::minus<>>)
            return !__builtin_sub_overflow(left, right, &result);
        if constexpr (std::is_same_v<Work, std::multiplies<>>)
            return !__builtin_mul_overflow(left, right, &result);
        result = right > 0 ? left / right : 0;
        return right > 0 && left % right == 0;
    }
};
using QuickSum = QuickArithmetic<std::plus<>>;
using QuickDifference = QuickArithmetic<std::minus<>>;
using QuickProduct = QuickArithmetic<std::multiplies<>>;
using QuickQuotient = QuickArithmetic<std::divides<>>;

template <class Work> struct QuickRelation {
    [[gnu::always_inline]] static Value apply(const Value &left, const Value &right, const auto &otherwise)
    {
        if (left.isInteger() && right.isInteger())
            return Work()(left.integer(), right.integer());
        if (fitsDouble(left) && fitsDouble(right)) [[likely]]
            return Work()(smallAsDouble(left), smallAsDouble(right));
        return otherwise();
    }

    static bool onFloats(double left, double right) { return Work()(left, right); }
};

// These work on vectors too, item by item, and throw for what is no number.
using Arithmetic = Value (*)(Machine &, const Value &, const Value &);
Value plus(Machine &machine, const Value &left, const Value &right);
Value minus(Machine &machine, const Value &left, const Value &right);
Value times(Machine &machine, const Value &left, const Value &right);
Value quotient(Machine &machine, const Value &left, const Value &right);
Value floorQuotient(Machine &machine, const Value &left, const Value &right);
Value floorRemainder(Machine &machine, const Value &left, const Value &right);
Value truncatedQuotient(Machine &machine, const Value &left, const Value &right);
Value truncatedRemainder(Machine &machine, const Value &left, const Value &right);
Value power(Machine &machine, const Value &base, const Value &exponent);

/// Applies `work` to the items of one or two vectors. Throws if neither operand is one.
Value itemByItem(Machine &machine, const Value &left, const Value &right, Arithmetic work);

enum class Rounding { Down, Up, Nearest, TowardZero };
/// An integer of any size. Throws for NaN and the infinities.
Value toWhole(Machine &machine, const Value &number, Rounding rounding);

bool isWhole(const Value &value);
/// -1, 0 or 1; 0 for NaN.
int signOf(const Value &number);
Value absolute(Machine &machine, const Value &number);
Value negated(Machine &machine, const Value &number);
Value squareRoot(Machine &machine, const Value &number);

/// The size of a fraction or large integer; 0 for any other value.
std::int64_t bitsOf(const Value &value);
/// Pays for making an exact number of about this size, and throws if that is beyond the limit.
void spendOnNumber(Machine &machine, double bits);
/// Pays for the time that multiplying or dividing these takes.
void spendOnProduct(Machine &machine, const Value &left, const Value &right, int repeats = 1);

} // namespace pinwatch::smalltalk
