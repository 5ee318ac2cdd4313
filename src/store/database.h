#pragma once

#include "core/error.h"

#include <QVariant>

#include <chrono>
#include <functional>
#include <map>

struct sqlite3;
struct sqlite3_stmt;

namespace pinwatch::saved {

/// "PWRN", in the header of the file.
constexpr int applicationId = 0x5057524E;
constexpr int formatVersion = 1;

/// Names a blob, and shows whether a record or blob is still as it was written.
QString digestOf(const QByteArray &bytes);

/// Another connection did not let go of the file in time.
class Locked : public Error {
public:
    using Error::Error;
};

/// A connection to an SQLite file that exists, for one thread at a time. Failures are Errors with SQLite's own words.
class Database {
public:
    /// `patience` is how long it waits for a lock.
    explicit Database(const QString &path, std::chrono::milliseconds patience = std::chrono::seconds(5));

    /// Runs a statement and answers its first row, if any, as bytes. It holds no lock afterwards, so that reading the
    /// file does not hold up the run that writes it.
    QByteArrayList execute(const QString &statement, const QVariantList &values = {});

    /// All of it or, if it throws, nothing.
    void transact(const std::function<void()> &work);

    /// Replaces the content of `target`. Others may be reading this one meanwhile.
    void copyTo(Database &target);
    /// Whether its path now leads to another file, or to none.
    bool hasMoved() const;

private:
    struct Closer {
        void operator()(sqlite3 *connection) const;
        void operator()(sqlite3_stmt *statement) const;
    };

    void check(int status) const;

    std::unique_ptr<sqlite3, Closer> m_connection;
    std::map<QString, std::unique_ptr<sqlite3_stmt, Closer>> m_prepared;
};

} // namespace pinwatch::saved
