// The suites that come with the program.

#pragma once

#include <QStringList>

namespace pinwatch {

QStringList examplePaths();
/// The example's own description, which says what to try, in the user's language.
QString exampleDescription(const QString &path);

} // namespace pinwatch
