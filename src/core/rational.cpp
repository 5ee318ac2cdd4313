#include "core/rational.h"

#include <limits>

namespace pinwatch {
namespace {

struct RationalCell final : Cell {
    explicit RationalCell(mpq_class initial) : number(std::move(initial)) {}
    mpq_class number;
};

} // namespace

Value exactValue(mpq_class number)
{
    if (number.get_den() == 1 && number.get_num().fits_slong_p())
        return number.get_num().get_si();
    return {Value::Kind::Rational, new RationalCell(std::move(number))};
}

const mpq_class &rationalOf(const Value &value)
{
    return static_cast<const RationalCell *>(value.cell())->number;
}

mpq_class toRational(const Value &number)
{
    if (number.isRational())
        return rationalOf(number);
    return number.isInteger() ? mpq_class(number.integer()) : mpq_class(number.floating());
}

double nearestDouble(const mpq_class &number)
{
    const double infinity = sgn(number) < 0 ? -HUGE_VAL : HUGE_VAL;
    if (abs(number) > std::numeric_limits<double>::max())
        return infinity;
    const double inner = number.get_d();
    const double outer = std::nextafter(inner, infinity);
    if (std::isinf(outer))
        return inner;
    const int nearer = cmp(abs(number - inner), abs(outer - number));
    const bool innerIsEven = (std::bit_cast<std::uint64_t>(inner) & 1) == 0;
    return nearer < 0 || (nearer == 0 && innerIsEven) ? inner : outer;
}

} // namespace pinwatch
