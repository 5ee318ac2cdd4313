#include "core/error.h"
#include "core/tr.h"
#include "smalltalk/comparing.h"
#include "smalltalk/messages.h"
#include "smalltalk/numbers.h"

#include <numbers>

namespace pinwatch::smalltalk {
namespace {

/// Applies `work` to a number, or to each number of a vector.
template <class Work> Value eachNumber(const Call &call, const Value &value, const Work &work)
{
    if (value.isNumber()) [[likely]]
        return work(value);
    if (!isAmong(value, vectorTypes))
        call.refuse("a number", value);
    return collect(call.machine, value,
                   typeOf(value) == Type::OrderedCollection ? Type::OrderedCollection : Type::Array,
                   [&](const Value &item) { return eachNumber(call, item, work); });
}

Value mapped(const Call &call, Value (*work)(Machine &, const Value &))
{
    return eachNumber(call, call.self, [&](const Value &number) { return work(call.machine, number); });
}

double floatOf(Machine &machine, const Value &number)
{
    if (number.isRational())
        spendOnProduct(machine, number, number, 30);
    return number.toDouble();
}

Value mappedFloats(const Call &call, double (*work)(double))
{
    return eachNumber(call, call.self, [&](const Value &number) { return work(floatOf(call.machine, number)); });
}

Value mappedToWhole(const Call &call, Rounding rounding)
{
    return eachNumber(call, call.self, [&](const Value &number) { return toWhole(call.machine, number, rounding); });
}

Value toMultiple(const Call &call, const Value &step, Rounding rounding)
{
    return eachNumber(call, call.self, [&](const Value &number) {
        return times(call.machine, toWhole(call.machine, quotient(call.machine, number, step), rounding), step);
    });
}

Value toDecimals(const Call &call)
{
    const Value scale = power(call.machine, 10, call.integer(0));
    return eachNumber(call, call.self, [&](const Value &number) {
        const Value exact =
            quotient(call.machine, toWhole(call.machine, times(call.machine, number, scale), Rounding::Nearest), scale);
        return number.isFloat() ? Value(exact.toDouble()) : exact;
    });
}

double withinUnit(double number)
{
    if (std::abs(number) > 1)
        throw Error("%1 is not between -1 and 1", number);
    return number;
}

/// Relative to the larger of the two, but absolute if one is zero or a `precision` is given.
bool areClose(const Call &call, const Value &left, const Value &right)
{
    if (!left.isNumber() || !right.isNumber()) {
        const bool leftIsVector = isAmong(left, vectorTypes);
        const bool rightIsVector = isAmong(right, vectorTypes);
        if (!leftIsVector && !rightIsVector)
            call.refuse("a number", left.isNumber() ? right : left);
        const Items items(call.machine, leftIsVector ? left : right);
        const Items others(call.machine, rightIsVector ? right : left);
        bool close = items.size() == others.size();
        for (std::int64_t i = 0; close && i < items.size(); ++i)
            close = areClose(call, leftIsVector ? items[i] : left, rightIsVector ? others[i] : right);
        return close;
    }
    if (areEqual(call.machine, left, right))
        return true;
    const Value distance = absolute(call.machine, minus(call.machine, left, right));
    if (call.arguments.size() > 1)
        return std::is_lteq(order(call.machine, distance, call.number(1)));
    const Value scale = signOf(left) == 0 || signOf(right) == 0
                            ? Value(1)
                            : extreme(call.machine, absolute(call.machine, left), absolute(call.machine, right), true);
    return quotient(call.machine, distance, scale).toDouble() < 1e-4;
}

Value intervalOf(const Call &call, bool hasStep)
{
    return makeInterval(call.machine, call.self, call.number(0), hasStep ? call.number(1) : Value(1));
}

Value countUp(const Call &call, const Value &step)
{
    if (signOf(step) == 0)
        throw Error("the step must not be zero");
    const Value &limit = call.number(0);
    const auto goesOn = signOf(step) > 0 ? std::is_lteq : std::is_gteq;
    for (Value each = call.self; goesOn(order(call.machine, each, limit)); each = plus(call.machine, each, step))
        call.run(int(call.arguments.size()) - 1, each);
    return call.self;
}

void addArithmetic(MessageTable &table)
{
    table.add("+", Tr::tr("The sum"), [](const Call &call) { return plus(call.machine, call.self, call[0]); });
    table.add("-", Tr::tr("The difference"), [](const Call &call) { return minus(call.machine, call.self, call[0]); });
    table.add("*", Tr::tr("The product"), [](const Call &call) { return times(call.machine, call.self, call[0]); });
    table.add("/", Tr::tr("The quotient; of integers, an exact fraction"),
              [](const Call &call) { return quotient(call.machine, call.self, call[0]); });
    table.add("//", Tr::tr("The quotient, rounded down"),
              [](const Call &call) { return floorQuotient(call.machine, call.self, call[0]); });
    table.add("\\\\ %", Tr::tr("The remainder of //, with the sign of the divisor"),
              [](const Call &call) { return floorRemainder(call.machine, call.self, call[0]); });
    table.add("quo:", Tr::tr("The quotient, rounded toward zero"),
              [](const Call &call) { return truncatedQuotient(call.machine, call.self, call[0]); });
    table.add("rem:", Tr::tr("The remainder of quo:, with the sign of the receiver"),
              [](const Call &call) { return truncatedRemainder(call.machine, call.self, call[0]); });
    table.add("raisedTo: **", Tr::tr("It to this power"),
              [](const Call &call) { return power(call.machine, call.self, call[0]); });
    table.add("abs", Tr::tr("It without its sign"), [](const Call &call) {
        return call.self.isFloat() ? Value(std::abs(call.self.floating())) : mapped(call, absolute);
    });
    table.add("negated", Tr::tr("It with the other sign"), [](const Call &call) { return mapped(call, negated); });
    table.add("sign", Tr::tr("-1, 0 or 1"), [](const Call &call) {
        return mapped(call, [](Machine &, const Value &x) { return isNotANumber(x) ? x : Value(signOf(x)); });
    });
    table.add("reciprocal", Tr::tr("1 divided by it"),
              [](const Call &call) { return quotient(call.machine, 1, call.self); });
    table.add("squared", Tr::tr("It times itself"),
              [](const Call &call) { return times(call.machine, call.self, call.self); });
    table.add("sqrt", Tr::tr("The square root"), [](const Call &call) { return mapped(call, squareRoot); });
    table.add("closeTo:", Tr::tr("Whether they differ by less than 0.01% (from zero, by less than 0.0001)"),
              [](const Call &call) { return areClose(call, call.self, call[0]); });
    table.add("closeTo:precision:", Tr::tr("Whether they differ by at most this much"),
              [](const Call &call) { return areClose(call, call.self, call[0]); });
}

void addFunctions(MessageTable &table)
{
    table.add("ln", Tr::tr("The natural logarithm"), [](const Call &call) { return mappedFloats(call, ::log); });
    table.add("log", Tr::tr("The logarithm to base 10"), [](const Call &call) { return mappedFloats(call, ::log10); });
    table.add("log:", Tr::tr("The logarithm to this base"), [](const Call &call) {
        return quotient(call.machine, mappedFloats(call, ::log), std::log(floatOf(call.machine, call.number(0))));
    });
    table.add("exp", Tr::tr("e to this power"), [](const Call &call) { return mappedFloats(call, ::exp); });
    table.add("sin", Tr::tr("The sine of an angle in radians"),
              [](const Call &call) { return mappedFloats(call, ::sin); });
    table.add("cos", Tr::tr("The cosine of an angle in radians"),
              [](const Call &call) { return mappedFloats(call, ::cos); });
    table.add("tan", Tr::tr("The tangent of an angle in radians"),
              [](const Call &call) { return mappedFloats(call, ::tan); });
    table.add("arcSin", Tr::tr("The angle with this sine"),
              [](const Call &call) { return mappedFloats(call, [](double x) { return std::asin(withinUnit(x)); }); });
    table.add("arcCos", Tr::tr("The angle with this cosine"),
              [](const Call &call) { return mappedFloats(call, [](double x) { return std::acos(withinUnit(x)); }); });
    table.add("arcTan", Tr::tr("The angle with this tangent"),
              [](const Call &call) { return mappedFloats(call, ::atan); });
    table.add("degreesToRadians", Tr::tr("The angle in radians"),
              [](const Call &call) { return times(call.machine, call.self, std::numbers::pi / 180); });
    table.add("radiansToDegrees", Tr::tr("The angle in degrees"),
              [](const Call &call) { return quotient(call.machine, call.self, std::numbers::pi / 180); });
}

void addRounding(MessageTable &table)
{
    table.add("floor", Tr::tr("The integer at or below it"),
              [](const Call &call) { return mappedToWhole(call, Rounding::Down); });
    table.add("ceiling", Tr::tr("The integer at or above it"),
              [](const Call &call) { return mappedToWhole(call, Rounding::Up); });
    table.add("rounded", Tr::tr("The nearest integer; halves go away from zero"),
              [](const Call &call) { return mappedToWhole(call, Rounding::Nearest); });
    table.add("truncated asInteger", Tr::tr("The integer toward zero"),
              [](const Call &call) { return mappedToWhole(call, Rounding::TowardZero); });
    table.add("roundTo:", Tr::tr("The nearest multiple of this step"),
              [](const Call &call) { return toMultiple(call, call.number(0), Rounding::Nearest); });
    table.add("truncateTo:", Tr::tr("The multiple of this step toward zero"),
              [](const Call &call) { return toMultiple(call, call.number(0), Rounding::TowardZero); });
    table.add("roundUpTo:", Tr::tr("The multiple of this step at or above it"),
              [](const Call &call) { return toMultiple(call, call.number(0), Rounding::Up); });
    table.add("roundDownTo:", Tr::tr("The multiple of this step at or below it"),
              [](const Call &call) { return toMultiple(call, call.number(0), Rounding::Down); });
    table.add("round:", Tr::tr("It rounded to so many decimals"), toDecimals);
    table.add("asFloat", Tr::tr("The nearest float"),
              [](const Call &call) { return mappedFloats(call, [](double x) { return x; }); });
}

} // namespace

void addNumberMessages(MessageTable &table)
{
    table.section(Tr::tr("Numbers, and arrays item by item"), typesOf(Type::Number) | vectorTypes);
    addArithmetic(table);
    addFunctions(table);
    addRounding(table);

    table.section(Tr::tr("Numbers"), typesOf(Type::Number));
    table.add("isZero", Tr::tr("Whether it is zero"),
              [](const Call &call) { return std::is_eq(order(call.machine, call.self, 0)); });
    table.add("positive", Tr::tr("Whether it is zero or more"),
              [](const Call &call) { return std::is_gteq(order(call.machine, call.self, 0)); });
    table.add("strictlyPositive", Tr::tr("Whether it is more than zero"),
              [](const Call &call) { return signOf(call.self) > 0; });
    table.add("negative", Tr::tr("Whether it is less than zero"),
              [](const Call &call) { return signOf(call.self) < 0; });
    table.add("even", Tr::tr("Whether 2 divides it"),
              [](const Call &call) { return signOf(floorRemainder(call.machine, call.self, 2)) == 0; });
    table.add("odd", Tr::tr("Whether 2 does not divide it"),
              [](const Call &call) { return signOf(floorRemainder(call.machine, call.self, 2)) != 0; });
    table.add("isDivisibleBy:", Tr::tr("Whether this divides it"),
              [](const Call &call) { return signOf(floorRemainder(call.machine, call.self, call.number(0))) == 0; });
    table.add("isNaN", Tr::tr("Whether it is the float that is not a number"),
              [](const Call &call) { return isNotANumber(call.self); });
    table.add("isFinite", Tr::tr("Whether it is neither NaN nor infinite"),
              [](const Call &call) { return !call.self.isNonFinite(); });
    table.add("isInfinite", Tr::tr("Whether it is an infinity"),
              [](const Call &call) { return call.self.isNonFinite() && !isNotANumber(call.self); });
    table.add("fractionPart", Tr::tr("What truncated leaves out"),
              [](const Call &call) { return truncatedRemainder(call.machine, call.self, 1); });
    table.add("arcTan:", Tr::tr("The angle of the point with this y and that x"), [](const Call &call) {
        return std::atan2(floatOf(call.machine, call.self), floatOf(call.machine, call.number(0)));
    });
    table.add("asNumber", Tr::tr("Itself"), [](const Call &call) { return call.self; });
    table.add("to:", Tr::tr("The numbers from it up to this one"),
              [](const Call &call) { return intervalOf(call, false); });
    table.add("to:by:", Tr::tr("The numbers from it to this one, in these steps"),
              [](const Call &call) { return intervalOf(call, true); });
    table.add("to:do:", Tr::tr("Runs the block with each number from it up to this one"),
              [](const Call &call) { return countUp(call, 1); });
    table.add("to:by:do:", Tr::tr("Runs the block with each number, in these steps"),
              [](const Call &call) { return countUp(call, call.number(1)); });
}

} // namespace pinwatch::smalltalk
