// Modbus TCP, through Qt's client.

#include "core/error.h"
#include "link/delivery.h"
#include "link/waiter.h"
#include "modbus/modbus_link.h"

#include <QModbusTcpClient>
#include <QNetworkProxy>
#include <QScopeGuard>
#include <QTcpSocket>

#include <cmath>

namespace pinwatch::devices {
namespace {

bool isAnswered(const QModbusReply &reply)
{
    // Qt 6.4 does not call an exception that it has received valid.
    return reply.isFinished() && (reply.rawResult().isValid() || reply.rawResult().isException());
}

/// Qt keeps the header with the transaction's number to itself.
QByteArray shownBytes(const QModbusPdu &message, int unit)
{
    const int function = int(message.functionCode()) | (message.isException() ? QModbusPdu::ExceptionByte : 0);
    return QByteArray(1, char(unit)) + char(function) + message.data();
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

class TcpLink final : public ModbusLink {
public:
    TcpLink(const Settings &settings, TrafficTap &tap) : m_endpoint(settings), m_tap(tap) {}
    ~TcpLink() override { close(); }
    Q_DISABLE_COPY_MOVE(TcpLink)

    Task<QModbusResponse> exchange(const QModbusRequest &request, int unit) override;

private:
    Task<bool> transmit(const QModbusRequest &request, int unit);
    void makeClient();
    Task<> open();
    void close();
    bool isOpen() const;

    Endpoint m_endpoint;
    TrafficTap &m_tap;
    Waiter m_waiter;
    QString m_failure;
    std::unique_ptr<QModbusClient> m_client;
    std::unique_ptr<QModbusReply> m_reply; ///< Of the latest request
};

Task<QModbusResponse> TcpLink::exchange(const QModbusRequest &request, int unit)
{
    // A connection that fails a request may be dead without knowing it.
    auto closeUnlessAnswered = qScopeGuard([this] { close(); });
    const bool wasOpen = isOpen();
    const bool isDelivered = co_await transmit(request, unit);
    // A server that dropped an idle connection, or was restarted, may show it only by rejecting the next bytes.
    if (wasOpen && !isOpen() && !isDelivered)
        co_await transmit(request, unit);

    if (!isAnswered(*m_reply)) {
        if (!isOpen())
            m_endpoint.throwLost(m_failure);
        throw Error("no answer from unit %1 within %2 s", unit, m_endpoint.timeout());
    }
    closeUnlessAnswered.dismiss();
    m_tap.noteReceived(shownBytes(m_reply->rawResult(), unit));
    co_return m_reply->rawResult();
}

/// Sends the request and waits until m_reply is settled. False if the request is not known to have arrived.
Task<bool> TcpLink::transmit(const QModbusRequest &request, int unit)
{
    co_await open();
    const Delivery delivery(*m_client->device(), std::make_shared<SpareDescriptor>(*m_client->device()));
    m_reply.reset(m_client->sendRawRequest(request, unit));
    if (!m_reply)
        m_endpoint.throwLost(m_client->errorString());
    m_tap.noteSent(shownBytes(request, unit));
    QObject::connect(m_reply.get(), &QModbusReply::finished, [this] { m_waiter.notify(); });
    // Qt's own timer does not run while a request cannot be sent, or once a part of an answer has come.
    const auto isSettled = [this] { return !isOpen() || m_reply->isFinished(); };
    co_await m_waiter.until(isSettled, deadlineIn(m_endpoint.timeout()));
    co_return delivery.isComplete();
}

void TcpLink::makeClient()
{
    m_client = tcpClient(m_endpoint);
    // Qt would send a write up to four times. A step has `retries` for those who want that.
    m_client->setNumberOfRetries(0);
    m_client->setTimeout(int(std::ceil(1000 * m_endpoint.timeout())));
    Endpoint::watch(*m_client->device(), [this](const QString &cause) {
        m_failure = cause;
        m_waiter.notify();
    });
    QObject::connect(m_client.get(), &QModbusDevice::stateChanged, [this] { m_waiter.notify(); });
}

Task<> TcpLink::open()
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

void TcpLink::close()
{
    m_reply.reset();
    // A socket that closes only in the client's destructor would signal to a client that is half gone.
    if (m_client)
        static_cast<QTcpSocket *>(m_client->device())->abort();
    // A client that can connect again goes on counting its transactions, so a gateway's late answer matches none.
    if (m_client && m_client->state() != QModbusDevice::UnconnectedState)
        m_client.reset();
    m_failure.clear();
}

bool TcpLink::isOpen() const
{
    return m_client && m_client->state() == QModbusDevice::ConnectedState && m_failure.isEmpty();
}

} // namespace

std::unique_ptr<ModbusLink> makeTcpLink(const Settings &settings, TrafficTap &tap)
{
    return std::make_unique<TcpLink>(settings, tap);
}

} // namespace pinwatch::devices
