#include "reports/saved/database.h"

#include "core/error.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace pinwatch::saved {
namespace {

Error errorFrom(const QSqlError &error)
{
    return Error(error.databaseText().isEmpty() ? error.driverText() : error.databaseText());
}

} // namespace

QString digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex();
}

Database::Database(const QString &path)
    : m_connectionName(QUuid::createUuid().toString()),
      m_connection(QSqlDatabase::addDatabase("QSQLITE", m_connectionName))
{
    // Absolute, so that a file may be called :memory:.
    m_connection.setDatabaseName(QFileInfo(path).absoluteFilePath());
}

Database::~Database()
{
    m_prepared.clear();
    m_connection = {};
    QSqlDatabase::removeDatabase(m_connectionName);
}

QVariantList Database::execute(const QString &statement, const QVariantList &values)
{
    if (!m_connection.isOpen() && !m_connection.open())
        throw errorFrom(m_connection.lastError());
    std::unique_ptr<QSqlQuery> &query = m_prepared[statement];
    if (!query) {
        auto fresh = std::make_unique<QSqlQuery>(m_connection);
        fresh->setForwardOnly(true);
        if (!fresh->prepare(statement))
            throw errorFrom(fresh->lastError());
        query = std::move(fresh);
    }
    for (int i = 0; i < values.size(); ++i)
        query->bindValue(i, values[i]);
    if (!query->exec())
        throw errorFrom(query->lastError());
    QVariantList row(query->next() ? query->record().count() : 0);
    for (int i = 0; i < row.size(); ++i)
        row[i] = query->value(i);
    query->finish();
    return row;
}

void Database::transact(const std::function<void()> &work)
{
    execute("BEGIN IMMEDIATE");
    try {
        work();
        execute("COMMIT");
    } catch (...) {
        m_connection.rollback();
        throw;
    }
}

} // namespace pinwatch::saved
