#pragma once

#include "link/connection.h"
#include "link/endpoint.h"
#include "link/unanswered.h"
#include "link/waiter.h"

#include <QModbusClient>

namespace pinwatch::devices {

/// A Modbus server over TCP, or the servers on one RTU bus.
class Modbus final : public Protocol {
public:
    static constexpr const char *deviceTypes = "modbus-tcp or modbus-rtu";

    explicit Modbus(const Settings &settings) : m_settings(settings), m_endpoint(settings) {}
    ~Modbus() override;

    /// The step's setting of that name, or else the device's.
    const Value &setting(const Settings &step, const QString &name) const;

    /// The data of the answer. An exception is thrown as an Error that names it.
    Task<QByteArray> request(const QModbusRequest &request, int unit);
    Task<Value> test() override;

private:
    using Function = QModbusPdu::FunctionCode;

    Task<QModbusResponse> exchange(const QModbusRequest &request, int unit);
    Task<> getInStep(Function function, int unit);
    Task<bool> transmit(const QModbusRequest &request, int unit);
    Task<bool> awaitReply();
    void makeClient();
    Task<> open();
    void close();
    bool isOpen() const;

    Settings m_settings;
    Endpoint m_endpoint;
    Waiter m_waiter;
    QString m_failure;
    QHash<int, Unanswered<Function>> m_unanswered; ///< By unit, on RTU
    std::unique_ptr<QModbusClient> m_client;
    std::unique_ptr<QModbusReply> m_reply; ///< Of the latest request
};

} // namespace pinwatch::devices
