#include "simulator/server.h"

#include "core/error.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace pinwatch::simulator {
namespace {

constexpr qint64 longestLine = 1 << 16;
constexpr int millisecondsBetweenPieces = 5;
constexpr qsizetype mostPieces = 16;

/// One connection. Like a real instrument, it takes the next line only when it has answered the last.
class Session : public QObject {
public:
    Session(QTcpSocket &socket, Instrument &instrument) : QObject(&socket), m_socket(socket), m_instrument(instrument)
    {
        m_socket.setSocketOption(QTcpSocket::LowDelayOption, 1);
        m_pause.setSingleShot(true);
        m_pause.callOnTimeout(this, &Session::goOn);
        connect(&socket, &QTcpSocket::readyRead, this, &Session::goOn);
        connect(&socket, &QTcpSocket::disconnected, &socket, &QObject::deleteLater);
    }

private:
    void goOn()
    {
        while (!m_pause.isActive() && m_socket.state() == QTcpSocket::ConnectedState) {
            if (!m_unsent.isEmpty())
                sendPiece();
            else if (m_socket.canReadLine())
                execute(m_socket.readLine());
            else if (m_socket.bytesAvailable() > longestLine)
                m_socket.abort();
            else
                return;
        }
    }

    void execute(const QByteArray &line)
    {
        const std::optional<QByteArray> answer = m_instrument.execute(line);
        if (!answer)
            return;
        m_mishap = m_instrument.takeMishap();
        m_unsent = m_mishap.isLost ? QByteArray() : *answer + '\n';
        if (m_mishap.dropsConnection)
            m_unsent.truncate(m_unsent.size() / 2);
        m_pieceSize = m_mishap.isSplit ? m_unsent.size() / mostPieces + 1 : m_unsent.size();
        if (m_mishap.delay > 0)
            m_pause.start(int(m_mishap.delay * 1000));
    }

    void sendPiece()
    {
        m_socket.write(m_unsent.left(m_pieceSize));
        m_unsent.remove(0, m_pieceSize);
        if (!m_unsent.isEmpty())
            m_pause.start(millisecondsBetweenPieces);
        else if (m_mishap.dropsConnection)
            m_socket.disconnectFromHost();
    }

    QTcpSocket &m_socket;
    Instrument &m_instrument;
    QTimer m_pause;
    Mishap m_mishap;
    QByteArray m_unsent;
    qsizetype m_pieceSize = 0;
};

} // namespace

Server::Server(quint16 port)
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    if (!m_listener.listen(QHostAddress::LocalHost, port))
        throw Error("the simulator cannot listen on port %1: %2", port, m_listener.errorString());
    QObject::connect(&m_listener, &QTcpServer::newConnection, [this] {
        while (QTcpSocket *socket = m_listener.nextPendingConnection())
            new Session(*socket, m_instrument);
    });
}

} // namespace pinwatch::simulator
