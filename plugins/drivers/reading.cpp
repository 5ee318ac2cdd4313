#include "reading.h"

#include "core/units.h"
#include "core/value_text.h"
#include "link/chatter.h"

namespace pinwatch::devices {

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
