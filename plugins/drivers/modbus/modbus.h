#pragma once

#include "link/connection.h"
#include "modbus/modbus_link.h"

namespace pinwatch::devices {

/// A Modbus server over TCP, or the servers on one RTU bus.
class Modbus final : public Protocol {
public:
    explicit Modbus(const Settings &settings);

    /// The step's setting of that name, or else the device's.
    const Value &setting(const Settings &step, const QString &name) const;

    /// The data of the answer. An exception is thrown as an Error that names it.
    Task<QByteArray> request(const QModbusRequest &request, int unit);
    Task<Value> test() override;
    Task<TalkingDevice::Trial> tryCommand(const QString &command) override;

private:
    Endpoint m_endpoint;
    std::unique_ptr<ModbusLink> m_link;
};

/// `step` has the settings and inputs of modbus.read.
Task<Value> readTable(Modbus &modbus, const Settings &step);
/// `step` has the settings and inputs of modbus.write.
Task<Value> writeTable(Modbus &modbus, const Settings &step);

} // namespace pinwatch::devices
