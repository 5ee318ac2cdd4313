#include "smalltalk/doubts.h"

#include <QRegularExpression>

namespace pinwatch::smalltalk {

bool asksAboutFiniteness(const QString &code)
{
    static const QRegularExpression question(R"(\bis(NaN|Finite|Infinite)\b)");
    return code.contains(question);
}

bool expectsText(const QString &code, const QString &text)
{
    static const QRegularExpression question(R"(\bis(String|Number|Integer|Float)\b)");
    return code.contains('\'' + QString(text).replace('\'', "''") + '\'') || code.contains('#' + text) ||
           code.contains(question);
}

} // namespace pinwatch::smalltalk
