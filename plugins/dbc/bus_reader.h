#pragma once

#include "dbc/database.h"
#include "recordings/reader.h"

namespace pinwatch::can {

/// `database`, `bus`, `raw` and `encoding`.
Parameters busOptions();

/// Ends a message about a log that was given no database.
inline const QString adviceOnDatabase =
    QStringLiteral("set the option \"database\" to the DBC file that describes them");

/// The database is for logs that give a message by its name. It outlives the source.
using FrameSourceMaker = std::function<std::unique_ptr<FrameSource>(const Database &)>;

/// A reader of the signals that the databases of `options` find in the frames.
std::unique_ptr<Reader> openBusLog(const QString &path, const Settings &options, const Checkpoint &checkpoint,
                                   const FrameSourceMaker &makeSource);

} // namespace pinwatch::can
