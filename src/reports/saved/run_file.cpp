#include "reports/saved/run_file.h"

#include "core/error.h"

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

} // namespace

RunFile::RunFile(const QString &path)
{
    const QFileInfo target(path);
    if (target.exists() && !target.isFile())
        throw Error("it is not a regular file");
    if (target.exists() && !target.isWritable())
        throw Error("it is write-protected");
    m_path = target.exists() ? target.canonicalFilePath() : target.absoluteFilePath();
    // Not a QTemporaryFile, which only its owner could read.
    m_draft.setFileName(QFileInfo(m_path).dir().filePath(".pinwatch-" + QUuid::createUuid().toString(QUuid::Id128)));
    if (!m_draft.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        throw Error(m_draft.errorString());
    m_draft.close();
    m_database = std::make_unique<Database>(m_draft.fileName());
    commit(false, [&] {
        m_database->execute(fill("PRAGMA application_id = %1", applicationId));
        m_database->execute(fill("PRAGMA user_version = %1", formatVersion));
        for (const char *table : tables)
            m_database->execute(table);
    });
}

void RunFile::begin(const RunInfo &info)
{
    putRun({.info = info, .verdict = Verdict::Inconclusive, .wasStopped = true}, false);
}

void RunFile::publish()
{
    // SQLite would play the journal of an earlier, killed run back into the new file.
    QFile::remove(m_path + "-journal");
    if (std::rename(QFile::encodeName(m_draft.fileName()), QFile::encodeName(m_path)) != 0)
        throw Error(qt_error_string(errno));
    // If another run takes the path later, SQLite refuses to write, rather than mix the two.
    m_database = std::make_unique<Database>(m_path);
    m_isSyncing.reset();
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
    if (std::exchange(m_isSyncing, mustSync) != mustSync)
        m_database->execute(mustSync ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = OFF");
    m_database->transact(work);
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
