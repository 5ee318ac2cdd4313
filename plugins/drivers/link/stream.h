#pragma once

#include "link/companion.h"
#include "link/delivery.h"
#include "link/endpoint.h"
#include "link/traffic_tap.h"
#include "link/waiter.h"

#include <QIODevice>

#include <memory>

namespace pinwatch::devices {

/// Lines and bytes over any kind of Endpoint. Its tasks throw if the connection fails.
class Stream {
public:
    /// `settings` are an Endpoint's, and the line end.
    Stream(const Settings &settings, TrafficTap &tap);
    ~Stream();

    const Endpoint &endpoint() const { return m_endpoint; }
    bool isOpen() const { return wasOpened() && m_failure.isEmpty(); }
    /// Also true if it has failed since, until a read has reported that.
    bool wasOpened() const { return m_device || m_companion; }

    /// Opens it unless it is open.
    Task<> open();
    void close();

    /// Opens it if need be, and is over when the lines have left this machine.
    /// `answerTimeout` says that the last line is a query: some instruments only answer when they are read.
    Task<> send(const QStringList &lines, double answerTimeout = 0);
    Task<> sendBytes(const QByteArray &bytes, double answerTimeout = 0);
    /// For a dialogue that would not be the same on a new connection. False if this one is lost first.
    Task<bool> sendOnce(const QString &line);
    /// Closes a connection that has failed, and says what happened.
    QString acknowledgeLoss();
    /// Sets those of `dtr` and `rts` that are given. It must be an open serial port.
    void setHandshakeLines(const Settings &lines);

    /// While there is a receiver, it gets what comes in the place of unread().
    void divert(std::function<void(const QByteArray &)> receiver) { m_receiver = std::move(receiver); }
    /// Waits until bytes come, the connection fails, or the deadline.
    Task<> awaitNews(QDeadlineTimer deadline);
    Task<> giveWay() { return m_waiter.giveWay(); }

    /// Without its end. Nothing if the deadline comes first.
    Task<std::optional<QByteArray>> readLine(QDeadlineTimer deadline);
    /// The same, but the line stays unread.
    Task<std::optional<QByteArray>> peekLine(QDeadlineTimer deadline);
    /// False if the deadline came before any more bytes.
    Task<bool> receiveMore(QDeadlineTimer deadline);
    /// Waits until nothing has come for that long, or until the deadline.
    Task<> awaitSilence(double seconds, QDeadlineTimer deadline);
    /// Waits until unread() has that many bytes. False after a silence of that many seconds.
    Task<bool> awaitBytes(qsizetype count, double longestSilence);
    QByteArray &unread() { return m_unread; }
    const QByteArray &unread() const { return m_unread; }

    /// Where in unread() it is; negative if there is none.
    qsizetype firstLineEnd() const { return m_unread.indexOf(m_lineEnd.back()); }
    bool hasLine() const { return firstLineEnd() >= 0; }
    /// Only if hasLine().
    QByteArray takeLine();
    /// What has come after the last line end.
    QByteArrayView unfinishedLine() const;

private:
    QByteArray lineUpTo(qsizetype end) const;
    void adopt(std::unique_ptr<QIODevice> device);
    Task<> openSocket();
    void openPort();
    Task<> openCompanion();
    Task<bool> deliver(const QByteArray &bytes, double answerTimeout);
    Task<bool> deliverThroughCompanion(const QByteArray &bytes, double answerTimeout);
    void readDevice();
    void receive(const QByteArray &bytes);
    void fail(const QString &cause);

    Endpoint m_endpoint;
    TrafficTap &m_tap;
    QByteArray m_lineEnd;
    Waiter m_waiter;
    QByteArray m_unread;
    QString m_failure;
    std::function<void(const QByteArray &)> m_receiver;
    qint64 m_receivedBytes = 0;
    bool m_isInSignalOfSocket = false;
    /// At most one of these two is there.
    std::unique_ptr<QIODevice> m_device;
    std::unique_ptr<Companion> m_companion;
    /// From the first write on. It must not keep a connection open that Qt has given up.
    std::shared_ptr<const SpareDescriptor> m_spare;
};

/// Bytes from a device, quoted and cut short for a message.
QString quoted(const QByteArray &bytes);

} // namespace pinwatch::devices
