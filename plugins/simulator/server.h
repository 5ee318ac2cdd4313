#pragma once

#include "simulator/instrument.h"

#include <QTcpServer>

namespace pinwatch::simulator {

/// Serves one Instrument to any number of connections, on loopback only, from this thread's event loop.
class Server {
public:
    /// Port 0 picks a free one. Throws if it cannot listen.
    explicit Server(quint16 port);

    QString host() const { return m_listener.serverAddress().toString(); }
    quint16 port() const { return m_listener.serverPort(); }

private:
    Instrument m_instrument;
    QTcpServer m_listener;
};

} // namespace pinwatch::simulator
