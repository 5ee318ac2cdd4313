// Edits that reach across the whole suite, because other things refer to what they change.

#pragma once

#include "core/catalog.h"
#include "smalltalk/program.h"
#include "suite/suite.h"

namespace pinwatch {

/// Calls `visit` for each setting in the suite that has a description, and keeps what it does to the value.
void forEachSetting(Suite &suite, const Catalog &catalog, const std::function<void(const Parameter &, Value &)> &visit);

void renameStep(Diagram &diagram, const QString &name, const QString &newName);
/// Renames a probe on a pin.
void renameProbe(Suite &suite, const Catalog &catalog, const QString &name, const QString &newName);
void renameDiagram(Suite &suite, const Catalog &catalog, const QString &name, const QString &newName);
void renameDevice(Suite &suite, const Catalog &catalog, const QString &name, const QString &newName);
void renameDiagramInput(Suite &suite, const QString &diagram, const QString &name, const QString &newName);
void renameDiagramOutput(Suite &suite, const QString &diagram, const QString &name, const QString &newName);

/// `names` lack the old name, so the compiler points out just where it is read: not in texts, selectors or blocks
/// that have an argument of that name.
QString renamedInCode(QString code, const smalltalk::Names &names, const QString &name, const QString &newName);

/// `file` as a suite at `suitePath` should name it: relative, unless the two share no folder or there is no such path.
QString portablePath(const QString &file, const QString &suitePath);

/// Makes the suite's paths lead to the same files from `newSuitePath` as from `suitePath`. Either may be empty.
void rebasePaths(Suite &suite, const Catalog &catalog, const QString &suitePath, const QString &newSuitePath);

} // namespace pinwatch
