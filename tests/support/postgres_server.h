// A real PostgreSQL for one test program: on loopback, at a port of its own, and in a temporary folder.

#pragma once

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>
#include <QUrl>

#include <csignal>

#include <arpa/inet.h>
#include <grp.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace pinwatch::test {

/// Takes connections on loopback, and never answers.
class SilentPort {
public:
    SilentPort()
    {
        sockaddr_in address{.sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
        socklen_t size = sizeof address;
        auto *any = reinterpret_cast<sockaddr *>(&address);
        if (::bind(m_socket, any, size) != 0 || ::listen(m_socket, 8) != 0 || ::getsockname(m_socket, any, &size) != 0)
            qFatal("there is no free port");
        m_number = ntohs(address.sin_port);
    }
    ~SilentPort() { ::close(m_socket); }
    Q_DISABLE_COPY_MOVE(SilentPort)

    int number() const { return m_number; }

private:
    int m_socket = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    int m_number = 0;
};

class PostgresServer {
public:
    /// With all that an address or a command could trip over.
    static constexpr const char *password = "s3cr@t/#?'; \\xyzzy";

    /// Empty if PostgreSQL is not installed. Debian keeps its programs off the path.
    static QString programFolder()
    {
        const QFileInfoList versions = QDir("/usr/lib/postgresql").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        for (const QFileInfo &version : versions) {
            if (QFileInfo::exists(version.filePath() + "/bin/initdb"))
                return version.filePath() + "/bin/";
        }
        return {};
    }

    PostgresServer() : m_port(QString::number(SilentPort().number()))
    {
        QFile secret(m_folder.filePath("password"));
        if (!secret.open(QIODevice::WriteOnly) || secret.write(password) < 0 || !secret.flush())
            qFatal("cannot write %s", qPrintable(secret.fileName()));
        // It refuses to run as root.
        if (const passwd *nobody = ::geteuid() == 0 ? ::getpwnam("nobody") : nullptr) {
            m_user = nobody->pw_uid;
            m_group = nobody->pw_gid;
            if (::chown(qPrintable(m_folder.path()), m_user, m_group) != 0 ||
                ::fchown(secret.handle(), m_user, m_group) != 0)
                qFatal("cannot give %s away", qPrintable(m_folder.path()));
        }
        if (!succeeds("initdb", {"-D", "data", "-U", "tester", "-A", "scram-sha-256", "--pwfile=password", "--no-sync",
                                 "--locale=C", "-E", "UTF8"}))
            qFatal("initdb failed: %s", log().constData());
        start();
    }
    ~PostgresServer() { stop(); }
    Q_DISABLE_COPY_MOVE(PostgresServer)

    void start()
    {
        launch(m_server, "postgres", {"-D", "data", "-h", "127.0.0.1", "-p", m_port, "-k", "", "-F"});
        while (!succeeds("pg_isready", {"-h", "127.0.0.1", "-p", m_port, "-U", "tester", "-d", "postgres"})) {
            if (m_server.waitForFinished(20) || m_server.state() == QProcess::NotRunning)
                qFatal("PostgreSQL did not start: %s", log().constData());
        }
    }

    /// At once, as in a crash.
    void stop()
    {
        if (m_server.state() == QProcess::NotRunning)
            return;
        ::kill(pid_t(m_server.processId()), SIGQUIT);
        m_server.waitForFinished();
    }

    /// The address of an empty store. It is a schema, since that is made much faster than a database.
    QString newStore()
    {
        const QString schema = "line" + QString::number(++m_storeCount);
        if (!succeeds("psql", {"-X", "-h", "127.0.0.1", "-p", m_port, "-U", "tester", "-d", "postgres", "-c",
                               "CREATE SCHEMA " + schema}))
            qFatal("cannot make a schema: %s", log().constData());
        return "postgresql://tester:" + QUrl::toPercentEncoding(password) + "@127.0.0.1:" + m_port +
               "/postgres?options=-csearch_path%3D" + schema;
    }

private:
    void launch(QProcess &process, const QString &program, const QStringList &arguments) const
    {
        process.setWorkingDirectory(m_folder.path());
        process.setEnvironment({QString("PGPASSWORD=") + password});
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setStandardOutputFile(m_folder.filePath("log"), QIODevice::Append);
        process.setChildProcessModifier([user = m_user, group = m_group] {
            if (user != 0 && (::setgroups(0, nullptr) != 0 || ::setgid(group) != 0 || ::setuid(user) != 0))
                ::_exit(1);
            // A test that crashes leaves no server behind.
            ::prctl(PR_SET_PDEATHSIG, SIGQUIT);
        });
        process.start(programFolder() + program, arguments);
    }

    bool succeeds(const QString &program, const QStringList &arguments) const
    {
        QProcess process;
        launch(process, program, arguments);
        return process.waitForFinished(120'000) && process.exitCode() == 0;
    }

    QByteArray log() const
    {
        QFile file(m_folder.filePath("log"));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir m_folder;
    QString m_port;
    uid_t m_user = 0;
    gid_t m_group = 0;
    QProcess m_server;
    int m_storeCount = 0;
};

} // namespace pinwatch::test
