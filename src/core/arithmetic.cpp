#include "core/arithmetic.h"

#include "core/error.h"
#include "core/rational.h"
#include "core/value_text.h"

namespace pinwatch::detail {
namespace {

template <class Number> Number apply(Operation operation, const Number &left, const Number &right)
{
    switch (operation) {
    case Operation::Add: return left + right;
    case Operation::Subtract: return left - right;
    case Operation::Multiply: return left * right;
    case Operation::Divide: break;
    }
    if (right == 0)
        throw Error("division by zero");
    return left / right;
}

Value calculateExactly(Operation operation, const mpq_class &left, const mpq_class &right)
{
    // GMP aborts when memory runs out, and one operation on such numbers cannot be interrupted.
    constexpr std::size_t mostBits = std::size_t(1) << 26;
    const auto bits = [](const mpq_class &number) {
        return mpz_sizeinbase(number.get_num_mpz_t(), 2) + mpz_sizeinbase(number.get_den_mpz_t(), 2);
    };
    if (bits(left) + bits(right) > mostBits)
        throw Error("the result would be a number of more than %1 bits", mostBits);
    return exactValue(apply(operation, left, right));
}

} // namespace

Value elementByElement(const Value &left, const Value &right, const Calculation &calculation)
{
    if (!left.isArray() && !right.isArray())
        throw Error("%1 is not a number", briefText(left.isNumber() ? right : left));
    if (left.isArray() && right.isArray() && left.array().size() != right.array().size())
        throw Error("the arrays differ in size: %1 and %2", left.array().size(), right.array().size());
    const std::size_t size = (left.isArray() ? left : right).array().size();
    Array results;
    results.reserve(size);
    for (std::size_t i = 0; i < size; ++i)
        results.push_back(
            calculation(left.isArray() ? left.array()[i] : left, right.isArray() ? right.array()[i] : right));
    return results;
}

Value calculate(Operation operation, const Value &left, const Value &right)
{
    if (left.isNumber() && right.isNumber()) {
        if (left.isFloat() || right.isFloat())
            return apply(operation, left.toDouble(), right.toDouble());
        return calculateExactly(operation, toRational(left), toRational(right));
    }
    return elementByElement(left, right, [=](const Value &a, const Value &b) { return calculate(operation, a, b); });
}

} // namespace pinwatch::detail
