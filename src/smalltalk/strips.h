// Working out simple code for many points at once: arithmetic, comparisons and logic on slots and literals.

#pragma once

#include <cstddef>
#include <span>

namespace pinwatch::smalltalk {

constexpr std::size_t longestStrip = 256;

/// What the doubles of a strip stand for. Among answers, NaN means that only running the code can tell.
enum class StripKind {
    Unknown, ///< There are none
    Floats,
    Numbers, ///< Each may be a float, or an integer that a float holds exactly
    Truths,  ///< 0 and 1
};

struct SlotStrip {
    StripKind kind = StripKind::Unknown;
    const double *items = nullptr;
};

struct StripFrame {
    std::size_t size = 0; ///< At most longestStrip
    std::span<const SlotStrip> slots;
};

inline bool isNumeric(StripKind kind)
{
    return kind == StripKind::Floats || kind == StripKind::Numbers;
}

} // namespace pinwatch::smalltalk
