// Plain lines of text over a serial port, for whatever speaks no standard protocol.

#include "command_text.h"
#include "core/value_text.h"
#include "families.h"
#include "link/stream.h"
#include "request_block.h"

namespace pinwatch::devices {
namespace {

class SerialLines final : public Protocol {
public:
    static constexpr const char *deviceTypes = "serial";

    explicit SerialLines(const Settings &settings)
        : m_stream(settings), m_skipsFirstLine(settings["skip-first-line"].isTrue())
    {}

    Task<> write(const Settings &step)
    {
        const QStringList lines(commandOf(step, plainSpelling));
        co_await open();
        co_await m_stream.send(lines);
    }

    Task<Value> read(const Settings &step)
    {
        // A port that was lost between two reads is not quietly opened again: lines would be missing.
        if (!m_stream.wasOpened())
            co_await open();
        const double timeout = answerTimeout(step, m_stream.endpoint().timeout());
        const QDeadlineTimer deadline = deadlineIn(timeout);
        co_await dropUnwantedLine(deadline);
        std::optional<QByteArray> line;
        if (!m_dropsNextLine)
            line = co_await m_stream.readLine(deadline);
        if (!line && m_stream.unread().isEmpty())
            throw Error("no line within %1 s", timeout);
        if (!line)
            throw Error("no line end within %1 s after %2", timeout, quoted(m_stream.unread()));
        co_return valueOf(*line, step["as"].text());
    }

    Task<Value> query(const Settings &step)
    {
        const QStringList lines(commandOf(step, plainSpelling));
        co_await open();
        // Nothing marks an answer as late, so all that can be done is to give it time to come, and drop it.
        if (m_isAnswerOwed)
            co_await m_stream.readLine(deadlineIn(m_stream.endpoint().timeout()));
        m_stream.unread().clear();
        m_dropsNextLine = false;
        m_isAnswerOwed = true;
        co_await m_stream.send(lines);
        co_return co_await read(step);
    }

    Task<Value> test() override
    {
        co_await open();
        co_return fill(Tr::tr("%1 can be opened. Nothing was sent."), m_stream.endpoint().text());
    }

private:
    Task<> open()
    {
        if (!m_stream.isOpen())
            m_dropsNextLine = m_skipsFirstLine;
        return m_stream.open();
    }

    Task<> dropUnwantedLine(QDeadlineTimer deadline)
    {
        if (!m_dropsNextLine)
            co_return;
        const std::optional<QByteArray> line = co_await m_stream.readLine(deadline);
        m_dropsNextLine = !line;
    }

    Value valueOf(const QByteArray &line, const QString &form)
    {
        m_isAnswerOwed = false;
        const QString text = QString::fromUtf8(line);
        if (form == "text")
            return text;
        if (const std::optional<Value> number = parseNumber(text.trimmed()))
            return *number;
        throw Error("the line %1 is not a number", quoted(line));
    }

    Stream m_stream;
    bool m_skipsFirstLine;
    bool m_dropsNextLine = false;
    bool m_isAnswerOwed = false;
};

Task<Value> serialWrite(SerialLines &lines, const Settings &step)
{
    co_await lines.write(step);
    co_return Value();
}

} // namespace

void addSerialLines(Catalog &catalog)
{
    const Parameter skip{.name = "skip-first-line",
                         .type = Type::Boolean,
                         .title = Tr::tr("Skip the first line"),
                         .help = Tr::tr("For a device that sends all the time: the port may open in mid-line."),
                         .fallback = false};
    catalog.add(DeviceDescription{{.name = "serial",
                                   .title = Tr::tr("Lines over a serial port"),
                                   .help = Tr::tr("Anything that sends or takes lines of text on a serial port."),
                                   .parameters = serialParameters(9600, "none")
                                                 << lineEndParameter() << timeoutParameter(5) << skip}},
                deviceMaker([](const Settings &settings) { return std::make_unique<SerialLines>(settings); }));

    const Parameters reading{{.name = "as",
                              .type = Type::Choice,
                              .title = Tr::tr("Read as"),
                              .help = Tr::tr("What the line must be."),
                              .fallback = "text",
                              .choices = {"text", "number"}},
                             answerTimeoutParameter()};
    const QList<OutputPin> line{{"out", Tr::tr("The line, without its end.")}};
    const QString commandHelp = Tr::tr("The line to send, without its end.");
    catalog.add(withCommand(deviceBlock({.name = "serial.write",
                                         .title = Tr::tr("Serial write"),
                                         .help = Tr::tr("Sends one line over a serial port.")}),
                            commandHelp),
                requestBlockMaker(serialWrite));
    catalog.add(
        deviceBlock({.name = "serial.read",
                     .title = Tr::tr("Serial read"),
                     .help = Tr::tr("Takes the oldest line that has not been read, or waits for the next."),
                     .parameters = reading},
                    line),
        requestBlockMaker<SerialLines>([](SerialLines &lines, const Settings &step) { return lines.read(step); }));
    catalog.add(
        withCommand(deviceBlock({.name = "serial.query",
                                 .title = Tr::tr("Serial query"),
                                 .help = Tr::tr("Drops what has not been read, sends a line, and reads one."),
                                 .parameters = reading},
                                line),
                    commandHelp),
        requestBlockMaker<SerialLines>([](SerialLines &lines, const Settings &step) { return lines.query(step); }));
}

} // namespace pinwatch::devices
