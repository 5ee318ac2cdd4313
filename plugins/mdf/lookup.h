// The conversions that all versions of the format have.

#pragma once

#include "core/value.h"

#include <functional>
#include <vector>

namespace pinwatch::mdf {

/// Empty if values stay as they are.
using Convert = std::function<Value(const Value &)>;

struct Range {
    double lowest = 0;
    double highest = 0;
    Convert result;

    /// The upper end belongs to the range for integers only. A range of one point would else be of no use.
    bool contains(const Value &raw) const
    {
        const double number = raw.toDouble();
        return number == lowest || (number > lowest && (raw.isFloat() ? number < highest : number <= highest));
    }
};

Convert constant(const Value &value);
Convert lookUpInRanges(std::vector<Range> ranges, Convert otherwise);
/// Takes the offset and the factor.
Convert linearConversion(const std::vector<double> &values);
/// Takes six coefficients.
Convert rationalConversion(const std::vector<double> &values);
/// Takes pairs of a raw and a physical value, at least one. As the next, it may throw Unsupported.
Convert tableConversion(const std::vector<double> &values, bool interpolates);
Convert formulaConversion(const QString &text);

} // namespace pinwatch::mdf
