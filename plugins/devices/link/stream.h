#pragma once

#include "link/endpoint.h"
#include "link/waiter.h"

#include <QIODevice>

#include <memory>

namespace pinwatch::devices {

/// Lines and bytes over a TCP socket or a serial port. Its tasks throw if the connection fails.
class Stream {
public:
    /// `settings` are an Endpoint's, and the line end.
    explicit Stream(const Settings &settings);
    ~Stream();

    const Endpoint &endpoint() const { return m_endpoint; }
    bool isOpen() const { return m_device && m_failure.isEmpty(); }
    /// Also true if it has failed since, until a read has reported that.
    bool wasOpened() const { return bool(m_device); }

    /// Opens it unless it is open.
    Task<> open();
    void close();

    /// Opens it if need be, and is over when the lines have left this machine.
    Task<> send(const QStringList &lines);
    Task<> sendBytes(const QByteArray &bytes);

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
    Task<bool> deliver(const QByteArray &bytes);
    void receive();
    void fail(const QString &cause);

    Endpoint m_endpoint;
    QByteArray m_lineEnd;
    Waiter m_waiter;
    QByteArray m_unread;
    QString m_failure;
    std::unique_ptr<QIODevice> m_device;
};

/// Bytes from a device, quoted and cut short for a message.
QString quoted(const QByteArray &bytes);

} // namespace pinwatch::devices
