#include "link/stream.h"

#include "core/error.h"
#include "core/value_text.h"

#include <QNetworkProxy>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QSerialPort>
#include <QTcpSocket>

namespace pinwatch::devices {
namespace {

constexpr qsizetype mostUnreadMegabytes = 256;

QByteArray lineEndNamed(const QString &name)
{
    return name == "crlf" ? "\r\n" : name == "cr" ? "\r" : "\n";
}

} // namespace

Stream::Stream(const Settings &settings, TrafficTap &tap)
    : m_endpoint(settings), m_tap(tap), m_lineEnd(lineEndNamed(settings["line-end"].text()))
{
    if (m_lineEnd == "\r")
        tap.endLinesAtReturn();
}

Stream::~Stream()
{
    close();
}

Task<> Stream::open()
{
    if (isOpen())
        co_return;
    close();
    auto closeUnlessOpened = qScopeGuard([this] { close(); });
    if (m_endpoint.isSerial())
        openPort();
    else if (m_endpoint.isTcp())
        co_await openSocket();
    else
        co_await openCompanion();
    closeUnlessOpened.dismiss();
}

void Stream::adopt(std::unique_ptr<QIODevice> device)
{
    m_device = std::move(device);
    Endpoint::watch(*m_device, [this](const QString &cause) { fail(cause); });
    QObject::connect(m_device.get(), &QIODevice::readyRead, [this] { readDevice(); });
    QObject::connect(m_device.get(), &QIODevice::bytesWritten, [this] { m_waiter.notify(); });
}

Task<> Stream::openSocket()
{
    adopt(std::make_unique<QTcpSocket>());
    auto *socket = static_cast<QTcpSocket *>(m_device.get());
    QObject::connect(socket, &QTcpSocket::connected, [this] { m_waiter.notify(); });
    socket->setProxy(QNetworkProxy::NoProxy);
    // A flood then comes no faster than it is searched.
    if (m_receiver)
        socket->setReadBufferSize(1 << 16);
    const qint64 receivedBefore = m_receivedBytes;
    socket->connectToHost(m_endpoint.host(), m_endpoint.tcpPort());
    const auto isSettled = [&] { return !isOpen() || socket->state() == QTcpSocket::ConnectedState; };
    const bool isInTime = co_await m_waiter.until(isSettled, deadlineIn(m_endpoint.timeout()));
    // A console may have had its say and hung up by now.
    const bool hasSpoken = m_receiver && m_receivedBytes > receivedBefore;
    if (!isInTime || (!isOpen() && !hasSpoken))
        m_endpoint.throwUnreachable(m_failure);
}

void Stream::openPort()
{
    adopt(std::make_unique<QSerialPort>());
    auto &port = static_cast<QSerialPort &>(*m_device);
    m_endpoint.configure(port);
    if (!port.open(QIODevice::ReadWrite))
        m_endpoint.throwUnreachable(m_failure);
    // The system has switched both on.
    Settings lowered;
    for (const char *line : {"dtr", "rts"}) {
        if (m_endpoint.settings()[line] == Value(false))
            lowered.append(line, false);
    }
    setHandshakeLines(lowered);
}

void Stream::setHandshakeLines(const Settings &lines)
{
    m_endpoint.setHandshakeLines(static_cast<QSerialPort &>(*m_device), lines);
}

Task<> Stream::openCompanion()
{
    Companion::Events events;
    events.received = [this](const QByteArray &bytes) {
        receive(bytes);
        m_waiter.notify();
    };
    events.ended = [this](const QString &cause) { fail(cause); };
    events.progressed = [this] { m_waiter.notify(); };
    try {
        m_companion = (m_endpoint.isProgram() ? startOnTerminal : startRelay)(m_endpoint.settings(), events);
    } catch (const Error &error) {
        m_endpoint.throwUnreachable(error.message());
    }
    const auto isSettled = [this] { return !isOpen() || m_companion->hasConnected(); };
    // A short timeout is meant for answers, and a busy machine may take longer to start a program.
    constexpr double leastSecondsToStart = 2;
    co_await m_waiter.until(isSettled, deadlineIn(std::max(m_endpoint.timeout(), leastSecondsToStart)));
    if (!m_companion->hasConnected())
        m_endpoint.throwUnreachable(m_failure);
}

void Stream::close()
{
    m_spare.reset();
    // Closing a port blocks while flow control holds bytes back.
    auto *port = qobject_cast<QSerialPort *>(m_device.get());
    if (port && port->isOpen() && queuedForSending(port->handle()) > 0)
        port->clear(QSerialPort::Output);
    if (m_device && m_isInSignalOfSocket) {
        auto *socket = static_cast<QTcpSocket *>(m_device.release());
        socket->disconnect();
        socket->abort();
        socket->deleteLater();
    }
    m_device.reset();
    m_companion.reset();
    m_unread.clear();
    m_failure.clear();
}

QString Stream::acknowledgeLoss()
{
    QString text = m_endpoint.lossText(m_failure);
    close();
    return text;
}

Task<> Stream::send(const QStringList &lines, double answerTimeout)
{
    QByteArray bytes;
    for (const QString &line : lines)
        bytes += line.toUtf8() + m_lineEnd;
    co_await sendBytes(bytes, answerTimeout);
}

Task<bool> Stream::sendOnce(const QString &line)
{
    const QByteArray bytes = line.toUtf8() + m_lineEnd;
    co_return co_await deliver(bytes, 0);
}

Task<> Stream::sendBytes(const QByteArray &bytes, double answerTimeout)
{
    // A device that dropped an idle connection, or was restarted, may show it only by rejecting the next bytes.
    if (isOpen() && m_endpoint.isTcp()) {
        const bool isDelivered = co_await deliver(bytes, answerTimeout);
        if (isDelivered)
            co_return;
    }
    co_await open();
    const bool isDelivered = co_await deliver(bytes, answerTimeout);
    if (!isDelivered)
        m_endpoint.throwLost(m_failure);
}

/// False if the connection is lost first.
Task<bool> Stream::deliver(const QByteArray &bytes, double answerTimeout)
{
    if (m_companion)
        co_return co_await deliverThroughCompanion(bytes, answerTimeout);
    // The port's driver does not count what the chip behind it still holds, so the time on the wire must pass too.
    const double onWire = m_endpoint.secondsOnWire(bytes.size());
    const QDeadlineTimer transmitted = deadlineIn(onWire);
    if (!m_spare)
        m_spare = std::make_shared<SpareDescriptor>(*m_device);
    const Delivery delivery(*m_device, m_spare, bytes);
    m_tap.noteSent(bytes);
    const auto isSettled = [&] { return !isOpen() || (delivery.isComplete() && transmitted.hasExpired()); };
    const bool isInTime =
        co_await m_waiter.until(isSettled, deadlineIn(m_endpoint.timeout() + onWire), Waiter::Look::Often);
    if (!isInTime) {
        close();
        m_endpoint.throwLost(fill("nothing could be sent for %1 s", m_endpoint.timeout()));
    }
    co_return delivery.isComplete();
}

Task<bool> Stream::deliverThroughCompanion(const QByteArray &bytes, double answerTimeout)
{
    m_companion->write(bytes, answerTimeout);
    m_tap.noteSent(bytes);
    // A write that is cancelled must not get out after a later one.
    auto withdraw = qScopeGuard([this] { close(); });
    const auto isSettled = [this] { return !isOpen() || m_companion->hasDelivered(); };
    const bool isInTime = co_await m_waiter.until(isSettled, deadlineIn(m_endpoint.timeout()));
    if (!isInTime)
        m_endpoint.throwLost(fill("took no input for %1 s", m_endpoint.timeout()));
    withdraw.dismiss();
    co_return m_companion->hasDelivered();
}

Task<> Stream::awaitNews(QDeadlineTimer deadline)
{
    const qint64 before = m_receivedBytes;
    const auto isSettled = [&] { return m_receivedBytes > before || !isOpen(); };
    co_await m_waiter.until(isSettled, deadline);
}

Task<std::optional<QByteArray>> Stream::readLine(QDeadlineTimer deadline)
{
    const std::optional<QByteArray> line = co_await peekLine(deadline);
    if (line)
        m_unread.remove(0, firstLineEnd() + 1);
    co_return line;
}

Task<std::optional<QByteArray>> Stream::peekLine(QDeadlineTimer deadline)
{
    qsizetype end = firstLineEnd();
    while (end < 0) {
        const qsizetype searched = m_unread.size();
        const bool isLastTurn = deadline.hasExpired();
        const bool hasMore = co_await receiveMore(deadline);
        end = m_unread.indexOf(m_lineEnd.back(), searched);
        if (end < 0 && (!hasMore || isLastTurn))
            co_return std::nullopt;
    }
    co_return lineUpTo(end);
}

QByteArray Stream::takeLine()
{
    const qsizetype end = firstLineEnd();
    QByteArray line = lineUpTo(end);
    m_unread.remove(0, end + 1);
    return line;
}

QByteArrayView Stream::unfinishedLine() const
{
    return QByteArrayView(m_unread).sliced(m_unread.lastIndexOf(m_lineEnd.back()) + 1);
}

QByteArray Stream::lineUpTo(qsizetype end) const
{
    QByteArray line = m_unread.first(end);
    // The other half of a CR LF.
    if (line.endsWith('\r'))
        line.chop(1);
    if (line.startsWith('\n'))
        line.remove(0, 1);
    return line;
}

Task<> Stream::awaitSilence(double seconds, QDeadlineTimer deadline)
{
    for (bool hasMore = true; hasMore && !deadline.hasExpired();)
        hasMore = co_await receiveMore(deadlineIn(seconds));
}

Task<bool> Stream::awaitBytes(qsizetype count, double longestSilence)
{
    bool hasMore = true;
    while (hasMore && m_unread.size() < count)
        hasMore = co_await receiveMore(deadlineIn(longestSilence));
    co_return hasMore;
}

Task<bool> Stream::receiveMore(QDeadlineTimer deadline)
{
    const qsizetype before = m_unread.size();
    const auto isSettled = [&] { return m_unread.size() > before || !isOpen(); };
    co_await m_waiter.until(isSettled, deadline);
    if (m_unread.size() == before && !isOpen())
        throw Error(acknowledgeLoss());
    co_return m_unread.size() > before;
}

void Stream::readDevice()
{
    receive(m_device->readAll());
    if (!qobject_cast<QTcpSocket *>(m_device.get()))
        return m_waiter.notify();
    // A socket can be so quick that a turn of the event loop would be a good part of a query's time.
    const QScopedValueRollback inSignal(m_isInSignalOfSocket, true);
    m_waiter.resume();
}

void Stream::receive(const QByteArray &bytes)
{
    m_tap.noteReceived(bytes);
    m_receivedBytes += bytes.size();
    if (m_unread.size() > mostUnreadMegabytes << 20)
        return fail(fill("it sent more than %1 MB at once", mostUnreadMegabytes));
    if (m_receiver)
        m_receiver(bytes);
    else if (isOpen())
        m_unread += bytes;
}

void Stream::fail(const QString &cause)
{
    if (m_failure.isEmpty())
        m_failure = cause;
    m_spare.reset();
    m_waiter.notify();
}

QString quoted(const QByteArray &bytes)
{
    constexpr qsizetype moreThanIsShown = 400;
    return briefText(QString::fromUtf8(bytes.left(moreThanIsShown)));
}

} // namespace pinwatch::devices
