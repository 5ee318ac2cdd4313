// A serial port, and the blocks for its plain lines and its handshake.

#include "families.h"
#include "parameters.h"
#include "settings/command_text.h"

namespace pinwatch::devices {
namespace {

void addHandshakeBlock(Catalog &catalog)
{
    Parameters lines = handshakeParameters();
    for (Parameter &line : lines) {
        line.help = Tr::tr("Whether this line is to be on. If not set, it stays as it is.");
        line.fallback = {};
        line.advanced = false;
        line.input = true;
    }
    offer(catalog,
          deviceBlock({.name = "serial.set-lines",
                       .title = Tr::tr("Set DTR and RTS"),
                       .help = Tr::tr("Switches the handshake lines of a serial port, as for resetting a board."),
                       .parameters = lines}));
}

} // namespace

void addSerialLines(Catalog &catalog)
{
    const Parameter skip{.name = "skip-first-line",
                         .type = Type::Boolean,
                         .title = Tr::tr("Skip the first line"),
                         .help = Tr::tr("For a device that sends all the time: the port may open in mid-line."),
                         .fallback = false};
    offerDevice(catalog,
                {.name = "serial",
                 .title = Tr::tr("Console or lines over a serial port"),
                 .help = Tr::tr("Anything that sends or takes text on a serial port, such as a board's console."),
                 .parameters = serialParameters(9600, "none")
                               << lineEndParameter() << timeoutParameter(5) << skip << echoParameter(),
                 .conflict = handshakeProblem});

    const Parameters reading{choice("as", Tr::tr("Read as"), Tr::tr("What the line must be."), {"text", "number"}),
                             answerTimeoutParameter()};
    const QList<OutputPin> line{{"out", Tr::tr("The line, without its end.")}};
    const QString commandHelp = Tr::tr("The line to send, without its end.");
    offer(catalog, withCommand(deviceBlock({.name = "serial.write",
                                            .title = Tr::tr("Serial write"),
                                            .help = Tr::tr("Sends one line over a serial port.")}),
                               commandHelp));
    offer(catalog, deviceBlock({.name = "serial.read",
                                .title = Tr::tr("Serial read"),
                                .help = Tr::tr("Takes the oldest line that has not been read, or waits for the next."),
                                .parameters = reading},
                               line));
    offer(catalog,
          withCommand(deviceBlock({.name = "serial.query",
                                   .title = Tr::tr("Serial query"),
                                   .help = Tr::tr("Drops what has not been read, sends a line, and reads one."),
                                   .parameters = reading},
                                  line),
                      commandHelp));
    addHandshakeBlock(catalog);
}

} // namespace pinwatch::devices
