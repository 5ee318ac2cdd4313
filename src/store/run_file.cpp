#include "store/run_file.h"

#include "core/file_guard.h"
#include "core/files.h"

#include <QFileInfo>
#include <QUuid>

#include <QDir>
#include <array>
#include <cstdio>

namespace pinwatch::saved {
namespace {

// The records hold everything. The other columns repeat the gist for people's own queries.
const std::array tables{
    "CREATE TABLE run (id INTEGER PRIMARY KEY, suite TEXT, suite_hash TEXT, suite_digest TEXT, started TEXT, "
    "shard INTEGER, shard_count INTEGER, finished INTEGER, verdict TEXT, record BLOB, digest TEXT)",
    "CREATE TABLE cases (position INTEGER PRIMARY KEY, name TEXT, verdict TEXT, message TEXT, seconds REAL, "
    "record BLOB, digest TEXT)",
    "CREATE TABLE blobs (digest TEXT PRIMARY KEY, bytes BLOB)"};

constexpr std::chrono::seconds patienceWithReaders{1};

} // namespace

QString targetOf(const QString &path)
{
    const QFileInfo target(path);
    if (target.exists() && !target.isFile())
        throw Error("it is not a regular file");
    if (target.exists() && !target.isWritable())
        throw Error("it is write-protected");
    return placeOfFile(path);
}

void moveIntoPlace(const QString &from, const QString &to)
{
    // SQLite would play the journal of an earlier, killed run back into the new file.
    QFile::remove(to + "-journal");
    if (std::rename(QFile::encodeName(from), QFile::encodeName(to)) != 0)
        throw Error(qt_error_string(errno));
}

RunFile::RunFile(const QString &path) : m_path(targetOf(path)), m_database(openDraft())
{
    commit(false, [&] {
        m_database->execute(fill("PRAGMA application_id = %1", applicationId));
        m_database->execute(fill("PRAGMA user_version = %1", formatVersion));
        for (const char *table : tables)
            m_database->execute(table);
    });
}

std::unique_ptr<Database> RunFile::openDraft()
{
    m_draft.setFileName(QFileInfo(m_path).dir().filePath(".pinwatch-" + QUuid::createUuid().toString(QUuid::Id128)));
    // A new file is for all to read that the umask allows. One that replaces another is never more open than that.
    const auto own = QFile::ReadOwner | QFile::WriteOwner;
    const auto mode = QIODevice::WriteOnly | QIODevice::NewOnly;
    if (!(QFile::exists(m_path) ? m_draft.open(mode, own) : m_draft.open(mode)))
        throw Error(m_draft.errorString());
    copyAccessRights(m_path, m_draft.handle());
    m_draft.close();
    return std::make_unique<Database>(m_draft.fileName());
}

void RunFile::leaveFileToItsReaders()
{
    if (m_database->hasMoved())
        throw Error("it was moved or replaced during the run");
    try {
        m_database->copyTo(*openDraft());
        // A journal goes by the path. Unless the old file seems to have a writer, its readers would take the new
        // file's journal for one left by a crash, and play it back.
        m_database->execute("BEGIN IMMEDIATE");
        moveIntoPlace(m_draft.fileName(), m_path);
    } catch (...) {
        m_draft.remove();
        throw;
    }
    // Each of them takes up disk space for as long as it is open.
    constexpr std::size_t mostKeptOpen = 3;
    m_leftToReaders.push_back(reopen());
    if (m_leftToReaders.size() > mostKeptOpen)
        m_leftToReaders.pop_front();
}

void RunFile::begin(const RunInfo &info)
{
    putRun({.info = info, .verdict = Verdict::Inconclusive, .wasStopped = true}, false);
}

void RunFile::publish()
{
    moveIntoPlace(m_draft.fileName(), m_path);
    reopen();
}

/// Answers the connection that it had. If another run takes the path later, SQLite refuses to write through the new
/// one, rather than mix the two.
std::unique_ptr<Database> RunFile::reopen()
{
    m_isSyncing.reset();
    return std::exchange(m_database, std::make_unique<Database>(m_path, patienceWithReaders));
}

void RunFile::put(const CaseResult &result)
{
    commit(m_nextSync.hasExpired(), [&] {
        const QByteArray record = recordOf(result, blobStore());
        m_database->execute("INSERT OR REPLACE INTO cases VALUES (?, ?, ?, ?, ?, ?, ?)",
                            {result.index, result.name, verdictName(result.verdict), result.message, result.seconds,
                             record, digestOf(record)});
    });
}

void RunFile::finish(const RunResult &run)
{
    RunResult withoutCases = run;
    withoutCases.cases = {};
    putRun(withoutCases, true);
}

void RunFile::putRun(const RunResult &run, bool isFinished)
{
    commit(true, [&] {
        const RunInfo &info = run.info;
        const QByteArray record = recordOf(run, blobStore());
        m_database->execute("INSERT OR REPLACE INTO run VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                            {info.suitePath, info.suiteHash, digestOf(info.suiteText),
                             info.started.toUTC().toString(Qt::ISODateWithMs), info.shard, info.shardCount, isFinished,
                             verdictName(run.verdict), record, digestOf(record)});
    });
}

/// Any commit survives a kill. Only a synced one survives a power cut, but it waits for the disk, so cases that
/// follow each other within a second go without.
void RunFile::commit(bool mustSync, const std::function<void()> &work)
{
    const auto attempt = [&] {
        if (m_isSyncing != mustSync)
            m_database->execute(mustSync ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = OFF");
        m_isSyncing = mustSync;
        m_database->transact(work);
    };
    try {
        attempt();
    } catch (const Locked &) {
        leaveFileToItsReaders();
        attempt();
    }
    if (mustSync)
        m_nextSync.setRemainingTime(std::chrono::seconds(1));
}

/// Equal blobs are kept once, so a case that is written again does not double its samples.
StoreBlob RunFile::blobStore()
{
    return [this](const QByteArray &bytes) {
        QString digest = digestOf(bytes);
        m_database->execute("INSERT OR IGNORE INTO blobs VALUES (?, ?)", {digest, bytes});
        return digest;
    };
}

} // namespace pinwatch::saved
