// Where a device is, and the words for what can go wrong on the way there.

#pragma once

#include "core/value.h"

#include <functional>
#include <optional>

class QIODevice;
class QSerialPort;

namespace pinwatch::devices {

/// Nothing if it is left to Pinwatch to find out.
std::optional<bool> echoSetting(const Settings &settings);

class Endpoint {
public:
    /// `settings` are a device's, with the timeout, and either the TCP or the serial parameters, a `program`, or the
    /// `address` of a VXI-11 or USBTMC instrument.
    explicit Endpoint(Settings settings)
        : m_settings(std::move(settings)), m_isTcp(m_settings.contains("host")),
          m_timeout(m_settings["timeout"].toDouble())
    {}

    bool isTcp() const { return m_isTcp; }
    bool isProgram() const { return m_settings.contains("program"); }
    bool isRelayed() const { return m_settings.contains("address"); }
    bool isSerial() const { return !isTcp() && !isProgram() && !isRelayed(); }
    const Settings &settings() const { return m_settings; }
    QString host() const { return m_settings["host"].text(); }
    quint16 tcpPort() const { return quint16(m_settings["port"].integer()); }
    double timeout() const { return m_timeout; }
    /// "192.0.2.7:5025", "/dev/ttyUSB0", the program or the address.
    QString text() const;

    /// How long the bytes take on a serial line, at most; 0 on any other way.
    double secondsOnWire(qsizetype bytes) const;

    void configure(QSerialPort &port) const;
    /// Sets the lines of an open port that `lines` has a `dtr` or `rts` for.
    void setHandshakeLines(QSerialPort &port, const Settings &lines) const;
    /// Calls `failed` with the cause when a socket or port cannot be opened, or stops working.
    static void watch(QIODevice &device, const std::function<void(const QString &cause)> &failed);

    /// An empty cause stands for the timeout.
    [[noreturn]] void throwUnreachable(const QString &cause) const;
    QString lossText(const QString &cause) const;
    [[noreturn]] void throwLost(const QString &cause) const;

private:
    Settings m_settings;
    bool m_isTcp;
    double m_timeout;
};

} // namespace pinwatch::devices
