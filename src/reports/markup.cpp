#include "reports/markup.h"

namespace pinwatch {

QString printable(const QString &text)
{
    QString result;
    result.reserve(text.size());
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar each = text[i];
        if (each.isHighSurrogate() && i + 1 < text.size() && text[i + 1].isLowSurrogate())
            result.append(each).append(text[++i]);
        else if (each.category() == QChar::Other_Control && each != '\n' && each != '\t')
            result += QString::asprintf("\\x%02x", each.unicode());
        else if (each.isSurrogate() || each.isNonCharacter())
            result += QString::asprintf("\\u%04x", each.unicode());
        else
            result += each;
    }
    return result;
}

QString escaped(const QString &text)
{
    return printable(text).toHtmlEscaped();
}

} // namespace pinwatch
