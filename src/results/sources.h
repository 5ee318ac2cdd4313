// Hashing a recording takes about as long as reading it, so it is put off until a report is known to show the hash.

#pragma once

#include "core/interrupt.h"
#include "results/results.h"

#include <QHash>

#include <mutex>

namespace pinwatch {

/// The file as it is now, without its hash.
Source sourceAt(const QString &path);

/// Hashes a large file only once, however many cases read it. Any thread may call it.
class SourceHasher {
public:
    /// Leaves the hash empty if the file has changed since it was read: it would be that of something else.
    void hash(Source &source, const Checkpoint &checkpoint = {});

private:
    std::mutex m_mutex;
    QHash<QString, QString> m_byStamp;
};

/// Whether hashing it takes no time to speak of.
bool isSmall(const Source &source);

RunResult withHashedSources(RunResult run);

} // namespace pinwatch
