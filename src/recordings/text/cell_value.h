// What a cell is worth.

#pragma once

#include "core/value.h"
#include "recordings/text/record.h"

#include <array>
#include <optional>

namespace pinwatch::delimited {

/// Reads -12 or 1.5e3 at `at` and moves past it. The text has to go on after the number, as with a line end. False for
/// any other spelling, which numberIn() may still know. `mark` is the decimal mark.
inline bool scanPlainNumber(const char *&at, char mark, Value &number);

/// The number that the whole cell spells, also as 0x1F, NaN, -inf or 1,234.5.
std::optional<Value> numberIn(std::string_view cell, char mark);

/// Empty or N/A.
bool isNoSample(std::string_view cell);
std::optional<bool> booleanIn(std::string_view cell);

namespace detail {

/// The nearest float to an unsigned number that is known to be well formed.
double nearestFloat(std::string_view digits);

inline const char *scanDigits(const char *at, std::uint64_t &number)
{
    for (; isDigit(*at); ++at)
        number = number * 10 + std::uint64_t(*at - '0');
    return at;
}

inline constexpr std::array exactPowersOfTen{1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                             1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

} // namespace detail

[[gnu::always_inline]] inline bool scanPlainNumber(const char *&at, char mark, Value &number)
{
    const bool negative = *at == '-';
    const char *const first = at + (negative || *at == '+');
    std::uint64_t digits = 0;
    const char *end = detail::scanDigits(first, digits);
    std::ptrdiff_t count = end - first;
    std::int64_t exponent = 0;
    const char *const wholeEnd = end;
    if (*end == mark) {
        end = detail::scanDigits(end + 1, digits);
        exponent = wholeEnd + 1 - end;
        count -= exponent;
    }
    if (count == 0)
        return false;
    if ((*end | 0x20) == 'e') {
        const char *const powerStart = end + 1 + (end[1] == '-' || end[1] == '+');
        std::uint64_t power = 0;
        end = detail::scanDigits(powerStart, power);
        if (end == powerStart || end - powerStart > 4)
            return false;
        exponent += powerStart[-1] == '-' ? -std::int64_t(power) : std::int64_t(power);
    }

    if (end == wholeEnd) {
        if (count > 19 || digits > std::uint64_t(INT64_MAX))
            return false;
        number = negative ? -std::int64_t(digits) : std::int64_t(digits);
    } else {
        // Digits and a power of ten that are both exact as floats give the nearest float in one operation.
        const bool exact = count <= 19 && digits <= std::uint64_t(1) << 53 && exponent >= -22 && exponent <= 22;
        const double size = !exact         ? detail::nearestFloat({first, end})
                            : exponent < 0 ? double(std::int64_t(digits)) / detail::exactPowersOfTen[-exponent]
                                           : double(std::int64_t(digits)) * detail::exactPowersOfTen[exponent];
        number = std::bit_cast<double>(std::bit_cast<std::uint64_t>(size) | std::uint64_t(negative) << 63);
    }
    at = end;
    return true;
}

} // namespace pinwatch::delimited
