// What one piece of code may ask for. Beyond each comes an error that names it.

#pragma once

#include <cstdint>

namespace pinwatch::smalltalk::limits {

/// Of brackets in code, and of collections in each other.
constexpr int nesting = 200;
constexpr int nestedCalls = 1000;
constexpr std::int64_t operations = 100'000'000;
constexpr std::int64_t bytes = std::int64_t(1) << 30;
/// One operation on a number cannot be interrupted, so numbers stay small enough for each to be quick.
constexpr std::int64_t numberBits = std::int64_t(1) << 24;
/// Compiled code takes about two hundred bytes for each token.
constexpr std::int64_t tokens = 2'000'000;

} // namespace pinwatch::smalltalk::limits
