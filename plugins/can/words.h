// Takes the lines of text logs apart. It is all inline, as a log has millions of them.

#pragma once

#include "dbc/frames.h"

#include <string_view>
#include <utility>

namespace pinwatch::can {

/// Of a hex digit; 255 for any other character.
inline unsigned digitValue(char sign)
{
    static constexpr auto values = [] {
        std::array<quint8, 256> all{};
        all.fill(255);
        for (quint8 digit = 0; digit < 16; ++digit)
            all[quint8("0123456789abcdef"[digit])] = all[quint8("0123456789ABCDEF"[digit])] = digit;
        return all;
    }();
    return values[quint8(sign)];
}

inline std::optional<quint32> numberIn(std::string_view word, unsigned base)
{
    constexpr std::size_t mostDigits = 10;
    if (word.empty() || word.size() > mostDigits)
        return {};
    quint64 number = 0;
    for (const char sign : word) {
        if (digitValue(sign) >= base)
            return {};
        number = number * base + digitValue(sign);
    }
    return number >> 32 ? std::nullopt : std::optional(quint32(number));
}

/// A decimal number times 10^`decimals`, which keeps times exact until they are divided once.
inline std::optional<qint64> fixedPointIn(std::string_view word, int decimals)
{
    const bool isNegative = word.starts_with('-');
    word.remove_prefix(isNegative ? 1 : 0);
    if (word.empty() || digitValue(word[0]) > 9)
        return {};
    qint64 number = 0;
    bool isFraction = false;
    const auto append = [&](unsigned digit) {
        constexpr qint64 largest = 460'000'000'000'000'000; // Two such numbers can still be added
        number = number > largest || number < 0 ? -1 : number * 10 + digit;
    };
    for (const char sign : word) {
        if (const unsigned digit = digitValue(sign); digit > 9) {
            if ((sign != '.' && sign != ',') || std::exchange(isFraction, true))
                return {};
        } else if (!isFraction || decimals > 0) {
            append(digit);
            decimals -= isFraction;
        }
    }
    for (; decimals > 0; --decimals)
        append(0);
    return number < 0 ? std::nullopt : std::optional(isNegative ? -number : number);
}

inline double secondsOf(qint64 nanoseconds)
{
    return double(nanoseconds) / 1e9;
}

class Words {
public:
    explicit Words(std::string_view line) : m_next(line.data()), m_end(line.data() + line.size()) {}

    /// Empty at the end of the line.
    std::string_view next()
    {
        while (m_next != m_end && isBlank(*m_next))
            ++m_next;
        const char *start = m_next;
        while (m_next != m_end && !isBlank(*m_next))
            ++m_next;
        return {start, m_next};
    }

    std::string_view peek() const { return Words(*this).next(); }
    std::string_view rest() const { return {m_next, m_end}; }

    /// A blank and two hex digits, which is how nearly all bytes are written. Takes nothing if something else is next.
    bool takePlainByte(quint8 &byte)
    {
        if (m_end - m_next < 3 || m_next[0] != ' ' || (m_end - m_next > 3 && !isBlank(m_next[3])))
            return false;
        const unsigned high = digitValue(m_next[1]);
        const unsigned low = digitValue(m_next[2]);
        if ((high | low) > 15)
            return false;
        byte = quint8(high << 4 | low);
        m_next += 3;
        return true;
    }

private:
    static bool isBlank(char sign) { return sign == ' ' || sign == '\t' || sign == '\r'; }

    const char *m_next;
    const char *m_end;
};

} // namespace pinwatch::can
