// Edits of the signals that a case reads from files.

#pragma once

#include <QWidget>

namespace pinwatch {

class Document;

/// Adds the signals that the user ticks in the recording's preview.
void importSignals(QWidget &parent, Document &document, const QStringList &casePath, const QString &file);

/// Renames the signal at `path`, also in the case's steps and their code. The answer says why it cannot have that name.
QString renameSignal(Document &document, const QStringList &path, const QString &newName);

} // namespace pinwatch
