#include "peers.h"

#include "support/running.h"

#include <QNetworkProxy>
#include <QTimer>

#include <fcntl.h>
#include <netinet/in.h>
#include <pty.h>
#include <sys/socket.h>
#include <unistd.h>

namespace pinwatch::test {
namespace {

QString scpiOnLoopback(quint16 port)
{
    return fill("type: scpi-tcp, host: 127.0.0.1, port: %1", port);
}

} // namespace

Simulator::Simulator()
{
    m_process.start(programPath("pinwatch-simulator"), {"--port", "0"});
    m_process.waitForReadyRead();
    const QString line = m_process.readLine().trimmed();
    if (!line.startsWith("Listening on 127.0.0.1:"))
        qFatal("the simulator said: %s", qPrintable(line));
    m_port = line.section(':', 1).toUShort();
}

Simulator::~Simulator()
{
    m_process.kill();
    m_process.waitForFinished();
}

QString Simulator::device() const
{
    return scpiOnLoopback(m_port);
}

Terminal::Terminal()
{
    termios raw{};
    cfmakeraw(&raw);
    if (openpty(&m_ourEnd, &m_theirEnd, nullptr, &raw, nullptr) != 0)
        qFatal("no pseudo-terminal");
    fcntl(m_ourEnd, F_SETFD, FD_CLOEXEC);
    m_path = ttyname(m_theirEnd);
}

Terminal::~Terminal()
{
    unplug();
    close(m_theirEnd);
}

void Terminal::listen(const std::function<void(const QByteArray &)> &heard, char lineEnd)
{
    m_notifier = std::make_unique<QSocketNotifier>(m_ourEnd, QSocketNotifier::Read);
    QObject::connect(m_notifier.get(), &QSocketNotifier::activated, [this, heard, lineEnd] {
        char byte = 0;
        if (read(m_ourEnd, &byte, 1) == 1 && m_received.append(byte).endsWith(lineEnd))
            heard(std::exchange(m_received, {}));
    });
}

void Terminal::write(const QByteArray &bytes) const
{
    QCOMPARE(::write(m_ourEnd, bytes.constData(), bytes.size()), bytes.size());
}

void Terminal::unplug()
{
    if (m_notifier)
        m_notifier->setEnabled(false);
    close(std::exchange(m_ourEnd, -1));
}

LineServer::LineServer(const std::function<void(const QByteArray &)> &heard)
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    m_server.listen(QHostAddress::LocalHost);
    QObject::connect(&m_server, &QTcpServer::newConnection, [this, heard] {
        ++m_connections;
        m_socket = m_server.nextPendingConnection();
        QObject::connect(m_socket, &QTcpSocket::readyRead, [socket = m_socket, heard] {
            while (socket->canReadLine())
                heard(socket->readLine());
        });
    });
}

QString LineServer::device() const
{
    return scpiOnLoopback(m_server.serverPort());
}

void LineServer::write(const QByteArray &bytes)
{
    if (m_socket->state() == QTcpSocket::ConnectedState)
        m_socket->write(bytes);
}

void deafen(int socket, bool isDeaf)
{
    // Packets come with a time to live of 64. A socket filter would do too, but some kernels allow one only to root.
    const int leastTimeToLive = isDeaf ? 255 : 0;
    QCOMPARE(setsockopt(socket, IPPROTO_IP, IP_MINTTL, &leastTimeToLive, sizeof leastTimeToLive), 0);
}

void dropUnnoticed(int socket, const QObject *lifetime)
{
    deafen(socket);
    QTimer::singleShot(100, lifetime, [socket] { shutdown(socket, SHUT_RDWR); });
}

Cable::Cable(const Simulator &simulator, const std::function<void(const QByteArray &)> &answered)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.connectToHost(QHostAddress(QHostAddress::LocalHost), simulator.port());
    m_socket.waitForConnected();
    QObject::connect(&m_socket, &QTcpSocket::readyRead, [this, answered] { answered(m_socket.readAll()); });
}

} // namespace pinwatch::test
