#pragma once

#include "presentation/scale.h"

#include <optional>

namespace pinwatch {

/// The cursors A and B.
struct TimeCursors {
    std::optional<double> a;
    std::optional<double> b;

    /// From the earlier to the later, if both are set.
    std::optional<Span> range() const
    {
        return a && b ? std::optional(Span{std::min(*a, *b), std::max(*a, *b)}) : std::nullopt;
    }
    TimeCursors shifted(double seconds) const
    {
        return {a ? std::optional(*a + seconds) : a, b ? std::optional(*b + seconds) : b};
    }
    bool operator==(const TimeCursors &) const = default;
};

} // namespace pinwatch
