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

SpareDescriptor::SpareDescriptor(QIODevice &device) : m_number(::fcntl(descriptorOf(device), F_DUPFD_CLOEXEC, 0)) {}

SpareDescriptor::~SpareDescriptor()
{
    ::close(m_number);
}

Delivery::Delivery(QIODevice &device, std::shared_ptr<const SpareDescriptor> spare, const QByteArray &bytes)
    : m_spare(std::move(spare))
{
    const qsizetype sent = sendAtOnce(device, bytes);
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
        ::setsockopt(m_spare->number(), SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    }
}

bool Delivery::isComplete() const
{
    m_isComplete = m_isComplete || (m_systemHasAll && queuedForSending(m_spare->number()) == 0);
    return m_isComplete;
}

int queuedForSending(int descriptor)
{
    int bytes = 0;
    return ::ioctl(descriptor, TIOCOUTQ, &bytes) == 0 ? bytes : -1;
}

} // namespace pinwatch::devices
