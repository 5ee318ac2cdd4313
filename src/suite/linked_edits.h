// Edits that reach into a suite's libraries and tables. They change only the Suite: its files are written when it is
// saved. `suitePath` may be empty. Each throws an Error with the reason if it cannot be done.

#pragma once

#include "suite/linking.h"
#include "suite/renaming.h"

namespace pinwatch {

/// Gives a file another text, or one to a file that is yet to be written.
void setLinkedText(Suite &suite, const QString &suitePath, const Catalog &catalog, const QString &path,
                   const QByteArray &text);

/// Answers the name under which the suite uses the file. If it is not there, it is begun empty.
QString useLibrary(Suite &suite, const QString &suitePath, const Catalog &catalog, const QString &file);

/// Moves one of the suite's own diagrams, with those that it runs. The variables and devices that they need become the
/// library's defaults. The suite checks what it did before.
void moveToLibrary(Suite &suite, const QString &suitePath, const Catalog &catalog, const QString &diagram,
                   const QString &library);

/// For after any edit. What it has added to a library gets the library's name, and what it has copied out of one loses
/// that. Files that it has named are read.
void settleLinks(Suite &suite, const Suite &before, const QString &suitePath, const Catalog &catalog);

/// For after applyRename(), which made `suite` from `before`: the tables of limits follow.
void settleRename(Suite &suite, const Suite &before, const QString &suitePath, const Catalog &catalog,
                  const Rename &rename);

} // namespace pinwatch
