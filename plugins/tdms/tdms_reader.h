#pragma once

#include "recordings/reader.h"

namespace pinwatch::tdms {

std::unique_ptr<Reader> openTdms(const QString &path, const Settings &options, const Checkpoint &checkpoint);

} // namespace pinwatch::tdms
