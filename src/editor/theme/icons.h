#pragma once

#include <QIcon>

namespace pinwatch {

/// The icon resources/icons/NAME.svg. What the file draws in `currentColor` follows the application's palette.
QIcon icon(const QString &name);

} // namespace pinwatch
