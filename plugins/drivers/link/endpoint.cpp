#include "link/endpoint.h"

#include "core/error.h"

#include <QSerialPort>
#include <QTcpSocket>

namespace pinwatch::devices {
namespace {

// Qt's own texts follow the language of the window, and the messages of a run must not.
QString causeOf(const QAbstractSocket &socket)
{
    switch (socket.error()) {
    case QAbstractSocket::ConnectionRefusedError: return "the connection was refused";
    case QAbstractSocket::RemoteHostClosedError: return "the device closed it";
    case QAbstractSocket::HostNotFoundError: return "there is no such host";
    default: return socket.errorString();
    }
}

QString causeOf(const QSerialPort &port)
{
    switch (port.error()) {
    case QSerialPort::DeviceNotFoundError: return "there is no such port";
    case QSerialPort::PermissionError: return "the port is in use, or you lack the permission (group dialout)";
    case QSerialPort::ResourceError: return "the port is gone";
    case QSerialPort::UnsupportedOperationError: return "it is no serial port, or does not support these settings";
    default: return port.errorString();
    }
}

} // namespace

std::optional<bool> echoSetting(const Settings &settings)
{
    const QString echo = settings["echo"].text();
    return echo == "auto" ? std::nullopt : std::optional(echo == "always");
}

QString Endpoint::text() const
{
    if (isProgram() || isRelayed())
        return m_settings[isProgram() ? "program" : "address"].text();
    if (!isTcp())
        return m_settings["port"].text();
    return fill(host().contains(':') ? "[%1]:%2" : "%1:%2", host(), tcpPort());
}

double Endpoint::secondsOnWire(qsizetype bytes) const
{
    constexpr double mostBitsPerByte = 12;
    return isSerial() ? double(bytes) * mostBitsPerByte / m_settings["baud"].toDouble() : 0;
}

void Endpoint::configure(QSerialPort &port) const
{
    const QString parity = m_settings["parity"].text();
    const QString flow = m_settings["flow-control"].text();
    port.setPortName(text());
    port.setBaudRate(qint32(m_settings["baud"].integer()));
    if (m_settings.contains("data-bits"))
        port.setDataBits(QSerialPort::DataBits(m_settings["data-bits"].integer()));
    port.setStopBits(QSerialPort::StopBits(m_settings["stop-bits"].integer()));
    port.setParity(parity == "even"  ? QSerialPort::EvenParity
                   : parity == "odd" ? QSerialPort::OddParity
                                     : QSerialPort::NoParity);
    port.setFlowControl(flow == "rts-cts"    ? QSerialPort::HardwareControl
                        : flow == "xon-xoff" ? QSerialPort::SoftwareControl
                                             : QSerialPort::NoFlowControl);
}

void Endpoint::setHandshakeLines(QSerialPort &port, const Settings &lines) const
{
    if (lines["rts"].isBoolean() && port.flowControl() == QSerialPort::HardwareControl)
        throw Error("RTS cannot be set while the flow control uses that line");
    // A port that lacks the lines is still good for everything else, so this is no failure of the connection.
    const QSignalBlocker quiet(port);
    if (lines["dtr"].isBoolean() && !port.setDataTerminalReady(lines["dtr"].isTrue()))
        throw Error("DTR cannot be set on %1", text());
    if (lines["rts"].isBoolean() && !port.setRequestToSend(lines["rts"].isTrue()))
        throw Error("RTS cannot be set on %1", text());
}

void Endpoint::watch(QIODevice &device, const std::function<void(const QString &)> &failed)
{
    if (auto *socket = qobject_cast<QAbstractSocket *>(&device)) {
        QObject::connect(socket, &QAbstractSocket::errorOccurred, [=] { failed(causeOf(*socket)); });
        return;
    }
    auto *port = static_cast<QSerialPort *>(&device);
    QObject::connect(port, &QSerialPort::errorOccurred, [=](QSerialPort::SerialPortError error) {
        if (error != QSerialPort::NoError)
            failed(causeOf(*port));
    });
}

void Endpoint::throwUnreachable(const QString &cause) const
{
    throw Error(isProgram()  ? "cannot start %1: %2"
                : isSerial() ? "cannot open %1: %2"
                             : "cannot connect to %1: %2",
                text(), cause.isEmpty() ? fill("no response within %1 s", timeout()) : cause);
}

QString Endpoint::lossText(const QString &cause) const
{
    return fill(isProgram() ? "the program %1 %2" : "lost the connection to %1: %2", text(), cause);
}

void Endpoint::throwLost(const QString &cause) const
{
    throw Error(lossText(cause));
}

} // namespace pinwatch::devices
