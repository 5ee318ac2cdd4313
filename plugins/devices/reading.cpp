#include "reading.h"

#include "core/value_text.h"
#include "link/chatter.h"

#include <cmath>

namespace pinwatch::devices {

Value withOverloadCodes(const Value &number)
{
    // Many instruments hold the codes as float32 and print digits that are not there, as in 9.90000030E+37.
    constexpr double precision = 1e-6;
    const double size = std::abs(number.toDouble());
    const bool isCode = size > 9.9e37 * (1 - precision) && size < 1e38 * (1 + precision);
    if (!isCode)
        return number;
    return std::abs(size / 9.91e37 - 1) < precision ? std::nan("") : std::copysign(HUGE_VAL, number.toDouble());
}

std::optional<Value> readingIn(QByteArrayView text)
{
    QByteArray digits = withoutPadding(text);
    // Scales and panel meters keep the sign in a column of its own.
    if (digits.startsWith("+ ") || digits.startsWith("- "))
        digits = digits.front() + digits.sliced(1).trimmed();
    const std::optional<Value> number = parseNumber(QString::fromLatin1(digits));
    return number ? std::optional(withOverloadCodes(*number)) : std::nullopt;
}

} // namespace pinwatch::devices
