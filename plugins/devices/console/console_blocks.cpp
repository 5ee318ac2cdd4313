// The console steps, and the device types that are nothing but a console.

#include "command_text.h"
#include "console/console.h"
#include "core/error.h"
#include "families.h"
#include "request_block.h"

namespace pinwatch::devices {
namespace {

class PlainConsole final : public ConsoleProtocol {
public:
    explicit PlainConsole(const Settings &settings)
        : m_stream(settings, tap()), m_console(m_stream, settings, remarks())
    {}

    Console &console() override { return m_console; }

    Task<Value> test() override
    {
        co_await m_console.open();
        const Endpoint &endpoint = m_stream.endpoint();
        if (!endpoint.isProgram())
            co_return fill(Tr::tr("%1 takes the connection. Nothing was sent."), endpoint.text());
        co_await m_console.checkThatItLasts();
        co_return fill(Tr::tr("%1 starts. Nothing was sent."), endpoint.text());
    }

    Task<TalkingDevice::Trial> tryCommand(const QString &command) override
    {
        const QString answer = co_await m_console.converse(command);
        co_return consoleTrial(command, answer);
    }

private:
    Stream m_stream;
    Console m_console;
};

/// Pinwatch does not know how the other side quotes, so a value may hold nothing that a shell would act on.
QString consoleSpelling(const Value &value, QStringView /*before*/)
{
    static const QRegularExpression special(R"([;&|<>`$()'"\\])");
    QString text = plainSpelling(value);
    if (const QRegularExpressionMatch found = special.match(text); found.hasMatch())
        throw Error("a shell would act on its %1; to send it as it is, wire it to the text of console.send",
                    found.captured());
    return text;
}

Console::Wish wishOf(const Settings &step, const Console &console, const QString &pattern, const QString &textPin)
{
    return {step[pattern].text(), step["fail"].texts(), answerTimeout(step, console.timeout()),
            isOutputUsed(step, textPin)};
}

Task<Value> consoleSend(ConsoleProtocol &device, const Settings &step)
{
    const QString line = shellLineOf(step, "text", consoleSpelling);
    co_await device.console().send(line);
    co_return Value();
}

Task<Value> consoleExpect(ConsoleProtocol &device, const Settings &step)
{
    const Console::Wish wish = wishOf(step, device.console(), "pattern", "before");
    const Console::Found found = co_await device.console().expect(wish);
    Array outputs;
    outputs.emplace_back(found.captured);
    outputs.emplace_back(found.before);
    co_return outputs;
}

Task<Value> consoleCommand(ConsoleProtocol &device, const Settings &step)
{
    const QString line = shellLineOf(step, "command", consoleSpelling);
    const Console::Wish wish = wishOf(step, device.console(), "prompt", "out");
    const QString answer = co_await device.console().command(line, wish);
    co_return answer;
}

QString patternsProblem(const Settings &settings)
{
    for (const char *key : {"pattern", "prompt", "fail"}) {
        for (const QString &pattern : settings[key].texts()) {
            if (const QString problem = consolePatternProblem(pattern); !problem.isEmpty())
                return fill("%1: %2", QString(key), problem);
        }
    }
    return {};
}

QString argumentsProblem(const Settings &settings)
{
    const auto isWord = [](const Value &each) {
        return each.isText() ? !each.text().contains(QChar()) : each.isNumber() || each.isBoolean();
    };
    return std::ranges::all_of(settings["arguments"].array(), isWord)
               ? QString()
               : Tr::tr("each of the \"arguments\" must be a text or a number");
}

void addConsoleDevices(Catalog &catalog)
{
    const DeviceMaker maker =
        deviceMaker([](const Settings &settings) { return std::make_unique<PlainConsole>(settings); });
    const Parameters common{lineEndParameter(), timeoutParameter(5), echoParameter()};
    Parameters place = tcpParameters(0);
    place.last().fallback = {};
    place.last().required = true;
    catalog.add(DeviceDescription{{.name = "tcp",
                                   .title = Tr::tr("Console over TCP"),
                                   .help = Tr::tr("Text on a raw socket, such as a board behind a serial server."),
                                   .parameters = place + common,
                                   .conflict = hostProblem}},
                maker);
    const Parameters program{{.name = "program",
                              .type = Type::Text,
                              .title = Tr::tr("Program"),
                              .help = Tr::tr("A name in PATH, or a path that starts at the folder."),
                              .required = true},
                             {.name = "arguments",
                              .type = Type::List,
                              .title = Tr::tr("Arguments"),
                              .help = Tr::tr("Each is passed as it is. No shell reads them.")},
                             {.name = "folder",
                              .type = Type::Path,
                              .title = Tr::tr("Folder"),
                              .help = Tr::tr("Where the program runs; the suite's folder if left out."),
                              .fallback = ".",
                              .advanced = true}};
    catalog.add(DeviceDescription{{.name = "program",
                                   .title = Tr::tr("Console of a program"),
                                   .help = Tr::tr("Starts a program such as ssh, adb or QEMU on a terminal of its "
                                                  "own. It ends with the run."),
                                   .parameters = program + common,
                                   .conflict = argumentsProblem}},
                maker);
}

Parameters waitingParameters(const Parameter &wanted)
{
    Parameter timeout = answerTimeoutParameter();
    timeout.advanced = false;
    return {wanted,
            {.name = "fail",
             .type = Type::Texts,
             .title = Tr::tr("Fail on"),
             .help = Tr::tr("Regular expressions. One that comes before the end of the match makes the step FAILED.")},
            timeout};
}

} // namespace

TalkingDevice::Trial consoleTrial(const QString &command, const QString &answer)
{
    static const QRegularExpression special(R"(([\\^$.|?*+()\[\]{}]))");
    QString prompt = answer.section('\n', -1);
    if (prompt.trimmed().isEmpty())
        return {.block = "console.send", .settings = {{"text", command}}};
    return {.block = "console.command",
            .settings = {{"command", command}, {"prompt", prompt.replace(special, R"(\\1)")}}};
}

void addConsoles(Catalog &catalog)
{
    addConsoleDevices(catalog);
    const Parameter text{.name = "text",
                         .type = Type::Pattern,
                         .title = Tr::tr("Text"),
                         .help = Tr::tr("The line to send, without its end."),
                         .fallback = "",
                         .input = true};
    catalog.add(withShellLine(deviceBlock({.name = "console.send",
                                           .title = Tr::tr("Console send"),
                                           .help = Tr::tr("Sends a line to a console, and waits for nothing.")}),
                              text),
                requestBlockMaker(consoleSend));

    const Parameter pattern{.name = "pattern",
                            .type = Type::Pattern,
                            .title = Tr::tr("Pattern"),
                            .help = Tr::tr("A regular expression. It needs no line end, and may span lines."),
                            .required = true};
    catalog.add(deviceBlock({.name = "console.expect",
                             .title = Tr::tr("Console expect"),
                             .help = Tr::tr("Waits until a console prints something. It is FAILED if that does not "
                                            "come in time."),
                             .parameters = waitingParameters(pattern),
                             .conflict = patternsProblem},
                            {{"out", Tr::tr("The first group, or else the match."), Type::Text},
                             {"before", Tr::tr("What came before the match."), Type::Text}}),
                requestBlockMaker(consoleExpect));

    const Parameter command{.name = "command",
                            .type = Type::Pattern,
                            .title = Tr::tr("Command"),
                            .help = Tr::tr("The line to send, without its end."),
                            .required = true};
    const Parameter prompt{.name = "prompt",
                           .type = Type::Pattern,
                           .title = Tr::tr("Prompt"),
                           .help = Tr::tr("A regular expression for what the console prints when it is done."),
                           .required = true};
    catalog.add(
        withShellLine(
            deviceBlock(
                {.name = "console.command",
                 .title = Tr::tr("Console command"),
                 .help = Tr::tr("Sends a command to a console, and reads up to the next prompt. It is FAILED "
                                "if that does not come in time."),
                 .parameters = waitingParameters(prompt),
                 .conflict = patternsProblem},
                {{"out", Tr::tr("What was printed, without the echo, the prompt and the last line end."), Type::Text}}),
            command),
        requestBlockMaker(consoleCommand));
}

} // namespace pinwatch::devices
