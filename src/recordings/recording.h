#pragma once

#include "recordings/reader.h"
#include "recordings/signal_finder.h"

namespace pinwatch {

/// Adds the built-in readers.
void addReaders(Catalog &catalog);

/// The options of all readers in the catalog, each name once. None is required, and none has a default.
Parameters readerOptions(const Catalog &catalog);

/// The options, with the paths among them starting at `folder`. An empty one is the working folder.
Settings withAbsolutePaths(const Settings &options, const Catalog &catalog, const QString &folder);

/// Opens a file with the reader that its content or extension calls for. An option of another reader gives a warning.
/// Keys of `options` that are no reader's are passed over, so a step can hand in all its settings.
std::unique_ptr<Reader> openRecording(const Catalog &catalog, const QString &path, const Settings &options,
                                      const Checkpoint &checkpoint = {});

/// Is told the path of each recording that the calling thread is about to open. It may be empty. Blocks cannot be
/// handed a listener, since their host is part of the plugin interface.
using OpeningListener = std::function<void(const QString &)>;
OpeningListener &openingListener();

} // namespace pinwatch
