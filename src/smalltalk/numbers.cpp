#include "smalltalk/numbers.h"

#include "core/arithmetic.h"
#include "core/error.h"
#include "core/rational.h"
#include "smalltalk/collections.h"
#include "smalltalk/printing.h"
#include "smalltalk/stated_limits.h"

namespace pinwatch::smalltalk {
namespace {

/// A greatest common divisor, which every fraction needs, takes about this many multiplications.
constexpr int reducing = 30;

bool areNumbers(const Value &left, const Value &right)
{
    return left.isNumber() && right.isNumber();
}

template <class Quick, Value (*exactly)(const Value &, const Value &)>
Value calculated(Machine &machine, const Value &left, const Value &right)
{
    return Quick::apply(left, right, [&] {
        if (!areNumbers(left, right))
            return itemByItem(machine, left, right, calculated<Quick, exactly>);
        const bool staysWhole = isWhole(left) && isWhole(right) && !std::is_same_v<Quick, QuickQuotient>;
        spendOnProduct(machine, left, right, staysWhole ? 1 : reducing);
        Value result = exactly(left, right);
        if (result.isRational())
            spendOnNumber(machine, double(bitsOf(result)));
        return result;
    });
}

/// Whether the processor can divide these.
bool areSmallIntegers(const Value &left, const Value &right)
{
    return left.isInteger() && right.isInteger() && right.integer() != 0 && right.integer() != -1;
}

Value roundedQuotient(Machine &machine, const Value &left, const Value &right, Rounding rounding)
{
    if (areSmallIntegers(left, right)) {
        const std::int64_t rest = left.integer() % right.integer();
        const bool roundedUp = rest != 0 && (rest < 0) != (right.integer() < 0);
        return left.integer() / right.integer() - int(roundedUp && rounding == Rounding::Down);
    }
    if (!areNumbers(left, right))
        return itemByItem(machine, left, right, rounding == Rounding::Down ? floorQuotient : truncatedQuotient);
    return toWhole(machine, quotient(machine, left, right), rounding);
}

Value roundedExactly(Machine &machine, const mpq_class &number, Rounding rounding)
{
    const mpq_class shifted = rounding == Rounding::Nearest ? number + mpq_class(sgn(number)) / 2 : number;
    const auto divide = rounding == Rounding::Down ? mpz_fdiv_q : rounding == Rounding::Up ? mpz_cdiv_q : mpz_tdiv_q;
    mpz_class whole;
    divide(whole.get_mpz_t(), shifted.get_num_mpz_t(), shifted.get_den_mpz_t());
    spendOnNumber(machine, double(mpz_sizeinbase(whole.get_mpz_t(), 2)));
    return exactValue(whole);
}

Value exactPower(Machine &machine, const Value &base, const Value &exponent)
{
    const mpq_class number = toRational(base);
    if (number == 0 || abs(number) == 1) {
        const bool isOdd = mpz_odd_p(toRational(exponent).get_num_mpz_t()) != 0;
        return signOf(exponent) == 0 ? Value(1) : isOdd ? base : absolute(machine, base);
    }
    const auto logarithm = [](const mpz_class &whole) {
        long twos = 0;
        return std::log2(std::abs(mpz_get_d_2exp(&twos, whole.get_mpz_t()))) + double(twos);
    };
    const double bits = (logarithm(number.get_num()) + logarithm(number.get_den())) * std::abs(exponent.toDouble());
    spendOnNumber(machine, bits);
    machine.spend(std::int64_t(bits));
    mpq_class result;
    mpz_pow_ui(result.get_num_mpz_t(), number.get_num_mpz_t(), std::abs(exponent.integer()));
    mpz_pow_ui(result.get_den_mpz_t(), number.get_den_mpz_t(), std::abs(exponent.integer()));
    return exactValue(signOf(exponent) < 0 ? mpq_class(1 / result) : result);
}

} // namespace

Value plus(Machine &machine, const Value &left, const Value &right)
{
    return calculated<QuickSum, add>(machine, left, right);
}

Value minus(Machine &machine, const Value &left, const Value &right)
{
    return calculated<QuickDifference, subtract>(machine, left, right);
}

Value times(Machine &machine, const Value &left, const Value &right)
{
    return calculated<QuickProduct, multiply>(machine, left, right);
}

Value quotient(Machine &machine, const Value &left, const Value &right)
{
    return calculated<QuickQuotient, divide>(machine, left, right);
}

Value floorQuotient(Machine &machine, const Value &left, const Value &right)
{
    return roundedQuotient(machine, left, right, Rounding::Down);
}

Value truncatedQuotient(Machine &machine, const Value &left, const Value &right)
{
    return roundedQuotient(machine, left, right, Rounding::TowardZero);
}

Value floorRemainder(Machine &machine, const Value &left, const Value &right)
{
    return minus(machine, left, times(machine, floorQuotient(machine, left, right), right));
}

Value truncatedRemainder(Machine &machine, const Value &left, const Value &right)
{
    return minus(machine, left, times(machine, truncatedQuotient(machine, left, right), right));
}

Value power(Machine &machine, const Value &base, const Value &exponent)
{
    if (!areNumbers(base, exponent))
        return itemByItem(machine, base, exponent, power);
    if (signOf(base) == 0 && !isNotANumber(base) && signOf(exponent) < 0)
        throw Error("division by zero");
    spendOnProduct(machine, base, exponent);
    if (!base.isFloat() && isWhole(exponent))
        return exactPower(machine, base, exponent);
    const double by = exponent.toDouble();
    if (signOf(base) < 0 && std::isfinite(by) && by != std::trunc(by))
        throw Error("%1 is negative, and cannot be raised to %2", brief(machine, base), brief(machine, exponent));
    // C makes 1 of NaN to the power of 0, which would let a bad value pass.
    return isNotANumber(base) ? base : std::isnan(by) ? exponent : Value(std::pow(base.toDouble(), by));
}

Value itemByItem(Machine &machine, const Value &left, const Value &right, Arithmetic work)
{
    const bool leftIsVector = isAmong(left, vectorTypes);
    if (!leftIsVector && !isAmong(right, vectorTypes))
        throw Error("%1 is not a number", brief(machine, left.isNumber() ? right : left));
    const Value &vector = leftIsVector ? left : right;
    const Type type = typeOf(vector) == Type::OrderedCollection ? Type::OrderedCollection : Type::Array;
    if (!leftIsVector || !isAmong(right, vectorTypes))
        return collect(machine, vector, type, [&](const Value &item) {
            return leftIsVector ? work(machine, item, right) : work(machine, left, item);
        });
    const Items others(machine, right);
    if (const std::int64_t size = Items(machine, left).size(); size != others.size())
        throw Error("the arrays differ in size: %1 and %2", size, others.size());
    std::int64_t index = 0;
    return collect(machine, left, type, [&](const Value &item) { return work(machine, item, others[index++]); });
}

Value toWhole(Machine &machine, const Value &number, Rounding rounding)
{
    if (isWhole(number))
        return number;
    if (number.isNonFinite())
        throw Error("%1 cannot be made an integer", brief(machine, number));
    if (!number.isFloat() || std::abs(number.floating()) >= 0x1p62) {
        spendOnProduct(machine, number, number);
        return roundedExactly(machine, toRational(number), rounding);
    }
    switch (rounding) {
    case Rounding::Down: return std::int64_t(std::floor(number.floating()));
    case Rounding::Up: return std::int64_t(std::ceil(number.floating()));
    case Rounding::Nearest: return std::llround(number.floating());
    case Rounding::TowardZero: break;
    }
    return std::int64_t(number.floating());
}

bool isWhole(const Value &value)
{
    return value.isInteger() || (value.isRational() && rationalOf(value).get_den() == 1);
}

int signOf(const Value &number)
{
    return number.isRational() ? sgn(rationalOf(number)) : int(number.toDouble() > 0) - int(number.toDouble() < 0);
}

Value absolute(Machine &machine, const Value &number)
{
    if (number.isFloat())
        return std::abs(number.floating());
    return signOf(number) < 0 ? negated(machine, number) : number;
}

Value negated(Machine &machine, const Value &number)
{
    return number.isFloat() ? Value(-number.floating()) : minus(machine, 0, number);
}

Value squareRoot(Machine &machine, const Value &number)
{
    if (signOf(number) < 0)
        throw Error("%1 is negative, and has no square root", brief(machine, number));
    if (number.isFloat())
        return std::sqrt(number.floating());
    if (fitsDouble(number)) {
        const std::int64_t whole = std::llround(std::sqrt(number.toDouble()));
        return whole * whole == number.integer() ? Value(whole) : Value(std::sqrt(number.toDouble()));
    }
    spendOnProduct(machine, number, number, 2);
    const mpq_class exact = toRational(number);
    const mpq_class root(sqrt(exact.get_num()), sqrt(exact.get_den()));
    if (mpz_perfect_square_p(exact.get_num_mpz_t()) != 0 && mpz_perfect_square_p(exact.get_den_mpz_t()) != 0)
        return exactValue(root);
    const double nearest = number.toDouble();
    return std::isinf(nearest) ? root.get_d() : std::sqrt(nearest);
}

std::int64_t bitsOf(const Value &value)
{
    if (!value.isRational())
        return 0;
    const mpq_class &number = rationalOf(value);
    return std::int64_t(mpz_sizeinbase(number.get_num_mpz_t(), 2) + mpz_sizeinbase(number.get_den_mpz_t(), 2));
}

void spendOnNumber(Machine &machine, double bits)
{
    if (bits > limits::numberBits)
        throw Error("the result would be a number beyond the limit of %1 bits", limits::numberBits);
    machine.allocate(112 + std::int64_t(bits) / 8);
}

void spendOnProduct(Machine &machine, const Value &left, const Value &right, int repeats)
{
    if (left.isFloat() && right.isFloat())
        return;
    const std::int64_t larger = std::max(bitsOf(left), bitsOf(right)) / 64;
    const std::int64_t smaller = std::min(bitsOf(left), bitsOf(right)) / 64;
    machine.spend(20 + larger + larger * std::min<std::int64_t>(smaller / 8, 64) * repeats);
}

} // namespace pinwatch::smalltalk
