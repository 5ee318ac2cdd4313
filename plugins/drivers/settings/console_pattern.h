#pragma once

#include "core/text.h"
#include "core/tr.h"
#include "core/value_text.h"

#include <QRegularExpression>

namespace pinwatch::devices {

/// Why the text is no pattern for a console; empty if it is one.
inline QString consolePatternProblem(const QString &pattern)
{
    if (pattern.isEmpty())
        return Tr::tr("a pattern cannot be empty");
    const QRegularExpression expression(pattern);
    return expression.isValid()
               ? QString()
               : fill(Tr::tr("%1 is not a regular expression: %2"), briefText(pattern), expression.errorString());
}

} // namespace pinwatch::devices
