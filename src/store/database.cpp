#include "store/database.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QScopeGuard>

#include <sqlite3.h>

namespace pinwatch::saved {
namespace {

/// SQLite makes no copy, so `value` has to outlast the statement's step.
int bindValue(sqlite3_stmt *statement, int place, const QVariant &value)
{
    if (value.typeId() == QMetaType::QByteArray) {
        const QByteArray bytes = value.toByteArray();
        return sqlite3_bind_blob64(statement, place, bytes.constData(), bytes.size(), SQLITE_STATIC);
    }
    if (value.typeId() == QMetaType::QString) {
        const QString text = value.toString();
        return text.isNull() ? sqlite3_bind_null(statement, place)
                             : sqlite3_bind_text16(statement, place, text.constData(), 2 * text.size(), SQLITE_STATIC);
    }
    return value.typeId() == QMetaType::Double ? sqlite3_bind_double(statement, place, value.toDouble())
                                               : sqlite3_bind_int64(statement, place, value.toLongLong());
}

int causeOfFailure(sqlite3 *connection)
{
    // The connection does not learn the cause of a failed commit, but its file does, unless it was the journal's.
    int cause = sqlite3_system_errno(connection);
    const int latest = errno;
    if (cause == 0)
        sqlite3_file_control(connection, "main", SQLITE_FCNTL_LAST_ERRNO, &cause);
    return cause != 0 ? cause : latest;
}

} // namespace

QString digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex();
}

void Database::Closer::operator()(sqlite3 *connection) const
{
    sqlite3_close(connection);
}

void Database::Closer::operator()(sqlite3_stmt *statement) const
{
    sqlite3_finalize(statement);
}

Database::Database(const QString &path, std::chrono::milliseconds patience)
{
    sqlite3 *connection = nullptr;
    // Absolute, so that a file may be called :memory:.
    const int status = sqlite3_open_v2(QFile::encodeName(QFileInfo(path).absoluteFilePath()), &connection,
                                       SQLITE_OPEN_READWRITE, nullptr);
    m_connection.reset(connection);
    check(status);
    sqlite3_busy_timeout(connection, int(patience.count()));
}

void Database::check(int status) const
{
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return;
    if (status == SQLITE_BUSY)
        throw Locked("another program keeps it locked");
    // To SQLite, a size limit, a quota and a broken disk are all "disk I/O error".
    const int cause = status == SQLITE_IOERR || status == SQLITE_CANTOPEN ? causeOfFailure(m_connection.get()) : 0;
    throw Error(cause != 0 ? qt_error_string(cause) : sqlite3_errmsg(m_connection.get()));
}

QByteArrayList Database::execute(const QString &statement, const QVariantList &values)
{
    auto &prepared = m_prepared[statement];
    sqlite3_stmt *query = prepared.get();
    if (!query) {
        check(sqlite3_prepare_v2(m_connection.get(), statement.toUtf8(), -1, &query, nullptr));
        prepared.reset(query);
    }
    const auto reset = qScopeGuard([query] { sqlite3_reset(query); });
    for (int i = 0; i < values.size(); ++i)
        check(bindValue(query, i + 1, values[i]));
    check(sqlite3_step(query));
    QByteArrayList row;
    for (int i = 0; i < sqlite3_data_count(query); ++i) {
        const auto *bytes = static_cast<const char *>(sqlite3_column_blob(query, i));
        row.emplace_back(bytes, sqlite3_column_bytes(query, i));
    }
    return row;
}

void Database::transact(const std::function<void()> &work)
{
    // With a weaker lock, a large case would wait for readers again at each block of samples.
    execute("BEGIN EXCLUSIVE");
    try {
        work();
        execute("COMMIT");
    } catch (...) {
        sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::copyTo(Database &target)
{
    sqlite3_backup *backup = sqlite3_backup_init(target.m_connection.get(), "main", m_connection.get(), "main");
    const int status = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(target.m_connection.get());
    sqlite3_backup_finish(backup);
    target.check(status);
}

bool Database::hasMoved() const
{
    int isElsewhere = 0;
    sqlite3_file_control(m_connection.get(), "main", SQLITE_FCNTL_HAS_MOVED, &isElsewhere);
    return isElsewhere != 0;
}

} // namespace pinwatch::saved
