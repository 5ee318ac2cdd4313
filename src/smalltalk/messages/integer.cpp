// Recordings often hold status words as floats, so a float with nothing after the point counts as an integer here.

#include "core/rational.h"
#include "core/tr.h"
#include "smalltalk/messages.h"
#include "smalltalk/numbers.h"
#include "smalltalk/printing.h"

namespace pinwatch::smalltalk {
namespace {

Value wholeValue(const Call &call, const Value &value)
{
    if (isWhole(value))
        return value;
    if (!value.isFloat() || value.floating() != std::trunc(value.floating()))
        call.refuse("an integer", value);
    return toWhole(call.machine, value, Rounding::Down);
}

mpz_class bigWhole(const Call &call, const Value &value)
{
    spendOnNumber(call.machine, double(bitsOf(value)));
    return toRational(wholeValue(call, value)).get_num();
}

template <class Work> Value bitwise(const Call &call, Work work)
{
    const Value left = wholeValue(call, call.self);
    const Value right = wholeValue(call, call[0]);
    if (left.isInteger() && right.isInteger())
        return work(left.integer(), right.integer());
    return exactValue(mpz_class(work(bigWhole(call, left), bigWhole(call, right))));
}

Value shifted(const Call &call, std::int64_t places)
{
    const Value whole = wholeValue(call, call.self);
    if (whole.isInteger() && (places <= 0 || whole.integer() == 0))
        return whole.integer() >> std::clamp<std::int64_t>(-places, 0, 63);
    if (places <= 0)
        return exactValue(mpz_class(bigWhole(call, whole) >> mp_bitcnt_t(-places)));
    if (places < 63)
        return times(call.machine, whole, std::int64_t(1) << places);
    spendOnNumber(call.machine, double(bitsOf(whole)) + double(places));
    return exactValue(mpz_class(bigWhole(call, whole) << mp_bitcnt_t(places)));
}

Value bitAt(const Call &call)
{
    if (call.integer(0) < 1)
        call.refuse("a position from 1", call[0]);
    return floorRemainder(call.machine, shifted(call, 1 - call.integer(0)), 2);
}

Value commonOf(const Call &call, void (*work)(mpz_ptr, mpz_srcptr, mpz_srcptr))
{
    spendOnProduct(call.machine, call.self, call[0], 30);
    mpz_class result;
    work(result.get_mpz_t(), bigWhole(call, call.self).get_mpz_t(), bigWhole(call, call[0]).get_mpz_t());
    spendOnNumber(call.machine, double(mpz_sizeinbase(result.get_mpz_t(), 2)));
    return exactValue(result);
}

Value factorialOf(const Call &call)
{
    const double count = wholeValue(call, call.self).toDouble();
    if (count < 0)
        call.refuse("an integer from 0", call.self);
    const double bits = count * std::log2(count + 1);
    spendOnNumber(call.machine, bits);
    call.machine.spend(std::int64_t(bits));
    return exactValue(mpz_class(mpz_class::factorial(long(count))));
}

Value partOfFraction(const Call &call, bool numerator)
{
    if (call.self.isFloat())
        call.refuse("an integer or a fraction", call.self);
    spendOnNumber(call.machine, double(bitsOf(call.self)));
    const mpq_class number = toRational(call.self);
    return exactValue(numerator ? number.get_num() : number.get_den());
}

Value inBase(const Call &call, std::int64_t base)
{
    if (base < 2 || base > 36)
        call.refuse("a base from 2 to 36", base);
    if (base == 10)
        return makeString(call.machine, printed(call.machine, call.self));
    return makeString(
        call.machine,
        printedInBase(call.machine, call.self.isFloat() ? wholeValue(call, call.self) : call.self, int(base)));
}

Value withDecimals(const Call &call)
{
    const std::int64_t decimals = call.integer(0);
    if (decimals < 0)
        call.refuse("an integer from 0", call[0]);
    if (call.self.isNonFinite())
        return makeString(call.machine, printed(call.machine, call.self));
    const Value scaled =
        toWhole(call.machine, times(call.machine, exactValue(toRational(call.self)), power(call.machine, 10, decimals)),
                Rounding::Nearest);
    QString digits = printed(call.machine, absolute(call.machine, scaled)).rightJustified(decimals + 1, '0');
    if (decimals > 0)
        digits.insert(digits.size() - decimals, '.');
    return makeString(call.machine, signOf(scaled) < 0 ? '-' + digits : digits);
}

} // namespace

void addIntegerMessages(MessageTable &table)
{
    table.section(Tr::tr("Numbers"), typesOf(Type::Number));
    table.add("numerator", Tr::tr("The number above the line of a fraction"),
              [](const Call &call) { return partOfFraction(call, true); });
    table.add("denominator", Tr::tr("The number below the line of a fraction"),
              [](const Call &call) { return partOfFraction(call, false); });
    table.add("printShowingDecimalPlaces:", Tr::tr("It as text with so many decimals"), withDecimals);

    table.section(Tr::tr("Integers"), typesOf(Type::Number));
    table.add("gcd:", Tr::tr("The greatest common divisor"), [](const Call &call) { return commonOf(call, mpz_gcd); });
    table.add("lcm:", Tr::tr("The least common multiple"), [](const Call &call) { return commonOf(call, mpz_lcm); });
    table.add("factorial", Tr::tr("The product of the integers from 1 to it"), factorialOf);
    table.add("bitAnd: &", Tr::tr("The bits that are set in both"),
              [](const Call &call) { return bitwise(call, std::bit_and()); });
    table.add("bitOr: |", Tr::tr("The bits that are set in either"),
              [](const Call &call) { return bitwise(call, std::bit_or()); });
    table.add("bitXor:", Tr::tr("The bits that are set in exactly one"),
              [](const Call &call) { return bitwise(call, std::bit_xor()); });
    table.add("bitInvert", Tr::tr("It with every bit flipped"),
              [](const Call &call) { return minus(call.machine, -1, wholeValue(call, call.self)); });
    table.add("bitShift: <<", Tr::tr("It shifted left by so many bits; right, if negative"),
              [](const Call &call) { return shifted(call, call.integer(0)); });
    table.add(">>", Tr::tr("It shifted right by so many bits"),
              [](const Call &call) { return shifted(call, -call.integer(0)); });
    table.add("bitAt:", Tr::tr("The bit at this position, 0 or 1; the lowest is at 1"), bitAt);
    table.add("printString: radix:", Tr::tr("Its digits in this base"),
              [](const Call &call) { return inBase(call, call.integer(0)); });
    table.add("printStringHex", Tr::tr("Its digits in base 16"), [](const Call &call) { return inBase(call, 16); });
    table.add("timesRepeat:", Tr::tr("Runs the block so many times"), [](const Call &call) {
        const double count = wholeValue(call, call.self).toDouble();
        for (std::int64_t done = 0; double(done) < count; ++done) {
            call.machine.spend(1);
            call.run(0);
        }
        return call.self;
    });
    table.add("asCharacter", Tr::tr("The character with this code point"),
              [](const Call &call) { return characterWithCode(call, wholeValue(call, call.self)); });
}

} // namespace pinwatch::smalltalk
