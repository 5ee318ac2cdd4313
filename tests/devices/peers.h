// The other ends of connections. Each is on loopback or a pseudo-terminal, and ends with its object.

#pragma once

#include <QProcess>
#include <QSocketNotifier>
#include <QTcpServer>
#include <QTcpSocket>

#include <functional>
#include <memory>

namespace pinwatch::test {

/// The program pinwatch-simulator on a free port.
class Simulator {
public:
    Simulator();
    ~Simulator();

    quint16 port() const { return m_port; }
    /// The inside of a device's mapping.
    QString device() const;

private:
    QProcess m_process;
    quint16 m_port = 0;
};

/// A port of ours on which nothing listens.
class ClosedPort {
public:
    ClosedPort() { m_socket.bind(QHostAddress(QHostAddress::LocalHost)); }
    quint16 port() const { return m_socket.localPort(); }

private:
    QTcpSocket m_socket;
};

/// A pseudo-terminal pair. The device opens path(); the test has the other end.
class Terminal {
public:
    Terminal();
    ~Terminal();
    Q_DISABLE_COPY_MOVE(Terminal)

    QString path() const { return m_path; }
    int descriptor() const { return m_ourEnd; }
    /// Calls `heard` with each line that arrives, with its end.
    void listen(const std::function<void(const QByteArray &)> &heard, char lineEnd = '\n');
    void write(const QByteArray &bytes) const;
    void unplug();

private:
    int m_ourEnd = -1;
    int m_theirEnd = -1; ///< Held open, or our end would fail whenever the device's is closed
    QString m_path;
    QByteArray m_received;
    std::unique_ptr<QSocketNotifier> m_notifier;
};

/// A TCP server that calls `heard` with each line that arrives.
class LineServer {
public:
    explicit LineServer(const std::function<void(const QByteArray &)> &heard);

    QString device() const;
    /// Goes to the latest connection, whichever asked.
    void write(const QByteArray &bytes);
    int descriptor() const { return int(m_socket->socketDescriptor()); }
    int connections() const { return m_connections; }

private:
    QTcpServer m_server;
    QTcpSocket *m_socket = nullptr;
    int m_connections = 0;
};

/// Our own socket neither receives nor acknowledges anything from now on, as if its cable had been pulled.
void deafen(int socket, bool isDeaf = true);
/// Deafens the socket and drops its connection a moment later, too late for a device that writes at once to notice.
void dropUnnoticed(int socket, const QObject *lifetime);

/// One lasting connection to a simulator, as a cable or a serial gateway makes it.
class Cable {
public:
    Cable(const Simulator &simulator, const std::function<void(const QByteArray &)> &answered);
    void write(const QByteArray &bytes) { m_socket.write(bytes); }

private:
    QTcpSocket m_socket;
};

} // namespace pinwatch::test
