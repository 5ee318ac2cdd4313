// Plain lines of text over a serial port, for whatever speaks no standard protocol.

#include "console/console.h"
#include "core/tr.h"
#include "drivers.h"
#include "lines/line_exchange.h"
#include "reading.h"
#include "request_block.h"
#include "settings/command_text.h"

namespace pinwatch::devices {
namespace {

class SerialLines final : public ConsoleProtocol {
public:
    explicit SerialLines(const Settings &settings)
        : ConsoleProtocol(settings), m_exchange(m_stream, settings, remarks())
    {}

    Task<Value> setLines(const Settings &step)
    {
        if (step["dtr"].isNil() && step["rts"].isNil())
            throw Error("neither dtr nor rts is given");
        if (!m_stream.wasOpened())
            co_await m_exchange.open();
        if (!m_stream.isOpen())
            throw Error(m_stream.acknowledgeLoss());
        m_stream.setHandshakeLines(step);
        co_return Value();
    }

    Task<Value> write(const Settings &step)
    {
        const QString command = commandOf(step, plainSpelling);
        m_console.release();
        co_await m_exchange.write(command);
        co_return Value();
    }

    Task<Value> read(const Settings &step)
    {
        const LineExchange::Wanted wanted = wantedBy(step);
        m_console.release();
        const QByteArray line = co_await m_exchange.read(wanted);
        co_return valueOf(line, wanted);
    }

    Task<Value> query(const Settings &step)
    {
        const QString command = commandOf(step, plainSpelling);
        const LineExchange::Wanted wanted = wantedBy(step);
        m_console.release();
        const QByteArray line = co_await m_exchange.query(command, wanted);
        co_return valueOf(line, wanted);
    }

    Task<Value> test() override
    {
        co_await m_exchange.open();
        co_return fill(Tr::tr("%1 can be opened. Nothing was sent."), m_exchange.endpoint().text());
    }

    Task<TalkingDevice::Trial> tryCommand(const QString &command) override
    {
        const QString answer = co_await m_console.converse(command);
        TalkingDevice::Trial trial = consoleTrial(command, answer);
        // A number whose line ends in a carriage return alone would look like a prompt.
        const bool hasPrompt = trial.settings.contains("prompt") && !readingIn(answer.toUtf8());
        if (hasPrompt)
            co_return trial;
        trial.block = answer.trimmed().isEmpty() ? "serial.write" : "serial.query";
        trial.settings = Settings();
        trial.settings.append("command", command);
        if (readingIn(answer.toUtf8()))
            trial.settings.append("as", "number");
        co_return trial;
    }

private:
    LineExchange::Wanted wantedBy(const Settings &step) const
    {
        return {step["as"].text() == "number", answerTimeout(step, m_exchange.endpoint().timeout())};
    }

    static Value valueOf(QByteArrayView line, LineExchange::Wanted wanted)
    {
        while (line.startsWith('\0'))
            line = line.sliced(1);
        while (line.endsWith('\0'))
            line.chop(1);
        if (!wanted.isNumber)
            return QString::fromUtf8(line);
        if (const std::optional<Value> number = readingIn(line))
            return *number;
        throw Error("the line %1 is not a number", quoted(line.toByteArray()));
    }

    LineExchange m_exchange;
};

template <auto request> Task<Value> serialRequest(SerialLines &lines, const Settings &step)
{
    return (lines.*request)(step);
}

} // namespace

void addSerialDrivers(Drivers &drivers)
{
    drivers.devices["serial"] = makeDevice<SerialLines>;
    drivers.blocks["serial.write"] = requestBlockMaker(serialRequest<&SerialLines::write>);
    drivers.blocks["serial.read"] = requestBlockMaker(serialRequest<&SerialLines::read>);
    drivers.blocks["serial.query"] = requestBlockMaker(serialRequest<&SerialLines::query>);
    drivers.blocks["serial.set-lines"] = requestBlockMaker(serialRequest<&SerialLines::setLines>);
}

} // namespace pinwatch::devices
