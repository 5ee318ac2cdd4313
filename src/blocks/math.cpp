#include "blocks/families.h"
#include "blocks/strip_blocks.h"
#include "core/arithmetic.h"
#include "core/rational.h"
#include "core/value_order.h"

namespace pinwatch::blocks {
namespace {

/// Arithmetic on strips. `results` may be where `left` is.
template <class Work> std::size_t combine(const Strip &left, const Strip &right, StripResults &results)
{
    constexpr bool isDivision = std::same_as<Work, std::divides<>>;
    double *const out = results.numbers.data();
    const std::size_t count =
        isDivision ? std::find(right.numbers, right.numbers + right.size, 0.0) - right.numbers : right.size;
    results.hasWholes = left.isWhole && right.isWhole;
    if (!results.hasWholes) {
        std::transform(left.numbers, left.numbers + count, right.numbers, out, Work());
        return count;
    }
    for (std::size_t i = 0; i < count; ++i) {
        const bool isWhole = left.isWholeAt(i) && right.isWholeAt(i) &&
                             (!isDivision || std::int64_t(left.numbers[i]) % std::int64_t(right.numbers[i]) == 0);
        const double result = Work()(left.numbers[i], right.numbers[i]);
        if (isWhole && std::abs(result) >= double(largestWholeInDouble))
            return i;
        // There is no integer -0.
        out[i] = isWhole && result == 0 ? 0 : result;
        results.isWhole[i] = std::uint8_t(isWhole);
    }
    return count;
}

template <class Work> std::size_t combineInputs(std::span<const Strip> inputs, StripResults &results)
{
    return combine<Work>(inputs[0], inputs[1], results);
}

std::size_t scaleStrips(std::span<const Strip> inputs, StripResults &results)
{
    const std::size_t count = combine<std::multiplies<>>(inputs[0], inputs[1], results);
    const Strip products{count, nullptr, results.numbers.data(), results.hasWholes ? results.isWhole.data() : nullptr};
    return combine<std::plus<>>(products, inputs[2].part(0, count), results);
}

/// Writes the first input, or the second where `IsWorse` says so of the two.
template <class IsWorse> std::size_t chooseInStrips(std::span<const Strip> inputs, StripResults &results)
{
    results.hasWholes = inputs[0].isWhole || inputs[1].isWhole;
    for (std::size_t i = 0; i < inputs[0].size; ++i) {
        if (!std::isfinite(inputs[0].numbers[i]) || !std::isfinite(inputs[1].numbers[i]))
            return i;
        const Strip &chosen = inputs[IsWorse()(inputs[0].numbers[i], inputs[1].numbers[i]) ? 1 : 0];
        results.numbers[i] = chosen.numbers[i];
        results.isWhole[i] = std::uint8_t(chosen.isWholeAt(i));
    }
    return inputs[0].size;
}

template <class Function> std::size_t applyToStrip(const Strip &in, StripResults &results, const Function &function)
{
    for (std::size_t i = 0; i < in.size; ++i)
        results.numbers[i] = std::isfinite(in.numbers[i]) ? function(in.numbers[i]) : NAN;
    return in.size;
}

std::size_t absoluteOfStrip(std::span<const Strip> inputs, StripResults &results)
{
    const Strip &in = inputs[0];
    results.hasWholes = in.isWhole != nullptr;
    if (results.hasWholes)
        std::copy_n(in.isWhole, in.size, results.isWhole.begin());
    return applyToStrip(in, results, [](double number) { return std::abs(number); });
}

std::size_t takeNoStrips(std::span<const Strip>, StripResults &)
{
    return 0;
}

template <Value (*calculate)(const Value &, const Value &), auto onStrips = takeNoStrips>
void addOperation(const Section &section, const QString &name, const QString &title, const QString &help,
                  const char *unit = "")
{
    const QString operand = Tr::tr("A number, or an array to work element by element.");
    section.add(
        {{.name = name,
          .title = title,
          .help = help,
          .parameters = {keepingUnit(input("a", Type::Any, "a", operand), unit),
                         keepingUnit(input("b", Type::Any, "b", operand), unit)}},
         {{"out", Tr::tr("The result.")}}},
        stripMakerOf([](Firing &firing) { firing.write(0, calculate(firing.input(0), firing.input(1))); }, onStrips));
}

/// A fraction would surprise whoever compares 1 / 10 with a limit of 0.1.
Value divideToFloat(const Value &left, const Value &right)
{
    const Value quotient = divide(left, right);
    if (!quotient.isArray())
        return quotient.isRational() ? Value(quotient.toDouble()) : quotient;
    Array items;
    for (const Value &item : quotient.array())
        items.push_back(divideToFloat(item, 1));
    return items;
}

/// Extends a calculation to arrays. It only ever sees finite numbers: anything else gives NaN, since min(Infinity, 5)
/// or NaN to the power of 0 would turn a broken reading into a healthy one.
template <Value (*calculate)(const Value &, const Value &)> Value byElement(const Value &left, const Value &right)
{
    if (left.isNumber() && right.isNumber())
        return left.isNonFinite() || right.isNonFinite() ? Value(NAN) : calculate(left, right);
    return detail::elementByElement(left, right, byElement<calculate>);
}

Value lesserOf(const Value &left, const Value &right)
{
    return std::is_gt(compare(left, right)) ? right : left;
}

Value greaterOf(const Value &left, const Value &right)
{
    return std::is_lt(compare(left, right)) ? right : left;
}

Value powerOf(const Value &base, const Value &exponent)
{
    const double power = std::pow(base.toDouble(), exponent.toDouble());
    const bool isWhole = base.isInteger() && exponent.isInteger() && exponent.integer() >= 0 && std::isfinite(power);
    if (!isWhole)
        return power;
    mpz_class exact;
    mpz_pow_ui(exact.get_mpz_t(), mpz_class(base.integer()).get_mpz_t(), exponent.integer());
    return exactValue(exact);
}

mpz_class floorOf(const mpq_class &number)
{
    mpz_class whole;
    mpz_fdiv_q(whole.get_mpz_t(), number.get_num_mpz_t(), number.get_den_mpz_t());
    return whole;
}

Value moduloOf(const Value &left, const Value &right)
{
    const mpq_class dividend = toRational(left);
    const mpq_class divisor = toRational(right);
    if (divisor == 0)
        throw Error("division by zero");
    const mpq_class rest = dividend - divisor * floorOf(dividend / divisor);
    return left.isFloat() || right.isFloat() ? Value(nearestDouble(rest)) : exactValue(rest);
}

Value absoluteOf(const Value &number, const Value &)
{
    return number.isFloat() ? Value(std::abs(number.floating())) : exactValue(abs(toRational(number)));
}

Value roundedTo(const Value &number, const Value &decimals)
{
    const mpq_class scale = toRational(powerOf(10, decimals));
    const mpq_class size = floorOf(abs(toRational(number)) * scale + mpq_class(1, 2)) / scale;
    const mpq_class rounded = number.toDouble() < 0 ? mpq_class(-size) : size;
    return decimals.integer() == 0 ? exactValue(rounded) : Value(nearestDouble(rounded));
}

const OrderedMap<double (*)(double)> &mathFunctions()
{
    static const OrderedMap<double (*)(double)> all{{"sqrt", ::sqrt},   {"exp", ::exp},     {"ln", ::log},
                                                    {"log10", ::log10}, {"sin", ::sin},     {"cos", ::cos},
                                                    {"tan", ::tan},     {"asin", ::asin},   {"acos", ::acos},
                                                    {"atan", ::atan},   {"floor", ::floor}, {"ceiling", ::ceil}};
    return all;
}

Value functionOf(const Value &number, const Value &function)
{
    return (mathFunctions().begin() + qsizetype(function.integer()))->value(number.toDouble());
}

std::unique_ptr<Block> makeFunction(const BlockSetup &setup)
{
    const Value function = mathFunctions().indexOf(setup.settings["function"].text());
    const auto fire = [function](Firing &firing) { firing.write(0, byElement<functionOf>(firing.input(0), function)); };
    const auto onStrips = [function](std::span<const Strip> inputs, StripResults &results) {
        return applyToStrip(inputs[0], results, (mathFunctions().begin() + qsizetype(function.integer()))->value);
    };
    return stripMakerOf(fire, onStrips)(setup);
}

void writeBits(Firing &firing)
{
    const Value &word = firing.input(0);
    if (word.isFloat() || toRational(word).get_den() != 1)
        throw Error("\"in\" must be a whole number, not %1", briefText(word));
    const mpz_class mask = (mpz_class(1) << firing.input(2).integer()) - 1;
    firing.write(0, exactValue(mpz_class((toRational(word).get_num() >> firing.input(1).integer()) & mask)));
}

void interpolate(Firing &firing)
{
    const double x = firing.input(0).toDouble();
    const Array &xs = firing.input(1).array();
    const Array &ys = firing.input(2).array();
    requireFinite(firing.input(1), "x");
    if (xs.size() != ys.size() || xs.size() < 2)
        throw Error("\"x\" and \"y\" need the same size of at least 2, not %1 and %2", xs.size(), ys.size());
    if (std::ranges::adjacent_find(xs, std::greater_equal(), &Value::toDouble) != xs.end())
        throw Error("the numbers of \"x\" must rise");
    if (!(x >= xs.front().toDouble() && x <= xs.back().toDouble()))
        return firing.write(0, NAN);
    const auto above = std::ranges::lower_bound(xs.begin() + 1, xs.end(), x, {}, &Value::toDouble) - xs.begin();
    const double part = (x - xs[above - 1].toDouble()) / (xs[above].toDouble() - xs[above - 1].toDouble());
    firing.write(0, std::lerp(ys[above - 1].toDouble(), ys[above].toDouble(), part));
}

void addConversions(const Section &section)
{
    const Parameter numbers = mainInput(Type::Any, Tr::tr("A number, or an array to work element by element."));
    const QList<OutputPin> result{{"out", Tr::tr("The result.")}};
    section.add({{.name = "math.absolute",
                  .title = Tr::tr("Absolute value"),
                  .help = Tr::tr("Writes a number without its sign."),
                  .parameters = {keepingUnit(numbers)}},
                 result},
                stripMakerOf([](Firing &firing) { firing.write(0, byElement<absoluteOf>(firing.input(0), 0)); },
                             absoluteOfStrip));
    section.add(
        {{.name = "math.round",
          .title = Tr::tr("Round"),
          .help = Tr::tr("Rounds to the nearest, and a half away from zero."),
          .parameters = {keepingUnit(numbers),
                         {.name = "decimals",
                          .type = Type::Integer,
                          .title = Tr::tr("Decimals"),
                          .help = Tr::tr("With 0, the result is a whole number."),
                          .fallback = 0,
                          .input = true,
                          .minimum = 0,
                          .maximum = 300}}},
         result},
        makerOf([](Firing &firing) { firing.write(0, byElement<roundedTo>(firing.input(0), firing.input(1))); }));
    section.add(
        {{.name = "math.scale",
          .title = Tr::tr("Scale"),
          .help = Tr::tr("Multiplies by a factor, then adds an offset, as from raw counts to a unit."),
          .parameters = {numbers,
                         optionalInput("factor", Type::Number, Tr::tr("Factor"), Tr::tr("What to multiply by."), 1),
                         optionalInput("offset", Type::Number, Tr::tr("Offset"), Tr::tr("What to add."), 0)}},
         result},
        stripMakerOf(
            [](Firing &firing) { firing.write(0, add(multiply(firing.input(0), firing.input(1)), firing.input(2))); },
            scaleStrips));
    section.add({{.name = "math.function",
                  .title = Tr::tr("Function"),
                  .help = Tr::tr("Applies a mathematical function. Where that is not defined, the result is NaN."),
                  .parameters = {numbers,
                                 {.name = "function",
                                  .type = Type::Choice,
                                  .title = Tr::tr("Function"),
                                  .help = Tr::tr("Angles are in radians."),
                                  .required = true,
                                  .choices = mathFunctions().names()}}},
                 result},
                makeFunction);
    section.add({{.name = "math.interpolate",
                  .title = Tr::tr("Look up in a table"),
                  .help = Tr::tr("Follows straight lines between the points of a table, such as a "
                                 "sensor's curve. Outside the table, the result is NaN."),
                  .parameters = {mainInput(Type::Number, Tr::tr("Where to look.")),
                                 input("x", Type::Numbers, "x", Tr::tr("The points' inputs, rising.")),
                                 input("y", Type::Numbers, "y", Tr::tr("The points' results."))}},
                 result},
                makerOf(interpolate));
    section.add({{.name = "math.bits",
                  .title = Tr::tr("Bits"),
                  .help = Tr::tr("Takes a field of bits out of a whole number, such as a status register."),
                  .parameters = {mainInput(Type::Number, Tr::tr("The whole number.")),
                                 input({.name = "first",
                                        .type = Type::Integer,
                                        .title = Tr::tr("First bit"),
                                        .help = Tr::tr("The field's lowest bit, from 0."),
                                        .minimum = 0}),
                                 {.name = "count",
                                  .type = Type::Integer,
                                  .title = Tr::tr("Count"),
                                  .help = Tr::tr("How many bits."),
                                  .fallback = 1,
                                  .input = true,
                                  .minimum = 1,
                                  .maximum = 4096}}},
                 {{"out", Tr::tr("The field, without a sign."), Type::Number}}},
                makerOf(writeBits));
}

} // namespace

void addMathBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Arithmetic")};
    addOperation<add, combineInputs<std::plus<>>>(section, "math.add", Tr::tr("Add"), Tr::tr("Writes a + b."),
                                                  unitOfSignal);
    addOperation<subtract, combineInputs<std::minus<>>>(section, "math.subtract", Tr::tr("Subtract"),
                                                        Tr::tr("Writes a - b."), unitOfDifference);
    addOperation<multiply, combineInputs<std::multiplies<>>>(section, "math.multiply", Tr::tr("Multiply"),
                                                             Tr::tr("Writes a times b."));
    addOperation<divideToFloat, combineInputs<std::divides<>>>(section, "math.divide", Tr::tr("Divide"),
                                                               Tr::tr("Writes a / b. Dividing by zero is an error."));
    addOperation<byElement<moduloOf>>(section, "math.modulo", Tr::tr("Modulo"),
                                      Tr::tr("Writes the remainder of a / b, which has the sign of b."));
    addOperation<byElement<powerOf>>(section, "math.power", Tr::tr("Power"), Tr::tr("Writes a to the power of b."));
    addOperation<byElement<lesserOf>, chooseInStrips<std::greater<>>>(
        section, "math.min", Tr::tr("Minimum"), Tr::tr("Writes the lesser of a and b, or NaN if one is not finite."),
        unitOfSignal);
    addOperation<byElement<greaterOf>, chooseInStrips<std::less<>>>(
        section, "math.max", Tr::tr("Maximum"), Tr::tr("Writes the greater of a and b, or NaN if one is not finite."),
        unitOfSignal);
    addConversions(section);
}

} // namespace pinwatch::blocks
