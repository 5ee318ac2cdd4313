#include "history/connection.h"

#include "core/file_guard.h"
#include "core/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>
#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlField>
#include <QSqlQuery>
#include <QUrl>

#include <mutex>

namespace pinwatch::history {
namespace {

/// Qt's list of named connections is torn down when the program ends, even under a thread that still waits.
struct UnlistedDatabase : QSqlDatabase {
    explicit UnlistedDatabase(const QString &driver) : QSqlDatabase(driver) {}
};

QString causeOf(const QSqlError &error)
{
    const QString text = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    return text.section('\n', 0, 0).simplified();
}

/// Looks at the header itself, since SQLite may change a database by opening it, and this one may not be ours.
void refuseForeignFile(const QString &path)
{
    constexpr int headerSize = 100;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    const QByteArray header = file.read(headerSize);
    if (header.size() < headerSize || kindOfDatabase(header) != FileKind::History)
        throw Error(Tr::tr("the file is not a history of Pinwatch"));
}

void openFile(QSqlDatabase &database, const QString &path, bool mayCreate)
{
    const QFileInfo file(path);
    if (file.exists() && !file.isFile())
        throw Error(Tr::tr("it is not an ordinary file"));
    // It may be on a drive that is not mounted, and must not then begin anew in its place.
    const bool isInOwnFolder = path.startsWith(dataFolder() + '/');
    if (!file.dir().exists() && !isInOwnFolder)
        throw Error(Tr::tr("its folder does not exist"));
    if (!file.exists() && !mayCreate)
        throw NoStoreYet(Tr::tr("there is no such file"));
    if (isInOwnFolder)
        QDir().mkpath(file.path());

    // Closing a file gives up all of the program's locks on it. So one that another thread may be using is left to
    // SQLite, which knows that.
    static std::mutex mutex;
    static QSet<QString> opened;
    const std::lock_guard lock(mutex);
    if (file.size() > 0 && !opened.contains(identityOfFile(path)))
        refuseForeignFile(path);
    database.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=8000");
    database.setDatabaseName("file:" + QUrl::toPercentEncoding(path, "/") + (mayCreate ? "?mode=rwc" : "?mode=rw"));
    if (!database.open())
        throw Error(causeOf(database.lastError()));
    opened.insert(identityOfFile(path));
}

void openServer(QSqlDatabase &database, const OrderedMap<QString> &given)
{
    OrderedMap<QString> options{{"connect_timeout", "3"}, {"application_name", "pinwatch"}, {"keepalives_idle", "30"}};
    for (const auto &[key, value] : given)
        options.set(key, value);
    QStringList others;
    for (const auto &[key, value] : options) {
        if (!value.isEmpty() && key != "user" && key != "password" && key != "dbname")
            others.append(fill("%1='%2'", key, QString(value).replace('\\', "\\\\").replace('\'', "\\'")));
    }
    database.setConnectOptions(others.join(';'));
    database.setDatabaseName(options["dbname"]);
    if (!database.open(options["user"], options["password"]))
        throw Error(causeOf(database.lastError()));
}

} // namespace

Sql Sql::list(const QVariantList &given)
{
    return {'(' + QStringList(given.size(), "?").join(", ") + ')', given};
}

Sql operator+(Sql left, const Sql &right)
{
    left.text += right.text;
    left.values += right.values;
    return left;
}

Connection::Connection(const Address &address, bool mayCreate, Checkpoint checkpoint)
    : m_isServer(address.isServer()), m_checkpoint(std::move(checkpoint))
{
    const QString driver = m_isServer ? "QPSQL" : "QSQLITE";
    if (!QSqlDatabase::isDriverAvailable(driver))
        throw Error(Tr::tr("Qt's driver for it is missing; on Debian, install %1"),
                    m_isServer ? "libqt6sql6-psql" : "libqt6sql6-sqlite");
    m_database = std::make_shared<UnlistedDatabase>(driver);
    if (m_isServer)
        openServer(*m_database, address.options());
    else
        openFile(*m_database, address.file(), mayCreate);
}

Connection::~Connection() = default;

/// Qt's driver for PostgreSQL spells values out like this anyway, but with two more trips to the server, and with a
/// complaint on standard error if the server has gone by the last.
QString Connection::withValuesSpelledOut(const Sql &sql) const
{
    const QStringList pieces = sql.text.split('?');
    QString text = pieces.first();
    for (qsizetype i = 0; i < sql.values.size(); ++i) {
        QSqlField field({}, sql.values[i].metaType());
        field.setValue(sql.values[i]);
        text += m_database->driver()->formatValue(field) + pieces.at(i + 1);
    }
    return text;
}

void Connection::execute(const Sql &sql, const RowReader &read)
{
    constexpr int rowsPerCheckpoint = 1000;
    if (m_checkpoint)
        m_checkpoint();
    QSqlQuery query(*m_database);
    query.setForwardOnly(true);
    if (m_isServer) {
        query.exec(withValuesSpelledOut(sql));
    } else if (query.prepare(sql.text)) {
        for (const QVariant &value : sql.values)
            query.addBindValue(value);
        query.exec();
    }
    for (qint64 count = 1; query.isActive() && query.isSelect() && query.next(); ++count) {
        if (read)
            read(query);
        if (m_checkpoint && count % rowsPerCheckpoint == 0)
            m_checkpoint();
    }
    const QSqlError error = query.lastError();
    if (!error.isValid())
        return;
    // The classes "data exception" and "program limit exceeded" of SQLSTATE.
    if (m_isServer && (error.nativeErrorCode().startsWith("22") || error.nativeErrorCode().startsWith("54")))
        throw Rejected(causeOf(error));
    throw Error(causeOf(error));
}

QVariant Connection::firstValue(const Sql &sql)
{
    QVariantList values;
    execute(sql, [&](const QSqlQuery &row) { values.append(row.value(0)); });
    return values.value(0);
}

QStringList Connection::texts(const Sql &sql)
{
    QStringList all;
    execute(sql, [&](const QSqlQuery &row) { all.append(row.value(0).toString()); });
    return all;
}

void Connection::transact(const std::function<void()> &work)
{
    // SQLite does not wait for a lock that a transaction asks for only after it has read.
    execute(m_isServer ? "BEGIN" : "BEGIN IMMEDIATE");
    try {
        work();
        execute("COMMIT");
    } catch (...) {
        QSqlQuery(*m_database).exec("ROLLBACK");
        throw;
    }
}

} // namespace pinwatch::history
