#include "store/database.h"

#include "core/late_library.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QScopeGuard>

#include <soname.h>
#include <sqlite3.h>

namespace pinwatch::saved {
namespace {

struct Sqlite : LateLibrary {
    Sqlite() : LateLibrary(PINWATCH_LIBSQLITE) {}

    PINWATCH_LATE_FUNCTION(backupFinish, sqlite3_backup_finish);
    PINWATCH_LATE_FUNCTION(backupInit, sqlite3_backup_init);
    PINWATCH_LATE_FUNCTION(backupStep, sqlite3_backup_step);
    PINWATCH_LATE_FUNCTION(bindBlob, sqlite3_bind_blob64);
    PINWATCH_LATE_FUNCTION(bindDouble, sqlite3_bind_double);
    PINWATCH_LATE_FUNCTION(bindInt, sqlite3_bind_int64);
    PINWATCH_LATE_FUNCTION(bindNull, sqlite3_bind_null);
    PINWATCH_LATE_FUNCTION(bindText, sqlite3_bind_text16);
    PINWATCH_LATE_FUNCTION(busyTimeout, sqlite3_busy_timeout);
    PINWATCH_LATE_FUNCTION(close, sqlite3_close);
    PINWATCH_LATE_FUNCTION(columnBlob, sqlite3_column_blob);
    PINWATCH_LATE_FUNCTION(columnBytes, sqlite3_column_bytes);
    PINWATCH_LATE_FUNCTION(dataCount, sqlite3_data_count);
    PINWATCH_LATE_FUNCTION(errcode, sqlite3_errcode);
    PINWATCH_LATE_FUNCTION(errmsg, sqlite3_errmsg);
    PINWATCH_LATE_FUNCTION(exec, sqlite3_exec);
    PINWATCH_LATE_FUNCTION(fileControl, sqlite3_file_control);
    PINWATCH_LATE_FUNCTION(finalize, sqlite3_finalize);
    PINWATCH_LATE_FUNCTION(open, sqlite3_open_v2);
    PINWATCH_LATE_FUNCTION(prepare, sqlite3_prepare_v2);
    PINWATCH_LATE_FUNCTION(reset, sqlite3_reset);
    PINWATCH_LATE_FUNCTION(step, sqlite3_step);
    PINWATCH_LATE_FUNCTION(systemErrno, sqlite3_system_errno);
};

constexpr auto sqlite = lateLibrary<Sqlite>;

/// SQLite makes no copy, so `value` has to outlast the statement's step.
int bindValue(sqlite3_stmt *statement, int place, const QVariant &value)
{
    if (value.typeId() == QMetaType::QByteArray) {
        const QByteArray bytes = value.toByteArray();
        return sqlite().bindBlob(statement, place, bytes.constData(), bytes.size(), SQLITE_STATIC);
    }
    if (value.typeId() == QMetaType::QString) {
        const QString text = value.toString();
        return text.isNull() ? sqlite().bindNull(statement, place)
                             : sqlite().bindText(statement, place, text.constData(), 2 * text.size(), SQLITE_STATIC);
    }
    return value.typeId() == QMetaType::Double ? sqlite().bindDouble(statement, place, value.toDouble())
                                               : sqlite().bindInt(statement, place, value.toLongLong());
}

int causeOfFailure(sqlite3 *connection)
{
    // The connection does not learn the cause of a failed commit, but its file does, unless it was the journal's.
    int cause = sqlite().systemErrno(connection);
    const int latest = errno;
    if (cause == 0)
        sqlite().fileControl(connection, "main", SQLITE_FCNTL_LAST_ERRNO, &cause);
    return cause != 0 ? cause : latest;
}

} // namespace

QString digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex();
}

void Database::Closer::operator()(sqlite3 *connection) const
{
    sqlite().close(connection);
}

void Database::Closer::operator()(sqlite3_stmt *statement) const
{
    sqlite().finalize(statement);
}

Database::Database(const QString &path, std::chrono::milliseconds patience)
{
    sqlite3 *connection = nullptr;
    // Absolute, so that a file may be called :memory:.
    const int status = sqlite().open(QFile::encodeName(QFileInfo(path).absoluteFilePath()), &connection,
                                     SQLITE_OPEN_READWRITE, nullptr);
    m_connection.reset(connection);
    check(status);
    sqlite().busyTimeout(connection, int(patience.count()));
}

void Database::check(int status) const
{
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return;
    if (status == SQLITE_BUSY)
        throw Locked("another program keeps it locked");
    // To SQLite, a size limit, a quota and a broken disk are all "disk I/O error".
    const int cause = status == SQLITE_IOERR || status == SQLITE_CANTOPEN ? causeOfFailure(m_connection.get()) : 0;
    throw Error(cause != 0 ? qt_error_string(cause) : sqlite().errmsg(m_connection.get()));
}

QByteArrayList Database::execute(const QString &statement, const QVariantList &values)
{
    auto &prepared = m_prepared[statement];
    sqlite3_stmt *query = prepared.get();
    if (!query) {
        check(sqlite().prepare(m_connection.get(), statement.toUtf8(), -1, &query, nullptr));
        prepared.reset(query);
    }
    const auto reset = qScopeGuard([query] { sqlite().reset(query); });
    for (int i = 0; i < values.size(); ++i)
        check(bindValue(query, i + 1, values[i]));
    check(sqlite().step(query));
    QByteArrayList row;
    for (int i = 0; i < sqlite().dataCount(query); ++i) {
        const auto *bytes = static_cast<const char *>(sqlite().columnBlob(query, i));
        row.emplace_back(bytes, sqlite().columnBytes(query, i));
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
        sqlite().exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::copyTo(Database &target)
{
    sqlite3_backup *backup = sqlite().backupInit(target.m_connection.get(), "main", m_connection.get(), "main");
    const int status = backup ? sqlite().backupStep(backup, -1) : sqlite().errcode(target.m_connection.get());
    sqlite().backupFinish(backup);
    target.check(status);
}

bool Database::hasMoved() const
{
    int isElsewhere = 0;
    sqlite().fileControl(m_connection.get(), "main", SQLITE_FCNTL_HAS_MOVED, &isElsewhere);
    return isElsewhere != 0;
}

} // namespace pinwatch::saved
