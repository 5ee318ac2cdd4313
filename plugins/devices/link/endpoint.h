// Where a device is: the settings that say so, and the words for what can go wrong on the way there.

#pragma once

#include "core/parameter.h"

#include <optional>

class QIODevice;
class QSerialPort;

namespace pinwatch::devices {

Parameters tcpParameters(int defaultPort);
Parameters serialParameters(int defaultBaud, const QString &defaultParity);
Parameter timeoutParameter(double defaultSeconds);
Parameter lineEndParameter();
Parameter echoParameter();
/// Nothing if it is left to Pinwatch to find out.
std::optional<bool> echoSetting(const Settings &settings);

/// A Description::conflict for the settings of tcpParameters().
QString hostProblem(const Settings &settings);

class Endpoint {
public:
    /// `settings` are a device's, with either the TCP or the serial parameters, and the timeout.
    explicit Endpoint(Settings settings) : m_settings(std::move(settings)) {}

    bool isTcp() const { return m_settings.contains("host"); }
    QString host() const { return m_settings["host"].text(); }
    quint16 tcpPort() const { return quint16(m_settings["port"].integer()); }
    double timeout() const { return m_settings["timeout"].toDouble(); }
    /// "192.0.2.7:5025" or "/dev/ttyUSB0".
    QString text() const;

    /// How long the bytes take on a serial line, at most; 0 over TCP.
    double secondsOnWire(qsizetype bytes) const;

    void configure(QSerialPort &port) const;
    /// Calls `failed` with the cause when a socket or port cannot be opened, or stops working.
    static void watch(QIODevice &device, const std::function<void(const QString &cause)> &failed);

    /// An empty cause stands for the timeout.
    [[noreturn]] void throwUnreachable(const QString &cause) const;
    [[noreturn]] void throwLost(const QString &cause) const;

private:
    Settings m_settings;
};

} // namespace pinwatch::devices
