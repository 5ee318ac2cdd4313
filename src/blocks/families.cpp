#include "blocks/families.h"

namespace pinwatch::blocks {

QByteArray fileContentOf(const Value &value)
{
    if (!value.isArray())
        return value.isNil() ? QByteArray() : displayString(value).toUtf8();
    QByteArray lines;
    for (const Value &item : value.array())
        lines += displayString(item).toUtf8() + '\n';
    return lines;
}

} // namespace pinwatch::blocks
