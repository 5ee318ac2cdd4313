#pragma once

#include "core/catalog.h"

#include <QFileInfo>

namespace pinwatch {

/// The reader that the content or extension of a regular file calls for. Throws if there is none.
const ReaderDescription &readerFor(const Catalog &catalog, const QFileInfo &file);

/// Whether the file's reader knows that option. False for what is no regular file.
bool takesOption(const Catalog &catalog, const QString &path, const QString &option);

} // namespace pinwatch
