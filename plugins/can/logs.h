// The formats of CAN logs. Each is told by the first bytes of its file.

#pragma once

#include "dbc/database.h"
#include "recordings/reader.h"

namespace pinwatch::can {

bool isCanLog(QByteArrayView bytes);
/// A ReaderMaker.
std::unique_ptr<Reader> openCanLog(const QString &path, const Settings &options, const Checkpoint &checkpoint);

bool isCandump(const QString &head);
std::unique_ptr<FrameSource> openCandump(const QString &path, const Checkpoint &checkpoint);

bool isAsc(const QString &head);
std::unique_ptr<FrameSource> openAsc(const QString &path, const Database &database, const Checkpoint &checkpoint);

bool isTrc(const QString &head);
std::unique_ptr<FrameSource> openTrc(const QString &path, const Checkpoint &checkpoint);

bool isBlf(const QString &head);
std::unique_ptr<FrameSource> openBlf(const QString &path, const Checkpoint &checkpoint);

} // namespace pinwatch::can
