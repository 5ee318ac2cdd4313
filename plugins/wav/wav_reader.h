#pragma once

#include "recordings/reader.h"

namespace pinwatch::wav {

bool isWav(QByteArrayView head);
std::unique_ptr<Reader> openWav(const QString &path, const Settings &options, const Checkpoint &checkpoint);

} // namespace pinwatch::wav
