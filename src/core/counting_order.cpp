#include "core/counting_order.h"

namespace pinwatch {

QString countingKey(const QString &text)
{
    const auto isDigitAt = [&](qsizetype i) { return i < text.size() && text[i] >= '0' && text[i] <= '9'; };
    QString key;
    for (qsizetype i = 0; i < text.size();) {
        if (!isDigitAt(i)) {
            key += text[i++];
            continue;
        }
        while (text[i] == '0' && isDigitAt(i + 1))
            ++i;
        const qsizetype first = i;
        while (isDigitAt(i))
            ++i;
        // Led by its length, a longer number comes later.
        key += QString::number(i - first).rightJustified(4, '0') + text.mid(first, i - first);
    }
    // 1 and 01 need an order too.
    return key + QChar(1) + text;
}

} // namespace pinwatch
