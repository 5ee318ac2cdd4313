// Edits of variables. One of the suite has the path variables, NAME; one of a plan item has that below the item's.

#pragma once

#include "suite/suite.h"

#include <functional>

class QWidget;

namespace pinwatch {

class Document;

/// Those that are declared at `owner`: a plan item's path, or an empty one for the suite.
Settings variablesAt(const Suite &suite, const QStringList &owner);
void changeVariables(Suite &suite, const QStringList &owner, const std::function<void(Settings &)> &change);

/// Asks for a name, declares a variable without a value, and calls `added` with its path.
void askForVariable(QWidget &parent, QPoint corner, Document &document, const QStringList &owner,
                    const std::function<void(const QStringList &)> &added);

/// Renames every declaration of the name and every use, also in code: which declaration a diagram sees depends on the
/// case that runs it. The answer says why it cannot be done.
QString renameVariable(Document &document, const QString &name, const QString &newName);
/// Likewise, and selects it.
QString renameVariableAt(Document &document, const QStringList &path, const QString &newName);

} // namespace pinwatch
