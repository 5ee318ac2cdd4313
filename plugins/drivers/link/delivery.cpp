#include "link/delivery.h"

#include <QAbstractSocket>
#include <QSerialPort>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

namespace pinwatch::devices {
namespace {

int descriptorOf(QIODevice &device)
{
    if (const auto *socket = qobject_cast<QAbstractSocket *>(&device))
        return int(socket->socketDescriptor());
    return static_cast<QSerialPort &>(device).handle();
}

/// How many bytes a socket takes at once. Through Qt's buffer they would cost four more system calls, which over
/// loopback are a good part of a query's time. A failure is left for Qt's own write to find and report.
qsizetype sendAtOnce(QIODevice &device, const QByteArray &bytes)
{
    if (bytes.isEmpty() || !qobject_cast<QAbstractSocket *>(&device) || device.bytesToWrite() > 0)
        return 0;
    return std::max<qsizetype>(0,
                               ::send(descriptorOf(device), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT));
}

} // namespace

Delivery::Delivery(QIODevice &device, const QByteArray &bytes)
{
    const qsizetype sent = sendAtOnce(device, bytes);
    // Qt closes its own descriptor as soon as a connection is lost, hence the copy.
    m_descriptor = ::fcntl(descriptorOf(device), F_DUPFD_CLOEXEC, 0);
    m_systemHasAll = sent > 0 && sent == bytes.size();
    if (m_systemHasAll)
        return;
    m_watch = QObject::connect(&device, &QIODevice::bytesWritten,
                               [this, &device] { m_systemHasAll = device.bytesToWrite() == 0; });
    if (!bytes.isEmpty())
        device.write(bytes.sliced(sent));
}

Delivery::~Delivery()
{
    QObject::disconnect(m_watch);
    if (!isComplete()) {
        const linger reset{.l_onoff = 1, .l_linger = 0};
        ::setsockopt(m_descriptor, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    }
    ::close(m_descriptor);
}

bool Delivery::isComplete() const
{
    m_isComplete = m_isComplete || (m_systemHasAll && queuedForSending(m_descriptor) == 0);
    return m_isComplete;
}

int queuedForSending(int descriptor)
{
    int bytes = 0;
    return ::ioctl(descriptor, TIOCOUTQ, &bytes) == 0 ? bytes : -1;
}

} // namespace pinwatch::devices
