#pragma once

#include "store/database.h"
#include "store/records.h"

#include <QDeadlineTimer>
#include <QFile>

#include <deque>

namespace pinwatch::saved {

/// A saved run that is being written, by one thread at a time. It begins as a draft beside its path. Every method may
/// throw.
///
/// It uses a rollback journal, not a write-ahead log: all finished cases are then in the file itself, which is what
/// people copy and CI servers collect, and it works on network drives. The price is that nothing can be written
/// while another program is in the middle of a query. If that lasts, the run goes on in a copy, which takes the path.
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

    std::unique_ptr<Database> openDraft();
    std::unique_ptr<Database> reopen();
    void leaveFileToItsReaders();
    void putRun(const RunResult &run, bool isFinished);
    void commit(bool mustSync, const std::function<void()> &work);
    StoreBlob blobStore();

    QString m_path;
    Draft m_draft;
    std::unique_ptr<Database> m_database;
    std::deque<std::unique_ptr<Database>> m_leftToReaders;
    QDeadlineTimer m_nextSync;
    std::optional<bool> m_isSyncing;
};

/// Where writing to `path` leads, through symbolic links. Throws if what is there must not be replaced.
QString targetOf(const QString &path);
void moveIntoPlace(const QString &from, const QString &to);

} // namespace pinwatch::saved
