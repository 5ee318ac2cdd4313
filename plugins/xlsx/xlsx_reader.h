#pragma once

#include "recordings/reader.h"

namespace pinwatch::xlsx {

std::unique_ptr<Reader> openXlsx(const QString &path, const Settings &options, const Checkpoint &checkpoint);

} // namespace pinwatch::xlsx
