#include "modbus/modbus.h"

#include "core/error.h"
#include "core/tr.h"
#include "link/delivery.h"

#include <QModbusRtuSerialClient>
#include <QModbusTcpClient>
#include <QNetworkProxy>
#include <QScopeGuard>
#include <QSerialPort>
#include <QTcpSocket>

namespace pinwatch::devices {
namespace {

constexpr int longestFrame = 256;

QString exceptionText(const QModbusResponse &response)
{
    static const QHash<int, QString> names{{1, "illegal function"},
                                           {2, "illegal data address"},
                                           {3, "illegal data value"},
                                           {4, "server device failure"},
                                           {5, "acknowledge"},
                                           {6, "server device busy"},
                                           {7, "negative acknowledge"},
                                           {8, "memory parity error"},
                                           {10, "gateway path unavailable"},
                                           {11, "gateway target device failed to respond"}};
    const int code = quint8(response.exceptionCode());
    return fill("exception %1 (%2)", code, names.value(code, "not in the standard"));
}

QModbusRequest readOfFirstRegister(QModbusPdu::FunctionCode function)
{
    return QModbusRequest(function, quint16(0), quint16(1));
}

bool isAnswered(const QModbusReply &reply)
{
    // Qt 6.4 does not call an exception that it has received valid.
    return reply.isFinished() && (reply.rawResult().isValid() || reply.rawResult().isException());
}

std::unique_ptr<QModbusClient> tcpClient(const Endpoint &endpoint)
{
    auto client = std::make_unique<QModbusTcpClient>();
    // Qt joins host and port into a URL, so an IPv6 address needs its brackets.
    client->setConnectionParameter(QModbusDevice::NetworkAddressParameter, endpoint.text().section(':', 0, -2));
    client->setConnectionParameter(QModbusDevice::NetworkPortParameter, int(endpoint.tcpPort()));
    static_cast<QTcpSocket *>(client->device())->setProxy(QNetworkProxy::NoProxy);
    return client;
}

std::unique_ptr<QModbusClient> rtuClient(const Endpoint &endpoint)
{
    auto client = std::make_unique<QModbusRtuSerialClient>();
    auto &port = static_cast<QSerialPort &>(*client->device());
    endpoint.configure(port);
    // The client overwrites these settings of its port with its own when it opens.
    client->setConnectionParameter(QModbusDevice::SerialPortNameParameter, endpoint.text());
    client->setConnectionParameter(QModbusDevice::SerialBaudRateParameter, port.baudRate());
    client->setConnectionParameter(QModbusDevice::SerialParityParameter, int(port.parity()));
    client->setConnectionParameter(QModbusDevice::SerialStopBitsParameter, int(port.stopBits()));
    return client;
}

} // namespace

Modbus::~Modbus()
{
    close();
}

const Value &Modbus::setting(const Settings &step, const QString &name) const
{
    return step[name].isNil() ? m_settings[name] : step[name];
}

Task<QByteArray> Modbus::request(const QModbusRequest &request, int unit)
{
    if (!m_endpoint.isTcp() && (unit < 1 || unit > 247))
        throw Error("a unit-id on RTU is 1 to 247, not %1", unit);
    // A write does not wait for this: it may switch the power off, and its answer repeats the address anyway.
    if (request.functionCode() <= QModbusPdu::ReadInputRegisters)
        co_await getInStep(request.functionCode(), unit);
    const QModbusResponse response = co_await exchange(request, unit);
    if (response.isException())
        throw Error("unit %1 answered with %2", unit, exceptionText(response));
    if (response.functionCode() != request.functionCode())
        throw Error("unit %1 answered with function %2, not %3", unit, int(response.functionCode()),
                    int(request.functionCode()));
    co_return response.data();
}

Task<Value> Modbus::test()
{
    const int unit = int(m_settings["unit-id"].integer());
    const QModbusRequest harmless = readOfFirstRegister(QModbusPdu::ReadHoldingRegisters);
    const QModbusResponse response = co_await exchange(harmless, unit);
    // Any other exception comes from the unit itself, which shows that it is there.
    if (response.isException() && response.exceptionCode() >= QModbusPdu::GatewayPathUnavailable)
        throw Error("unit %1 cannot be reached: %2", unit, exceptionText(response));
    co_return fill(Tr::tr("Unit %1 answers at %2."), unit, m_endpoint.text());
}

/// An RTU answer names only its unit and function, so a late one would pass for the next read of the same table.
Task<> Modbus::getInStep(Function function, int unit)
{
    const QModbusRequest other =
        readOfFirstRegister(function == QModbusPdu::ReadHoldingRegisters ? QModbusPdu::ReadInputRegisters
                                                                         : QModbusPdu::ReadHoldingRegisters);
    while (m_unanswered[unit].owes(function))
        co_await exchange(other, unit);
}

Task<QModbusResponse> Modbus::exchange(const QModbusRequest &request, int unit)
{
    // A TCP connection that fails a request may be dead without knowing it.
    auto closeUnlessAnswered = qScopeGuard([this] {
        if (m_endpoint.isTcp() || !isOpen())
            close();
    });
    // Only one may talk on a bus, so the answer to a cancelled request gets its time.
    if (m_reply) {
        const bool isBusFree = co_await awaitReply();
        if (!isBusFree)
            close();
    }
    const bool wasOpen = isOpen();
    const bool isDelivered = co_await transmit(request, unit);
    // A server that dropped an idle connection, or was restarted, may show it only by rejecting the next bytes.
    if (m_endpoint.isTcp() && wasOpen && !isOpen() && !isDelivered)
        co_await transmit(request, unit);

    if (!isAnswered(*m_reply)) {
        if (!isOpen())
            m_endpoint.throwLost(m_failure);
        const bool wasGarbled = m_reply->intermediateErrors().contains(QModbusDevice::ResponseCrcError);
        throw Error("no answer from unit %1 within %2 s%3", unit, m_endpoint.timeout(),
                    wasGarbled ? ", other than one with a wrong checksum" : "");
    }
    closeUnlessAnswered.dismiss();
    co_return m_reply->rawResult();
}

/// Sends the request and waits until m_reply is settled. False if the request is not known to have arrived.
Task<bool> Modbus::transmit(const QModbusRequest &request, int unit)
{
    co_await open();
    const Delivery delivery(*m_client->device());
    m_reply.reset(m_client->sendRawRequest(request, unit));
    if (!m_reply)
        m_endpoint.throwLost(m_client->errorString());
    const Function function = request.functionCode();
    if (!m_endpoint.isTcp())
        m_unanswered[unit].noteAsked(function);
    QObject::connect(m_reply.get(), &QModbusReply::finished, [this, unit, function] {
        if (isAnswered(*m_reply))
            m_unanswered[unit].noteAnswered(function);
        m_waiter.notify();
    });
    co_await awaitReply();
    co_return delivery.isComplete();
}

Task<bool> Modbus::awaitReply()
{
    // Qt's own timer does not run while a request cannot be sent, or once a part of a TCP answer has come.
    const double seconds = m_endpoint.timeout() + m_endpoint.secondsOnWire(2 * longestFrame);
    return m_waiter.until([this] { return !isOpen() || m_reply->isFinished(); }, deadlineIn(seconds));
}

void Modbus::makeClient()
{
    m_client = m_endpoint.isTcp() ? tcpClient(m_endpoint) : rtuClient(m_endpoint);
    // Qt would send a write up to four times. A step has `retries` for those who want that.
    m_client->setNumberOfRetries(0);
    m_client->setTimeout(int(std::ceil(1000 * (m_endpoint.timeout() + m_endpoint.secondsOnWire(longestFrame)))));
    Endpoint::watch(*m_client->device(), [this](const QString &cause) {
        m_failure = cause;
        m_waiter.notify();
    });
    QObject::connect(m_client.get(), &QModbusDevice::stateChanged, [this] { m_waiter.notify(); });
}

Task<> Modbus::open()
{
    if (isOpen())
        co_return;
    close();
    if (!m_client)
        makeClient();
    if (!m_client->connectDevice() && m_failure.isEmpty())
        m_failure = m_client->errorString();
    const auto isSettled = [this] { return isOpen() || !m_failure.isEmpty(); };
    co_await m_waiter.until(isSettled, deadlineIn(m_endpoint.timeout()));
    if (!isOpen())
        m_endpoint.throwUnreachable(m_failure);
}

void Modbus::close()
{
    m_reply.reset();
    // A socket that closes only in the client's destructor would signal to a client that is half gone.
    if (m_client && m_endpoint.isTcp())
        static_cast<QTcpSocket *>(m_client->device())->abort();
    // A client that can connect again goes on counting its transactions, so a gateway's late answer matches none.
    if (m_client && m_client->state() != QModbusDevice::UnconnectedState)
        m_client.reset();
    m_failure.clear();
}

bool Modbus::isOpen() const
{
    return m_client && m_client->state() == QModbusDevice::ConnectedState && m_failure.isEmpty();
}

} // namespace pinwatch::devices
