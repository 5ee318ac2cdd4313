// Values in the four tables of a Modbus server. Requests are built and answers checked here, because Qt's own reading
// takes an answer of any length and fills missing coils with zeros.

#include "core/error.h"
#include "core/units.h"
#include "core/value_text.h"
#include "drivers.h"
#include "modbus/modbus.h"
#include "request_block.h"
#include "settings/binary_number.h"

#include <QBitArray>

namespace pinwatch::devices {
namespace {

/// The entries of a table that one request covers.
struct Span {
    QString table;
    qint64 address = 0;
    qint64 count = 0;

    bool hasBits() const { return table == "coils" || table == "discrete-inputs"; }
    qint64 bytes() const { return hasBits() ? (count + 7) / 8 : 2 * count; }

    void check(qint64 mostBits, qint64 mostRegisters) const
    {
        const qint64 most = hasBits() ? mostBits : mostRegisters;
        if (count < 1 || count > most)
            throw Error("one request takes 1 to %1 %2, not %3", most, table, count);
        if (address + count > 0x10000)
            throw Error("%1 %2 from address %3 go beyond 65535", count, table, address);
    }
};

QByteArray word(qint64 number)
{
    return QByteArray(1, char(number >> 8)) + char(number);
}

/// Turns the bytes of one number from big-endian to the device's order of words and bytes, or back.
QByteArray inDeviceOrder(const QByteArray &bytes, const Modbus &modbus, const Settings &step)
{
    const bool swapsWords = modbus.setting(step, "word-order").text() == "low-first";
    const bool swapsBytes = modbus.setting(step, "byte-order").text() == "low-first";
    QByteArray ordered;
    for (qsizetype at = 0; at < bytes.size(); at += 2) {
        QByteArray pair = bytes.sliced(at, 2);
        if (swapsBytes)
            std::swap(pair[0], pair[1]);
        ordered.insert(swapsWords ? 0 : at, pair);
    }
    return ordered;
}

QModbusPdu::FunctionCode readingFunction(const QString &table)
{
    return table == "coils"             ? QModbusPdu::ReadCoils
           : table == "discrete-inputs" ? QModbusPdu::ReadDiscreteInputs
           : table == "input-registers" ? QModbusPdu::ReadInputRegisters
                                        : QModbusPdu::ReadHoldingRegisters;
}

QByteArray packedCoils(const Array &values)
{
    QBitArray bits(qsizetype(values.size()));
    for (qsizetype i = 0; i < bits.size(); ++i) {
        const Value &value = values[i];
        if (!value.isBoolean() && value.toDouble() != 0 && value.toDouble() != 1)
            throw Error("%1 does not fit a coil, which holds true, false, 1 or 0", briefText(value));
        bits[i] = value.isTrue() || value.toDouble() == 1;
    }
    return {bits.bits(), (bits.size() + 7) / 8};
}

QModbusRequest writingRequest(const Span &span, const QByteArray &data, bool mayWriteSingle)
{
    if (span.count > 1 || !mayWriteSingle)
        return QModbusRequest(span.hasBits() ? QModbusPdu::WriteMultipleCoils : QModbusPdu::WriteMultipleRegisters,
                              word(span.address) + word(span.count) + char(data.size()) + data);
    if (span.hasBits())
        return QModbusRequest(QModbusPdu::WriteSingleCoil, word(span.address) + word(data[0] != 0 ? 0xFF00 : 0));
    return QModbusRequest(QModbusPdu::WriteSingleRegister, word(span.address) + data);
}

Task<QByteArray> requestFor(Modbus &modbus, const Settings &step, const QModbusRequest &request)
{
    try {
        co_return co_await modbus.request(request, int(modbus.setting(step, "unit-id").integer()));
    } catch (const Error &error) {
        throw Error("%1 (%2, address %3)", error.message(), step["table"].text(), step["address"].integer());
    }
}

} // namespace

Task<Value> readTable(Modbus &modbus, const Settings &step)
{
    const BinaryNumber type(step["type"].text());
    const qint64 count = step["count"].isNil() ? 1 : step["count"].integer();
    Span span{step["table"].text(), step["address"].integer(), count};
    if (!span.hasBits())
        span.count *= type.size() / 2;
    span.check(2000, 125);

    const QModbusRequest request(readingFunction(span.table), word(span.address) + word(span.count));
    const QByteArray answer = co_await requestFor(modbus, step, request);
    const QByteArray data = answer.mid(1);
    if (data.size() != span.bytes())
        throw Error("the answer has %1 bytes of data, not %2", data.size(), span.bytes());

    Array values;
    for (qint64 i = 0; i < count; ++i) {
        if (span.hasBits())
            values.emplace_back((data[i / 8] >> i % 8 & 1) != 0);
        else
            values.push_back(
                withOverloadCodes(type.decode(inDeviceOrder(data.sliced(i * type.size(), type.size()), modbus, step))));
    }
    co_return step["count"].isNil() ? values.front() : Value(values);
}

Task<Value> writeTable(Modbus &modbus, const Settings &step)
{
    const Array values = step["value"].isArray() ? step["value"].array() : Array(1, step["value"]);
    Span span{step["table"].text(), step["address"].integer(), qint64(values.size())};
    QByteArray data;
    if (span.hasBits()) {
        data = packedCoils(values);
    } else {
        const BinaryNumber type(step["type"].text());
        for (const Value &value : values)
            data += inDeviceOrder(type.encode(value), modbus, step);
        span.count = data.size() / 2;
    }
    span.check(1968, 123);

    const QModbusRequest request = writingRequest(span, data, modbus.setting(step, "single-writes").isTrue());
    const QByteArray answer = co_await requestFor(modbus, step, request);
    // Each of the four functions is confirmed by repeating the address, and the value or the count.
    const QByteArray confirmation = request.data().first(4);
    if (answer != confirmation)
        throw Error("the write was confirmed as %1, not %2", QString(answer.toHex(' ')),
                    QString(confirmation.toHex(' ')));
    co_return Value();
}

void addModbusDrivers(Drivers &drivers)
{
    for (const char *type : {"modbus-tcp", "modbus-rtu"})
        drivers.devices[type] = makeDevice<Modbus>;
    drivers.blocks["modbus.read"] = requestBlockMaker(readTable);
    drivers.blocks["modbus.write"] = requestBlockMaker(writeTable);
}

} // namespace pinwatch::devices
