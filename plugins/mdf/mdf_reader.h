#pragma once

#include "recordings/reader.h"

namespace pinwatch::mdf {

std::unique_ptr<Reader> openMdf(const QString &path, const Settings &options, const Checkpoint &checkpoint);

} // namespace pinwatch::mdf
