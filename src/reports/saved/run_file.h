#pragma once

#include "reports/saved/database.h"
#include "reports/saved/records.h"

#include <QDeadlineTimer>
#include <QFile>

namespace pinwatch::saved {

/// A saved run that is being written, by one thread at a time. It begins as a draft beside its path. Every method may throw.
///
/// It uses a rollback journal, not a write-ahead log: all finished cases are then in the file itself, which is what
/// people copy and CI servers collect, and it works on network drives.
class RunFile {
public:
    explicit RunFile(const QString &path);

    void begin(const RunInfo &info);
    /// Puts the draft in the place of whatever is at the path.
    void publish();
    void put(const CaseResult &result);
    void finish(const RunResult &run);

private:
    /// Gone with this object, unless it was published.
    struct Draft : QFile {
        ~Draft() override
        {
            if (exists())
                remove();
        }
    };

    void putRun(const RunResult &run, bool isFinished);
    void commit(bool mustSync, const std::function<void()> &work);
    StoreBlob blobStore();

    QString m_path;
    Draft m_draft;
    std::unique_ptr<Database> m_database;
    QDeadlineTimer m_nextSync;
    std::optional<bool> m_isSyncing;
};

} // namespace pinwatch::saved
