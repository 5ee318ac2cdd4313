#pragma once

#include <QString>

namespace pinwatch {

/// The path of a program that is named by its path from `folder` or, without a slash, looked up in `searchPath`. Throws
/// if it is missing, and may then refer to the folder as `place`.
QString locateProgram(const QString &program, const QString &searchPath, const QString &folder, const QString &place);

} // namespace pinwatch
