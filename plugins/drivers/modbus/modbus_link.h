#pragma once

#include "link/endpoint.h"
#include "link/task.h"
#include "link/traffic_tap.h"

#include <QModbusPdu>

#include <memory>

namespace pinwatch::devices {

/// Carries requests to a unit and brings back its responses.
class ModbusLink {
public:
    virtual ~ModbusLink() = default;

    /// The response may be an exception. Throws if there is none.
    virtual Task<QModbusResponse> exchange(const QModbusRequest &request, int unit) = 0;
};

std::unique_ptr<ModbusLink> makeTcpLink(const Settings &settings, TrafficTap &tap);
std::unique_ptr<ModbusLink> makeRtuLink(const Settings &settings, TrafficTap &tap);

inline QModbusRequest readOfOneEntry(QModbusPdu::FunctionCode function, quint16 address = 0)
{
    return QModbusRequest(function, address, quint16(1));
}

} // namespace pinwatch::devices
