// Arithmetic as blocks and expressions share it: integers never overflow, and a float makes the result a float.
// Each function throws an Error for what is no number, and works on arrays element by element.

#pragma once

#include "core/value.h"

#include <functional>

namespace pinwatch {

namespace detail {
enum class Operation { Add, Subtract, Multiply, Divide };
Value calculate(Operation operation, const Value &left, const Value &right);
using Calculation = std::function<Value(const Value &, const Value &)>;
/// For operands that are not both numbers. Throws unless one is an array.
Value elementByElement(const Value &left, const Value &right, const Calculation &calculation);
} // namespace detail

inline Value add(const Value &left, const Value &right)
{
    if (left.isFloat() && right.isFloat())
        return left.floating() + right.floating();
    std::int64_t sum = 0;
    if (left.isInteger() && right.isInteger() && !__builtin_add_overflow(left.integer(), right.integer(), &sum))
        return sum;
    return detail::calculate(detail::Operation::Add, left, right);
}

inline Value subtract(const Value &left, const Value &right)
{
    if (left.isFloat() && right.isFloat())
        return left.floating() - right.floating();
    std::int64_t rest = 0;
    if (left.isInteger() && right.isInteger() && !__builtin_sub_overflow(left.integer(), right.integer(), &rest))
        return rest;
    return detail::calculate(detail::Operation::Subtract, left, right);
}

inline Value multiply(const Value &left, const Value &right)
{
    if (left.isFloat() && right.isFloat())
        return left.floating() * right.floating();
    std::int64_t product = 0;
    if (left.isInteger() && right.isInteger() && !__builtin_mul_overflow(left.integer(), right.integer(), &product))
        return product;
    return detail::calculate(detail::Operation::Multiply, left, right);
}

/// Exact operands give an exact fraction. Dividing by zero throws, for floats too.
inline Value divide(const Value &left, const Value &right)
{
    if (left.isFloat() && right.isFloat() && right.floating() != 0)
        return left.floating() / right.floating();
    return detail::calculate(detail::Operation::Divide, left, right);
}

} // namespace pinwatch
