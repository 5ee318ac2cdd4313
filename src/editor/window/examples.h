// The suites that come with the program.

#pragma once

#include <QStringList>

namespace pinwatch {

QStringList examplePaths();
/// An example of several files is copied to the user's data folder, since programs cannot read the built-in ones.
QString exampleToOpen(const QString &path);
/// The example's own description, which says what to try, in the user's language.
QString exampleDescription(const QString &path);

} // namespace pinwatch
