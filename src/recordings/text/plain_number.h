// The inner loop of reading: a number in its usual spelling, parsed in place.

#pragma once

#include "core/value.h"
#include "recordings/text/record.h"

#include <QtEndian>

#include <array>

namespace pinwatch::delimited {

/// The nearest float to an unsigned number that is known to be well formed. An overload code, which is too large for
/// the quick way and so always comes here, becomes infinity or NaN.
double nearestFloat(std::string_view digits);

/// Appends the digits at `at` to `number`, and returns their end.
inline const char *scanDigits(const char *at, std::uint64_t &number)
{
    for (; isDigit(*at); ++at)
        number = number * 10 + std::uint64_t(*at - '0');
    return at;
}

/// How far the functions that take eight bytes at a time may read beyond what they use.
constexpr std::size_t overreach = 8;
constexpr std::uint64_t everyByte = 0x0101'0101'0101'0101;

/// The same as scanDigits, with no branch on how many there are.
[[gnu::always_inline]] inline const char *scanDigitsByEight(const char *at, std::uint64_t &number)
{
    static constexpr std::array<std::uint64_t, 9> scale{1,       10,        100,        1000,       10'000,
                                                        100'000, 1'000'000, 10'000'000, 100'000'000};
    for (unsigned count = 8; count == 8; at += count) {
        std::uint64_t digits = qFromLittleEndian<quint64>(at) ^ (everyByte * '0');
        count = unsigned(std::countr_zero(((digits + everyByte * 0x76) | digits) & (everyByte * 0x80))) / 8;
        if (count == 0)
            break;
        // Neighbours are joined to pairs, then fours, then all eight.
        digits <<= 64 - 8 * count;
        digits = (digits * (10 << 8 | 1) >> 8) & 0x00FF'00FF'00FF'00FF;
        digits = (digits * (100 << 16 | 1) >> 16) & 0x0000'FFFF'0000'FFFF;
        number = number * scale[count] + (digits * (10'000ULL << 32 | 1) >> 32);
    }
    return at;
}

/// Reads -12 or 1.5e3 at `at` and moves past it. The text has to go on after the number, as with a line end. Nil for
/// any other spelling, which numberIn() may still know. `mark` is the decimal mark.
template <auto scan = scanDigits> [[gnu::always_inline]] inline Value scanPlainNumber(const char *&at, char mark)
{
    static constexpr std::array powers{1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                       1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    const bool negative = *at == '-';
    const char *const first = at + (int(negative) | int(*at == '+'));
    std::uint64_t digits = 0;
    const char *const wholeEnd = scanDigits(first, digits);
    const char *end = wholeEnd;
    std::int64_t exponent = 0;
    if (*end == mark) {
        end = scan(end + 1, digits);
        exponent = wholeEnd + 1 - end;
    }
    const std::ptrdiff_t count = wholeEnd - first - exponent;
    if (count == 0)
        return {};
    if ((*end | 0x20) == 'e') {
        const char *const powerStart = end + 1 + (end[1] == '-' || end[1] == '+');
        std::uint64_t power = 0;
        end = scanDigits(powerStart, power);
        if (end == powerStart || end - powerStart > 4)
            return {};
        exponent += powerStart[-1] == '-' ? -std::int64_t(power) : std::int64_t(power);
    }

    if (end == wholeEnd) {
        if (count > 19 || digits > std::uint64_t(INT64_MAX))
            return {};
        at = end;
        return negative ? -std::int64_t(digits) : std::int64_t(digits);
    }
    // Digits and a power of ten that are both exact as floats give the nearest float in one operation.
    const bool exact = count <= 19 && digits <= std::uint64_t(1) << 53 && exponent >= -22 && exponent <= 22;
    const double size = !exact         ? nearestFloat({first, end})
                        : exponent < 0 ? double(std::int64_t(digits)) / powers[-exponent]
                                       : double(std::int64_t(digits)) * powers[exponent];
    at = end;
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(size) | std::uint64_t(negative) << 63);
}

} // namespace pinwatch::delimited
