#include "console/console.h"
#include "core/error.h"
#include "core/tr.h"
#include "drivers.h"
#include "request_block.h"
#include "settings/command_text.h"
#include "settings/step_pins.h"

namespace pinwatch::devices {
namespace {

class PlainConsole final : public ConsoleProtocol {
public:
    using ConsoleProtocol::ConsoleProtocol;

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

void addConsoleDrivers(Drivers &drivers)
{
    for (const char *type : {"tcp", "program"})
        drivers.devices[type] = makeDevice<PlainConsole>;
    drivers.blocks["console.send"] = requestBlockMaker(consoleSend);
    drivers.blocks["console.expect"] = requestBlockMaker(consoleExpect);
    drivers.blocks["console.command"] = requestBlockMaker(consoleCommand);
}

} // namespace pinwatch::devices
