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

} // namespace

// Qt closes its own descriptor as soon as a connection is lost, hence the copy.
Delivery::Delivery(QIODevice &device)
    : m_device(device), m_descriptor(::fcntl(descriptorOf(device), F_DUPFD_CLOEXEC, 0)),
      m_watch(QObject::connect(&device, &QIODevice::bytesWritten,
                               [this, &device] { m_systemHasAll = device.bytesToWrite() == 0; }))
{}

Delivery::~Delivery()
{
    QObject::disconnect(m_watch);
    if (!isComplete()) {
        const linger reset{.l_onoff = 1, .l_linger = 0};
        ::setsockopt(m_descriptor, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    }
    ::close(m_descriptor);
}

/// Through Qt's buffer, a socket's bytes would cost four more system calls, which over loopback are a good part of a
/// query's time. A failure is left for Qt's own write to find and report.
void Delivery::write(const QByteArray &bytes)
{
    const bool goesAtOnce = qobject_cast<QAbstractSocket *>(&m_device) && m_device.bytesToWrite() == 0;
    const qsizetype sent =
        goesAtOnce ? ::send(m_descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT) : 0;
    m_systemHasAll = sent == bytes.size();
    if (!m_systemHasAll)
        m_device.write(bytes.mid(std::max<qsizetype>(0, sent)));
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
