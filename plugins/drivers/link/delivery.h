#pragma once

#include <QIODevice>

namespace pinwatch::devices {

/// Watches what is written to a socket or port from now on. A write succeeds as soon as the system has the bytes, even
/// if the peer is long gone; only the system's output queue tells whether they got anywhere.
class Delivery {
public:
    /// `device` is an open socket or serial port. Without `bytes`, somebody else is about to write to it.
    explicit Delivery(QIODevice &device, const QByteArray &bytes = {});
    /// What has not arrived by now is dropped when the socket closes. The system would keep trying, and an old "on"
    /// could arrive after the teardown's "off".
    ~Delivery();
    Q_DISABLE_COPY_MOVE(Delivery)

    /// Whether the TCP peer has acknowledged every byte, or the port's driver has passed them on. This can still be
    /// asked after the connection was lost.
    bool isComplete() const;

private:
    int m_descriptor = -1;
    bool m_systemHasAll = false;
    mutable bool m_isComplete = false;
    QMetaObject::Connection m_watch;
};

/// How many bytes the system still holds for sending; negative if the descriptor no longer works.
int queuedForSending(int descriptor);

} // namespace pinwatch::devices
