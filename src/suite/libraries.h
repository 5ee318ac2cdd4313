// A library's diagrams stand among the suite's own, under names such as psu.check. So all that runs, checks or edits
// a diagram does the same for them. This is the way between those names and the library's file.

#pragma once

#include "core/catalog.h"
#include "suite/linked.h"

namespace pinwatch {

/// "psu.rail", or just the name if there is no library.
QString inLibrary(const QString &library, const QString &name);
/// "rail" for "psu.rail".
QString bareName(const QString &name);

/// The diagrams of the file at `path`, with the library's name before those of diagrams, probes and groups.
QList<Diagram> diagramsAsUsed(const QList<Diagram> &diagrams, const QString &library, const QString &path,
                              const Catalog &catalog);

/// Without those of the libraries that it uses in turn. For an empty name, the suite's own.
QList<Diagram> diagramsOfLibrary(const Suite &suite, const QString &library);

/// The library as its file would have it, with its diagrams as they now are in the suite.
Suite libraryContent(const Suite &suite, const Library &library, const Catalog &catalog);

/// The library that the diagram is from; null for the suite's own.
const Library *libraryOfDiagram(const Suite &suite, const QString &diagram);

} // namespace pinwatch
