// Users' text on its way into XML, HTML and SVG.

#pragma once

#include <QString>

namespace pinwatch {

/// `text` with what XML cannot hold, or nobody would see, spelled out: \x1b, \ufffe. Tabs and line feeds stay.
QString printable(const QString &text);

/// Printable, and safe as an element's content or in an attribute within double quotes.
QString escaped(const QString &text);

} // namespace pinwatch
