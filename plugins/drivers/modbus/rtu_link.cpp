// Modbus RTU. Many two-wire adapters hear what they send, and functions 5 and 6 are confirmed by a copy of the request.
// Qt's client takes that echo for the answer and offers no way to filter it, so the frames are handled here.

#include "core/error.h"
#include "link/stream.h"
#include "link/unanswered.h"
#include "modbus/modbus_link.h"

#include <QHash>
#include <QtEndian>

namespace pinwatch::devices {
namespace {

using Function = QModbusPdu::FunctionCode;

constexpr int longestFrame = 256;
constexpr int checksumSize = 2;

QByteArray withChecksum(const QByteArray &bytes)
{
    quint16 sum = 0xFFFF;
    for (const char byte : bytes) {
        sum ^= uchar(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = (sum >> 1) ^ ((sum & 1) != 0 ? 0xA001 : 0);
    }
    return bytes + char(sum & 0xFF) + char(sum >> 8);
}

bool isReading(Function function)
{
    return function <= QModbusPdu::ReadInputRegisters;
}

bool isConfirmedByCopy(Function function)
{
    return function == QModbusPdu::WriteSingleCoil || function == QModbusPdu::WriteSingleRegister;
}

/// From the first three bytes of a response: unit, function, and the count of bytes if it has one.
qsizetype responseSize(QByteArrayView start)
{
    if ((start[1] & QModbusPdu::ExceptionByte) != 0)
        return 3 + checksumSize;
    return (isReading(Function(start[1])) ? 3 + uchar(start[2]) : 6) + checksumSize;
}

class RtuLink final : public ModbusLink {
public:
    RtuLink(const Settings &settings, TrafficTap &tap) : m_stream(settings, tap), m_echoSetting(echoSetting(settings))
    {}

    Task<QModbusResponse> exchange(const QModbusRequest &request, int unit) override
    {
        if (unit < 1 || unit > 247)
            throw Error("a unit-id on RTU is 1 to 247, not %1", unit);
        // Only one may talk on a bus, so the answer to a cancelled request gets its time.
        if (m_turn && m_stream.isOpen())
            co_await awaitResponse();
        // Another adapter may have been plugged in.
        if (!m_stream.isOpen())
            m_echoes = m_echoSetting;
        // A write does not get in step: it may switch the power off, and its answer repeats the address anyway.
        if (isReading(request.functionCode()))
            co_await getInStep(request.functionCode(), unit);
        else if (isConfirmedByCopy(request.functionCode()) && !m_echoes)
            co_await findOutAboutEcho(request, unit);
        co_return co_await ask(request, unit);
    }

private:
    /// A request that is on the bus.
    struct Turn {
        QByteArray frame;
        QDeadlineTimer deadline;
        bool wasEchoed = false;
        bool wasGarbled = false;

        int unit() const { return uchar(frame[0]); }
        Function function() const { return Function(frame[1]); }
    };

    /// An answer names only its unit and function, so a late one would pass for the next read of the same table.
    Task<> getInStep(Function function, int unit)
    {
        const QModbusRequest other =
            readOfOneEntry(function == QModbusPdu::ReadHoldingRegisters ? QModbusPdu::ReadInputRegisters
                                                                        : QModbusPdu::ReadHoldingRegisters);
        while (m_unanswered[unit].owes(function))
            co_await ask(other, unit);
    }

    /// Reads what is about to be written. The echo of a read is unlike its answer, and need not be followed by one.
    Task<> findOutAboutEcho(const QModbusRequest &write, int unit)
    {
        const QModbusRequest read =
            readOfOneEntry(write.functionCode() == QModbusPdu::WriteSingleCoil ? QModbusPdu::ReadCoils
                                                                               : QModbusPdu::ReadHoldingRegisters,
                           qFromBigEndian<quint16>(write.data().constData()));
        co_await transmit(read, unit);
        co_await awaitResponse();
    }

    Task<QModbusResponse> ask(const QModbusRequest &request, int unit)
    {
        co_await transmit(request, unit);
        const std::optional<QModbusResponse> response = co_await awaitResponse();
        if (!response)
            throw Error("no answer from unit %1 within %2 s%3", unit, m_stream.endpoint().timeout(),
                        m_last.wasGarbled  ? ", other than one with a wrong checksum"
                        : m_last.wasEchoed ? ", other than the adapter's echo"
                                           : "");
        co_return *response;
    }

    Task<> transmit(const QModbusRequest &request, int unit)
    {
        const Endpoint &endpoint = m_stream.endpoint();
        co_await m_stream.open();
        // Frames are 3.5 characters apart, and at least 1.75 ms.
        co_await m_stream.awaitSilence(std::max(endpoint.secondsOnWire(7) / 2, 0.00175),
                                       deadlineIn(endpoint.timeout()));
        m_stream.unread().clear();
        const QByteArray frame =
            withChecksum(QByteArray(1, char(unit)) + char(request.functionCode()) + request.data());
        m_turn = Turn{frame, deadlineIn(endpoint.timeout() + endpoint.secondsOnWire(frame.size() + longestFrame))};
        m_unanswered[unit].noteAsked(request.functionCode());
        co_await m_stream.sendBytes(frame);
    }

    /// Ends the turn.
    Task<std::optional<QModbusResponse>> awaitResponse()
    {
        std::optional<QModbusResponse> response = findResponse(false);
        for (bool isOver = false; !response && !isOver;) {
            isOver = m_turn->deadline.hasExpired();
            co_await m_stream.receiveMore(m_turn->deadline);
            response = findResponse(isOver);
        }
        m_last = *std::exchange(m_turn, std::nullopt);
        if (response)
            m_unanswered[m_last.unit()].noteAnswered(m_last.function());
        // Bytes that make no sense may be a damaged echo.
        if (m_last.wasEchoed)
            m_echoes = true;
        else if (!m_echoes && !m_last.wasGarbled && (response || m_stream.unread().isEmpty()))
            m_echoes = false;
        co_return response;
    }

    /// Passes over the echo, other units' late answers, and the stray bytes that a bus makes when it turns round.
    std::optional<QModbusResponse> findResponse(bool isLastLook)
    {
        QByteArray &unread = m_stream.unread();
        const QByteArray &request = m_turn->frame;
        // A read of 17 to 24 bits can be answered by a copy too.
        const bool mayBeCopy = responseSize(request) == request.size();
        const bool looksForEcho = !mayBeCopy || m_echoes.value_or(true);
        if (const qsizetype at = unread.indexOf(request); at >= 0 && looksForEcho && !m_turn->wasEchoed) {
            unread.remove(0, at + request.size());
            m_turn->wasEchoed = true;
            m_turn->wasGarbled = false;
        }
        for (qsizetype at = 0; at + 3 <= unread.size(); ++at) {
            const QByteArrayView rest = QByteArrayView(unread).sliced(at);
            if (rest[0] != request[0] || (rest[1] & 0x7F) != request[1])
                continue;
            const bool mayBecomeEcho = !m_turn->wasEchoed && m_echoes.value_or(true) && request.startsWith(rest);
            if (!isLastLook && (mayBecomeEcho || rest.size() < responseSize(rest)))
                break;
            const QByteArray frame = unread.mid(at, responseSize(rest));
            if (frame.size() == responseSize(rest) && frame == withChecksum(frame.chopped(checksumSize)))
                return QModbusResponse(Function(uchar(frame[1])), frame.sliced(2).chopped(checksumSize));
            m_turn->wasGarbled = true;
        }
        return std::nullopt;
    }

    Stream m_stream;
    std::optional<bool> m_echoSetting;
    std::optional<bool> m_echoes;
    std::optional<Turn> m_turn;
    Turn m_last;
    QHash<int, Unanswered<Function>> m_unanswered; ///< By unit
};

} // namespace

std::unique_ptr<ModbusLink> makeRtuLink(const Settings &settings, TrafficTap &tap)
{
    return std::make_unique<RtuLink>(settings, tap);
}

} // namespace pinwatch::devices
