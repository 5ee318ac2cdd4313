// What to tell someone who wrote a name or selector that does not exist.

#pragma once

#include <QStringList>

namespace pinwatch::smalltalk {

QString unknownNameMessage(const QString &name, const QStringList &known);
QString unknownSelectorMessage(const QString &selector);

} // namespace pinwatch::smalltalk
