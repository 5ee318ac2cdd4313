#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"
#include "suite/linking.h"

namespace pinwatch {

namespace yaml {
struct Node;
}

struct LoadedSuite {
    /// Nothing if the text is so broken that saving it again would lose something. A suite that is there may still
    /// have errors, such as a dangling reference: it can be edited and saved, but not run.
    std::optional<Suite> suite;
    /// All errors and warnings, in the order of the file, with file, line and column.
    Diagnostics diagnostics;
    QByteArray bytes; ///< As read
};

/// Reads it with its libraries and its table of limits, and validates. Runs nothing and never throws.
LoadedSuite loadSuite(const QString &path, const Catalog &catalog, const Linking &linking = {});
LoadedSuite parseSuite(const QByteArray &bytes, const QString &fileName, const Catalog &catalog,
                       const Linking &linking = {});
/// Reads just this text, and does not validate.
LoadedSuite parseWithoutLinks(const QByteArray &bytes, const QString &fileName, const Catalog &catalog);

/// Gives the diagnostic the line and column of the last of these keys that the file has.
void placeAt(Diagnostic &diagnostic, const yaml::Node &root, const QStringList &keys);

/// The suite as a file, without what it has from other files. The same suite always gives the same bytes.
QByteArray suiteText(const Suite &suite, const Catalog &catalog);

/// Replaces the file at once or, with an Error, not at all. The comments of `previous` (the text that the suite was
/// loaded from) are carried over. If one has lost its place, `previous` is first kept beside the file, and the
/// answer is that backup's path, for the user to be told. A new file is as private as `source`, the file that it is
/// a copy of.
QString saveSuite(const Suite &suite, const QString &path, const Catalog &catalog, const QByteArray &previous = {},
                  const QString &source = {});

} // namespace pinwatch
