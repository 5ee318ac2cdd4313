#include "parameters.h"

#include "core/text.h"
#include "core/tr.h"

#include <QRegularExpression>

#include <arpa/inet.h>

namespace pinwatch::devices {
namespace {

/// One of IPv6 may name its interface after a percent sign.
bool isIpAddress(const QString &host)
{
    const QByteArray text = host.trimmed().toUtf8();
    in6_addr address{};
    return ::inet_pton(AF_INET, text, &address) == 1 || ::inet_pton(AF_INET6, text.split('%').first(), &address) == 1;
}

} // namespace

Parameters tcpParameters(int defaultPort)
{
    return {requiredKey("host", Type::Text, Tr::tr("Host"), Tr::tr("The device's name or IP address.")),
            {.name = "port",
             .type = Type::Integer,
             .title = Tr::tr("Port"),
             .help = Tr::tr("The TCP port."),
             .fallback = defaultPort,
             .minimum = 1,
             .maximum = 65535}};
}

Parameters serialParameters(int defaultBaud, const QString &defaultParity)
{
    const Parameters port{
        requiredKey("port", Type::Text, Tr::tr("Port"),
                    Tr::tr("The serial port, such as /dev/ttyUSB0. Names in /dev/serial/by-id survive replugging.")),
        {.name = "baud",
         .type = Type::Integer,
         .title = Tr::tr("Baud rate"),
         .help = Tr::tr("Bits per second."),
         .fallback = defaultBaud,
         .minimum = 50,
         .maximum = 100'000'000},
        {.name = "data-bits",
         .type = Type::Integer,
         .title = Tr::tr("Data bits"),
         .help = Tr::tr("Bits per character."),
         .fallback = 8,
         .advanced = true,
         .minimum = 5,
         .maximum = 8},
        {.name = "parity",
         .type = Type::Choice,
         .title = Tr::tr("Parity"),
         .help = Tr::tr("The parity bit of each character."),
         .fallback = defaultParity,
         .choices = {"none", "even", "odd"}},
        {.name = "stop-bits",
         .type = Type::Integer,
         .title = Tr::tr("Stop bits"),
         .help = Tr::tr("Stop bits after each character."),
         .fallback = 1,
         .minimum = 1,
         .maximum = 2},
        advanced(choice("flow-control", Tr::tr("Flow control"),
                        Tr::tr("How either side asks for a pause. Binary data does not survive xon-xoff."),
                        {"none", "rts-cts", "xon-xoff"}))};
    return port + handshakeParameters();
}

Parameters handshakeParameters()
{
    Parameters lines;
    for (const QString &name : {QString("dtr"), QString("rts")})
        lines.append({.name = name,
                      .type = Type::Boolean,
                      .title = name.toUpper(),
                      .help = Tr::tr("Whether this line is on once the port is open. It resets or powers some boards."),
                      .fallback = true,
                      .advanced = true});
    return lines;
}

Parameter timeoutParameter(double defaultSeconds)
{
    return {.name = "timeout",
            .type = Type::Number,
            .title = Tr::tr("Timeout"),
            .help = Tr::tr("How long to wait for the connection, and for each answer."),
            .fallback = defaultSeconds,
            .unit = "s",
            .minimum = 0.01,
            .maximum = 86400};
}

Parameter lineEndParameter()
{
    return choice("line-end", Tr::tr("Line end"),
                  Tr::tr("What ends a line that is sent. With lf or crlf, lines that arrive may end in either."),
                  {"lf", "crlf", "cr"});
}

Parameter echoParameter()
{
    return advanced(choice("echo", Tr::tr("Echo"),
                           Tr::tr("Whether what is sent comes back before the answer, as with some RS-485 adapters."),
                           {"auto", "always", "never"}));
}

Parameter answerTimeoutParameter()
{
    Parameter parameter = timeoutParameter(0);
    parameter.name = "answer-timeout";
    parameter.title = Tr::tr("Answer timeout");
    parameter.help = Tr::tr("How long this step waits for the device, if not as long as the device's timeout.");
    parameter.fallback = {};
    parameter.advanced = true;
    return parameter;
}

QString hostProblem(const Settings &settings)
{
    static const QRegularExpression hostName(R"(\A[\w.-]+\z)");
    const QString host = settings["host"].text();
    if (settings["host"].isNil() || hostName.match(host).hasMatch() || isIpAddress(host))
        return {};
    return fill(Tr::tr("\"host\" must be a name or an IP address alone, not \"%1\""), host);
}

QString handshakeProblem(const Settings &settings)
{
    const bool isTaken = settings["flow-control"].text() == "rts-cts" && settings["rts"] == Value(false);
    return isTaken ? Tr::tr("\"rts\" cannot be set while the flow control uses that line") : QString();
}

} // namespace pinwatch::devices
