// Edits that select what they have made, moved or renamed. Each is one undo step.

#pragma once

#include "suite/plan_edits.h"

namespace pinwatch {

class Document;

/// `change` answers the paths to select.
void editParts(Document &document, const QString &text, const std::function<SuitePaths(Plan &)> &change);

/// The answer says why the part at `path` cannot have that name; it is empty if it now has.
QString renameAt(Document &document, const SuitePath &path, const QString &typed);

/// Adds an empty diagram and shows it.
void addDiagram(Document &document);

} // namespace pinwatch
