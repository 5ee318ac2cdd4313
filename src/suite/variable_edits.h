// Edits of variables, those of the suite and those of plan items.

#pragma once

#include "core/catalog.h"
#include "suite/path.h"
#include "suite/suite.h"

namespace pinwatch {

/// Those that are declared at `owner`: a plan item's path, or an empty one for the suite.
Settings variablesAt(const Suite &suite, const SuitePath &owner);
void changeVariables(Suite &suite, const SuitePath &owner, const std::function<void(Settings &)> &change);

/// The diagram that a plan item runs and whose input or, of a setup, output is tied to the variable by its name.
QString diagramTiedTo(const Suite &suite, const QString &variable);

/// Renames every declaration of the name and every use, also in code: which declaration a diagram sees depends on the
/// case that runs it.
void renameVariable(Suite &suite, const Catalog &catalog, const QString &name, const QString &newName);

} // namespace pinwatch
