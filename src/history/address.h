#pragma once

#include "core/ordered_map.h"

namespace pinwatch::history {

/// Where a store is: an SQLite file, or a database on a PostgreSQL server.
class Address {
public:
    /// A path, or postgresql://USER:PASSWORD@HOST:PORT/DATABASE?OPTION=VALUE. Throws if it is neither. The error does
    /// not quote the text, since nobody can tell which part of a faulty address is the password.
    explicit Address(const QString &text);

    /// The store that the editor keeps for a suite, among the user's data.
    static Address ofSuite(const QString &suitePath);

    bool isServer() const { return m_file.isEmpty(); }
    /// An absolute path. Empty for a server.
    const QString &file() const { return m_file; }
    /// By libpq's keywords, with the password.
    const OrderedMap<QString> &options() const { return m_options; }

    /// For messages. It has no password.
    const QString &name() const { return m_name; }
    /// The same for all spellings of a file, and whatever the password. It can be a part of a path.
    QString identity() const;
    /// Leads to the same store, and can be saved.
    QString withoutPassword() const;

private:
    void readServer(const QString &text);
    void readHosts(const QString &hosts);

    QString m_file;
    QString m_name;
    OrderedMap<QString> m_options;
};

/// Where Pinwatch keeps what belongs to the user and to no suite.
QString dataFolder();

} // namespace pinwatch::history
