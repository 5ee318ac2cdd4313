#pragma once

#include <QIODevice>

#include <memory>

namespace pinwatch::devices {

/// A second descriptor of an open socket or port. Qt closes its own as soon as a connection is lost.
class SpareDescriptor {
public:
    explicit SpareDescriptor(QIODevice &device);
    ~SpareDescriptor();
    Q_DISABLE_COPY_MOVE(SpareDescriptor)

    int number() const { return m_number; }

private:
    int m_number;
};

/// Watches what is written to a socket or port from now on. A write succeeds as soon as the system has the bytes, even
/// if the peer is long gone; only the system's output queue tells whether they got anywhere.
class Delivery {
public:
    /// `device` is an open socket or serial port. Without `bytes`, somebody else is about to write to it.
    Delivery(QIODevice &device, std::shared_ptr<const SpareDescriptor> spare, const QByteArray &bytes = {});
    /// What has not arrived by now is dropped when the socket closes. The system would keep trying, and an old "on"
    /// could arrive after the teardown's "off".
    ~Delivery();
    Q_DISABLE_COPY_MOVE(Delivery)

    /// Whether the TCP peer has acknowledged every byte, or the port's driver has passed them on. This can still be
    /// asked after the connection was lost.
    bool isComplete() const;

private:
    std::shared_ptr<const SpareDescriptor> m_spare;
    bool m_systemHasAll = false;
    mutable bool m_isComplete = false;
    QMetaObject::Connection m_watch;
};

/// How many bytes the system still holds for sending; negative if the descriptor no longer works.
int queuedForSending(int descriptor);

} // namespace pinwatch::devices
