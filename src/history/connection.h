// All that differs between SQLite and PostgreSQL is here and in the column types of schema.cpp.

#pragma once

#include "core/error.h"
#include "core/interrupt.h"
#include "history/address.h"

#include <QVariant>

#include <functional>
#include <memory>

class QSqlDatabase;
class QSqlQuery;

namespace pinwatch::history {

/// A statement or a part of one, with the values for its question marks. Users' text is only ever a value.
struct Sql {
    QString text;
    QVariantList values;

    Sql(const char *ours = "") : text(ours) {}
    Sql(QString ours, QVariantList given = {}) : text(std::move(ours)), values(std::move(given)) {}

    /// "(?, ?, ?)"
    static Sql list(const QVariantList &given);
};

Sql operator+(Sql left, const Sql &right);

/// The database will never take these values, though it may take others.
class Rejected : public Error {
public:
    using Error::Error;
};

/// The file or the tables are not there, as before the first run.
class NoStoreYet : public Error {
public:
    using Error::Error;
};

/// To one database, for the thread that made it. Failures are Errors with the database's own words.
class Connection {
public:
    using RowReader = std::function<void(const QSqlQuery &row)>;

    /// A file is made only if `mayCreate`. `checkpoint` is called whenever the database has shown life.
    Connection(const Address &address, bool mayCreate, Checkpoint checkpoint = {});
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    bool isServer() const { return m_isServer; }

    void execute(const Sql &sql, const RowReader &read = {});
    /// Of the first row; null if there is none.
    QVariant firstValue(const Sql &sql);
    QStringList texts(const Sql &sql);
    /// All of it or, if it throws, nothing.
    void transact(const std::function<void()> &work);

private:
    QString withValuesSpelledOut(const Sql &sql) const;

    bool m_isServer;
    Checkpoint m_checkpoint;
    std::shared_ptr<QSqlDatabase> m_database;
};

/// "PWHS", in the header of an SQLite file.
constexpr int applicationId = 0x50574853;

} // namespace pinwatch::history
