#pragma once

#include "engine/traffic.h"
#include "link/terminal_text.h"

namespace pinwatch::devices {

/// Shows a listener the bytes that go to and from a device, as text.
class TrafficTap {
public:
    void setListener(TalkingDevice::Listener listener) { m_listener = std::move(listener); }
    /// For a binary protocol.
    void showHex() { m_showsHex = true; }
    /// For a device whose lines end in a carriage return alone.
    void endLinesAtReturn() { m_sent = m_received = TerminalText(true); }

    void noteSent(const QByteArray &bytes)
    {
        if (m_listener)
            m_listener(true, m_showsHex ? QString::fromLatin1(bytes.toHex(' ') + '\n') : m_sent.decode(bytes));
    }

    void noteReceived(const QByteArray &bytes)
    {
        if (m_listener && !bytes.isEmpty())
            m_listener(false, m_showsHex ? QString::fromLatin1(bytes.toHex(' ') + ' ') : m_received.decode(bytes));
    }

private:
    TalkingDevice::Listener m_listener;
    bool m_showsHex = false;
    TerminalText m_sent;
    TerminalText m_received;
};

} // namespace pinwatch::devices
