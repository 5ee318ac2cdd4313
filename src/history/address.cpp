#include "history/address.h"

#include "core/error.h"
#include "core/file_guard.h"
#include "core/tr.h"
#include "history/default_store.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUrl>

namespace pinwatch::history {
namespace {

const char *const libpqKeywords =
    "host|hostaddr|port|dbname|user|password|passfile|channel_binding|connect_timeout|options|application_name|"
    "keepalives(?:_idle|_interval|_count)?|tcp_user_timeout|sslmode|sslcert|sslkey|sslpassword|sslrootcert|sslcrl|"
    "sslcrldir|sslsni|requirepeer|ssl_m(?:in|ax)_protocol_version|gssencmode|krbsrvname|service|target_session_attrs";

[[noreturn]] void refuseAddress(const QString &cause)
{
    throw Error(Tr::tr("the address of the history is faulty: %1. Write postgresql://USER@HOST:PORT/DATABASE, or the "
                       "path of a file"),
                cause);
}

QString percentDecoded(const QString &text)
{
    // QUrl would garble a % that begins no escape, as in a password that was typed as it is.
    static const QRegularExpression lonePercent("%(?![0-9a-fA-F]{2})");
    return QUrl::fromPercentEncoding(QString(text).replace(lonePercent, "%25").toUtf8());
}

QString shortHash(const QString &text)
{
    return sha256InHex(text.toUtf8()).left(16);
}

} // namespace

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pinwatch";
}

QString defaultStoreOf(const QString &suiteFile)
{
    // The name is for people who look for the file, and the hash tells suites of one name apart.
    constexpr qsizetype longestName = 40;
    const QString place = placeOfFile(suiteFile);
    return fill("%1/history/%2-%3.db", dataFolder(), QFileInfo(place).baseName().left(longestName), shortHash(place));
}

Address::Address(const QString &text)
{
    static const QRegularExpression server(R"(\A\s*postgres(?:ql)?://(.*?)\s*\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression otherAddress(R"(://|\A[^/]*:.*@|\A\s*postgres(ql)?:|password\s*=)");
    if (const QRegularExpressionMatch match = server.match(text); match.hasMatch()) {
        readServer(match.captured(1));
    } else if (text.isEmpty() || text.contains(otherAddress)) {
        refuseAddress(text.isEmpty() ? Tr::tr("it is empty") : Tr::tr("it does not begin with postgresql://"));
    } else if (text.startsWith(':')) {
        // SQLite would keep :memory: nowhere, and to Qt any such path is within the program.
        refuseAddress(Tr::tr("it begins with a colon, and so names no file"));
    } else {
        m_name = text;
        // By its name first: reading a store may hang with its drive, and would give up this program's locks on it.
        const bool isSuite = (text.endsWith(".yaml") || text.endsWith(".yml")) && kindOfFile(text) == FileKind::Suite;
        m_file = isSuite ? defaultStoreOf(text) : QFileInfo(text).absoluteFilePath();
    }
}

/// Not with QUrl: that knows no list of hosts, and takes a part of a password with @, / or # for the host.
void Address::readServer(const QString &text)
{
    static const QRegularExpression firstOption(fill(R"(\?(?:%1)=)", libpqKeywords));
    static const QRegularExpression option(fill(R"(\A(%1)=(.*)\z)", libpqKeywords));
    const qsizetype queryAt = text.indexOf(firstOption);
    const QString head = text.left(queryAt);
    const qsizetype at = head.lastIndexOf('@');
    const QString login = at < 0 ? QString() : head.left(at);
    const QString place = head.mid(at + 1);
    if (place.contains('?'))
        refuseAddress(Tr::tr("it has an option that PostgreSQL does not know"));
    m_options.set("user", percentDecoded(login.section(':', 0, 0)));
    m_options.set("password", percentDecoded(login.section(':', 1)));
    m_options.set("dbname", percentDecoded(place.section('/', 1)));
    readHosts(place.section('/', 0, 0));
    for (const QString &each : queryAt < 0 ? QStringList() : text.mid(queryAt + 1).split('&', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = option.match(each);
        if (!match.hasMatch())
            refuseAddress(Tr::tr("it has an option that PostgreSQL does not know"));
        m_options.set(match.captured(1), percentDecoded(match.captured(2)));
    }
    m_name = "postgresql://" + (login.isEmpty() ? QString() : login.section(':', 0, 0) + '@') + place;
}

void Address::readHosts(const QString &hosts)
{
    static const QRegularExpression hostAndPort(R"(\A(?|\[([^\]]*)\]|([^:]*))(?::(\d{1,5}))?\z)");
    QStringList names;
    QStringList ports;
    for (const QString &host : hosts.split(',')) {
        const QRegularExpressionMatch match = hostAndPort.match(host);
        if (!match.hasMatch())
            refuseAddress(Tr::tr("its port is not a number"));
        names.append(percentDecoded(match.captured(1)));
        ports.append(match.captured(2));
    }
    m_options.set("host", names.join(','));
    m_options.set("port", ports.join(','));
}

Address Address::ofSuite(const QString &suitePath)
{
    return Address(defaultStoreOf(suitePath));
}

QString Address::identity() const
{
    if (!isServer())
        return shortHash(placeOfFile(m_file));
    // The user can decide the database and the schema, and `options` the schema.
    QStringList parts;
    for (const char *key : {"host", "hostaddr", "dbname", "user", "service", "options"})
        parts.append(m_options[key]);
    parts.append(m_options["port"] == "5432" ? QString() : m_options["port"]);
    return shortHash(parts.join('\n'));
}

QString Address::withoutPassword() const
{
    if (!isServer())
        return m_file;
    const Address plain(m_name);
    QStringList query;
    for (const auto &[key, value] : m_options) {
        if (!key.endsWith("password") && value != plain.m_options[key])
            query.append(key + '=' + QUrl::toPercentEncoding(value));
    }
    return query.isEmpty() ? m_name : m_name + '?' + query.join('&');
}

} // namespace pinwatch::history
