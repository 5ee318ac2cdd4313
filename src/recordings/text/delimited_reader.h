#pragma once

#include "recordings/reader.h"

namespace pinwatch::delimited {

/// A ReaderMaker.
std::unique_ptr<Reader> openText(const QString &path, const Settings &options, const Checkpoint &checkpoint);

} // namespace pinwatch::delimited
