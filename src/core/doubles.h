// Small questions about doubles that several layers ask.

#pragma once

#include "core/value.h"

namespace pinwatch {

/// Up to this size, every integer is a float too.
constexpr std::int64_t largestWholeInDouble = std::int64_t(1) << 53;

/// Whether it is a float, or an integer up to that size.
inline bool fitsDouble(const Value &value)
{
    return value.isFloat() ||
           (value.isInteger() && value.integer() >= -largestWholeInDouble && value.integer() <= largestWholeInDouble);
}

} // namespace pinwatch
