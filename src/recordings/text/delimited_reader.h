#pragma once

#include "recordings/reader.h"

namespace pinwatch::delimited {

struct Source;

/// A ReaderMaker.
std::unique_ptr<Reader> openText(const QString &path, const Settings &options, const Checkpoint &checkpoint);
/// For text that was made of another format. `remarks` are those on making it.
std::unique_ptr<Reader> openConverted(const Source &source, const Settings &options, const Diagnostics &remarks);

} // namespace pinwatch::delimited
