#pragma once

#include <QByteArray>
#include <QString>

namespace pinwatch {

/// Replaces the file at once or, with an Error that names it and the cause, not at all.
void writeFile(const QString &path, const QByteArray &content);

} // namespace pinwatch
