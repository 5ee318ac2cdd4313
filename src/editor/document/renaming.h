#pragma once

#include <QStringList>

namespace pinwatch {

class Document;

/// Renames the diagram, step, probe, or input or output of a diagram at `path`, with all that refers to it, and selects
/// it. The answer says why it cannot have that name; it is empty if it now has.
QString renameAt(Document &document, const QStringList &path, const QString &newName);

/// What `name` is called after an edit that made `after` of the names `before`. A new name in the old one's place is a
/// renaming, also when undo makes it. Empty if it is gone.
QString nameAfterEdit(const QString &name, const QStringList &before, const QStringList &after);

/// Adds an empty diagram and shows it.
void addDiagram(Document &document);

} // namespace pinwatch
