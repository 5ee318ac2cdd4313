// Reading the files that a suite names under `use` and `limits`, and a station file.

#pragma once

#include "core/catalog.h"
#include "suite/linked.h"

namespace pinwatch {

struct Linking {
    QString station; ///< Empty for none
    /// By path: what to take in place of a file's content.
    QHash<QString, QByteArray> texts;
    /// The files of a saved run, with its station. If given, nothing is read from disk.
    std::optional<QList<LinkedFile>> saved;
};

/// Gives the suite the diagrams of its libraries, in place of those that it had, and Suite::linked. What is wrong with
/// the files is kept there, for validateSuite() to tell. `suitePath` may be empty.
void linkFiles(Suite &suite, const QString &suitePath, const Catalog &catalog, const Linking &linking = {});

/// The suite's files, with the edits to its libraries' diagrams in their texts.
QList<LinkedFile> linkedFilesNow(const Suite &suite, const Catalog &catalog);

/// Links the suite again to what it has now, and reads only the files that it does not have yet.
Linking linkingOf(const Suite &suite, const Catalog &catalog);

/// The path under which a file is linked. `name` is as the file at `ownerPath`, which may be empty, spells it.
QString linkedPath(const QString &name, const QString &ownerPath = {});

/// Throws an Error with the cause alone.
QByteArray readLinkedFile(const QString &path);

/// Writes the file as saveSuite() does. `previous` is what it held.
QString saveLinkedFile(const LinkedFile &file, const Catalog &catalog, const QByteArray &previous);

} // namespace pinwatch
