// A library's diagrams stand among the suite's own, under names such as psu.check. So all that runs, checks or edits
// a diagram does the same for them. This is the way between those names and the library's file.

#pragma once

#include "core/catalog.h"
#include "suite/linked.h"

#include <QSet>

namespace pinwatch {

/// "psu.rail", or just the name if there is no library.
QString inLibrary(const QString &library, const QString &name);
/// "rail" for "psu.rail".
QString bareName(const QString &name);

/// Like unusedName(), for a diagram or probe of that library.
QString unusedNameIn(const QString &library, const QString &wanted, const QStringList &taken);

/// The diagrams of the file at `path`, with the library's name before those of diagrams, probes and groups.
QList<Diagram> diagramsAsUsed(const QList<Diagram> &diagrams, const QString &library, const QString &path,
                              const Catalog &catalog);

/// Without those of the libraries that it uses in turn. For an empty name, the suite's own.
QList<Diagram> diagramsOfLibrary(const Suite &suite, const QString &library);

/// The library as its file would have it, with its diagrams as they now are in the suite.
Suite libraryContent(const Suite &suite, const Library &library, const Catalog &catalog);

/// The names of the libraries' diagrams that no case runs. A suite need not use all that a library offers.
QSet<QString> idleLibraryDiagrams(const Suite &suite);

/// Gives a file and a line to the diagnostics whose paths lead to something from a library or the station.
void placeInLinkedFiles(Diagnostics &diagnostics, const Suite &suite);

/// The library that the diagram is from; null for the suite's own.
const Library *libraryOfDiagram(const Suite &suite, const QString &diagram);

} // namespace pinwatch
