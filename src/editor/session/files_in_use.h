#pragma once

#include <QString>

namespace pinwatch {

class Document;
struct RunResult;

/// Throws if `path` is, under whatever name, a file that the suite reads or that the run has read. `run` may be null.
void refuseRecording(const QString &path, const Document &document, const RunResult *run);

/// Likewise, and also for the suite's own file.
void refuseFileInUse(const QString &path, const Document &document, const RunResult *run);

} // namespace pinwatch
