#include "modbus/modbus.h"

#include "core/error.h"
#include "core/tr.h"

#include <QHash>

namespace pinwatch::devices {
namespace {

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

} // namespace

Modbus::Modbus(const Settings &settings)
    : m_endpoint(settings), m_link(m_endpoint.isTcp() ? makeTcpLink(settings, tap()) : makeRtuLink(settings, tap()))
{
    tap().showHex();
}

const Value &Modbus::setting(const Settings &step, const QString &name) const
{
    return step[name].isNil() ? m_endpoint.settings()[name] : step[name];
}

Task<QByteArray> Modbus::request(const QModbusRequest &request, int unit)
{
    const QModbusResponse response = co_await m_link->exchange(request, unit);
    if (response.isException())
        throw Error("unit %1 answered with %2", unit, exceptionText(response));
    if (response.functionCode() != request.functionCode())
        throw Error("unit %1 answered with function %2, not %3", unit, int(response.functionCode()),
                    int(request.functionCode()));
    co_return response.data();
}

Task<Value> Modbus::test()
{
    const int unit = int(m_endpoint.settings()["unit-id"].integer());
    const QModbusRequest harmless = readOfOneEntry(QModbusPdu::ReadHoldingRegisters);
    const QModbusResponse response = co_await m_link->exchange(harmless, unit);
    // Any other exception comes from the unit itself, which shows that it is there.
    if (response.isException() && response.exceptionCode() >= QModbusPdu::GatewayPathUnavailable)
        throw Error("unit %1 cannot be reached: %2", unit, exceptionText(response));
    co_return fill(Tr::tr("Unit %1 answers at %2."), unit, m_endpoint.text());
}

} // namespace pinwatch::devices
