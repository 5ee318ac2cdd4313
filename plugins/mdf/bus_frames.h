// Bus logging: groups whose records are CAN frames.

#pragma once

#include "mdf/structure.h"
#include "recordings/reader.h"

namespace pinwatch::mdf {

/// Null unless the options name a database and the file has groups for CAN frames.
std::unique_ptr<Reader> openFramesOfMdf(const QString &path, const Settings &options, const Checkpoint &checkpoint);

/// For a file that is read without a database: that it has frames, if it has.
Diagnostics adviceOnFrames(const File &file, const Structure &structure);

} // namespace pinwatch::mdf
