#pragma once

#include <QStringList>

namespace pinwatch {

class Document;

/// Renames the diagram, step, probe, or input or output of a diagram at `path`, with all that refers to it, and selects
/// it. The answer says why it cannot have that name; it is empty if it now has.
QString renameAt(Document &document, const QStringList &path, const QString &newName);

/// Adds an empty diagram and shows it.
void addDiagram(Document &document);

} // namespace pinwatch
