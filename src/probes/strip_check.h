#pragma once

#include <span>

namespace pinwatch {

/// A Check that also is this can be spared numbers that it would pass without remembering them.
class StripCheck {
public:
    virtual ~StripCheck() = default;
    /// How many at the start are sure to be such. Each may stand for a float or an integer. None that is not finite is.
    virtual std::size_t countPassing(std::span<const double> numbers) const = 0;
};

} // namespace pinwatch
