#include "mdf/lookup.h"

#include "mdf/conversion.h"
#include "mdf/formula.h"

namespace pinwatch::mdf {
namespace {

/// A raw value that is NaN stays so, where a table's default or last entry would make it look like a measurement.
template <class LookUp> Convert keepingNan(LookUp lookUp)
{
    return [lookUp = std::move(lookUp)](const Value &raw) {
        return std::isnan(raw.toDouble()) ? raw : Value(lookUp(raw));
    };
}

struct Point {
    double raw = 0;
    double physical = 0;
};

/// Beyond its ends a table keeps the last value; halfway between two keys the lower is the nearest.
double valueInTable(const std::vector<Point> &points, double raw, bool interpolates)
{
    const auto above = std::ranges::upper_bound(points, raw, {}, &Point::raw);
    if (above == points.begin())
        return above->physical;
    const Point &below = above[-1];
    if (above == points.end() || raw == below.raw)
        return below.physical;
    if (!interpolates)
        return raw - below.raw > above->raw - raw ? above->physical : below.physical;
    return below.physical + (above->physical - below.physical) * (raw - below.raw) / (above->raw - below.raw);
}

} // namespace

Convert constant(const Value &value)
{
    return [value](const Value &) { return value; };
}

Convert lookUpInRanges(std::vector<Range> ranges, Convert otherwise)
{
    return keepingNan([ranges = std::move(ranges), otherwise = std::move(otherwise)](const Value &raw) {
        const auto found = std::ranges::find_if(ranges, [&](const Range &range) { return range.contains(raw); });
        return found == ranges.end() ? otherwise(raw) : found->result(raw);
    });
}

Convert linearConversion(const std::vector<double> &values)
{
    const Linear line{.factor = values[1], .offset = values[0]};
    // Integers then stay exact.
    if (line.offset == 0 && line.factor == 1)
        return {};
    return line;
}

Convert rationalConversion(const std::vector<double> &values)
{
    const auto isZero = [&](int index) { return values[index] == 0; };
    if (std::ranges::all_of(std::array{0, 2, 3, 4}, isZero) && !isZero(1) && values[1] == values[5])
        return {};
    return [p = values](const Value &raw) {
        const double x = raw.toDouble();
        return Value((p[0] * x * x + p[1] * x + p[2]) / (p[3] * x * x + p[4] * x + p[5]));
    };
}

Convert tableConversion(const std::vector<double> &values, bool interpolates)
{
    std::vector<Point> points;
    for (std::size_t index = 0; index < values.size(); index += 2) {
        if (std::isnan(values[index]) || (index > 0 && values[index] < points.back().raw))
            throw Unsupported("a conversion table whose keys do not rise");
        points.push_back({values[index], values[index + 1]});
    }
    return keepingNan(
        [points, interpolates](const Value &raw) { return valueInTable(points, raw.toDouble(), interpolates); });
}

Convert formulaConversion(const QString &text)
{
    if (QStringList{"X", "X1"}.contains(text.trimmed(), Qt::CaseInsensitive))
        return {};
    return [formula = parseFormula(text)](const Value &raw) { return Value(formula(raw.toDouble())); };
}

} // namespace pinwatch::mdf
