#pragma once

#include <QColor>

namespace pinwatch {

/// Sets the application's colours: "light", "dark", or anything else for those of the system.
void applyTheme(const QString &name);

/// `share` of the way from one colour to the other.
QColor blended(const QColor &from, const QColor &to, double share);
QColor seeThrough(QColor color, int alpha);

} // namespace pinwatch
