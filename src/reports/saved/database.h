#pragma once

#include <QSqlDatabase>
#include <QVariant>

#include <functional>
#include <map>

class QSqlQuery;

namespace pinwatch::saved {

/// "PWRN", in the header of the file.
constexpr int applicationId = 0x5057524E;
constexpr int formatVersion = 1;

/// Names a blob, and shows whether a record or blob is still as it was written.
QString digestOf(const QByteArray &bytes);

/// A connection to an SQLite file, for the thread that made it. Failures are Errors with SQLite's own words.
class Database {
public:
    explicit Database(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Runs a statement and answers its first row, if any. It holds no lock afterwards, so that reading the file
    /// does not hold up the run that writes it.
    QVariantList execute(const QString &statement, const QVariantList &values = {});

    /// All of it or, if it throws, nothing.
    void transact(const std::function<void()> &work);

private:
    QString m_connectionName;
    QSqlDatabase m_connection;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_prepared;
};

} // namespace pinwatch::saved
