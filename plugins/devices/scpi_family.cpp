// Instruments that speak SCPI, and the blocks that talk to them.

#include "families.h"
#include "parameters.h"
#include "settings/binary_number.h"
#include "settings/command_text.h"
#include "settings/visa_address.h"

namespace pinwatch::devices {
namespace {

Parameters conversationParameters()
{
    return {timeoutParameter(5),
            {.name = "check-errors",
             .type = Type::Boolean,
             .title = Tr::tr("Check errors"),
             .help = Tr::tr("Read the error queue after each command, so that a rejected one is an error of its step."),
             .fallback = true},
            {.name = "sync-query",
             .type = Type::Pattern,
             .title = Tr::tr("Sync query"),
             .help = Tr::tr("A query whose answer never changes and is like no other. It is asked to tell late "
                            "answers from new ones. If it is empty, a late answer may be taken for a new one."),
             .fallback = "*IDN?",
             .advanced = true}};
}

QString addressProblem(const Settings &settings)
{
    try {
        if (!settings["address"].isNil())
            VisaAddress::parse(settings["address"].text());
    } catch (const Error &error) {
        return error.message();
    }
    return handshakeProblem(settings);
}

void addVisaDevice(Catalog &catalog)
{
    Parameters parameters{
        requiredKey("address", Type::Text, Tr::tr("Address"),
                    Tr::tr("TCPIP::host::INSTR, TCPIP::host::5025::SOCKET, ASRL/dev/ttyUSB0::INSTR or "
                           "USB::0x0957::0x1796::SERIAL::INSTR."))};
    parameters << conversationParameters();
    // Most addresses have no use for these.
    const Parameters ofSerialLine = serialParameters(9600, "none").mid(1) << lineEndParameter();
    for (Parameter ofLine : ofSerialLine) {
        ofLine.advanced = true;
        parameters.append(ofLine);
    }
    offerDevice(catalog, {.name = "scpi",
                          .title = Tr::tr("SCPI at a VISA address"),
                          .help = Tr::tr("An instrument on the network, a serial port or USB, by the address "
                                         "that it shows or its manual gives."),
                          .parameters = parameters,
                          .conflict = addressProblem});
}

void addScpiDevices(Catalog &catalog)
{
    addVisaDevice(catalog);
    offerDevice(catalog, {.name = "scpi-tcp",
                          .title = Tr::tr("SCPI over TCP"),
                          .help = Tr::tr("An instrument that takes SCPI commands on a raw socket."),
                          .parameters = tcpParameters(5025) << lineEndParameter() << conversationParameters(),
                          .conflict = hostProblem});
    offerDevice(catalog,
                {.name = "scpi-serial",
                 .title = Tr::tr("SCPI over a serial port"),
                 .help = Tr::tr("An instrument that takes SCPI commands on a serial port."),
                 .parameters = serialParameters(9600, "none") << lineEndParameter() << conversationParameters(),
                 .conflict = handshakeProblem});
    offerDevice(catalog, {.name = "scpi-simulator",
                          .title = Tr::tr("Simulated SCPI supply and meter"),
                          .help = Tr::tr("A simulated power supply and meter, for trying things without "
                                         "hardware. It starts and ends with the run."),
                          .parameters = conversationParameters()});
}

void addScpiQueries(Catalog &catalog)
{
    const Parameter form = choice("as", Tr::tr("Read as"),
                                  Tr::tr("What the answer must be. Numbers are separated by commas or semicolons."),
                                  {"number", "numbers", "boolean", "text"});
    offer(catalog,
          withCommand(deviceBlock({.name = "scpi.query",
                                   .title = Tr::tr("SCPI query"),
                                   .help = Tr::tr("Asks an instrument and reads its answer. 9.9E37, an overload, "
                                                  "becomes infinity, and 9.91E37 becomes NaN."),
                                   .parameters = {form, answerTimeoutParameter()}},
                                  {{"out", Tr::tr("The answer.")}}),
                      Tr::tr("The query, such as MEAS:VOLT?")));

    const Parameter type{.name = "type",
                         .type = Type::Choice,
                         .title = Tr::tr("Element type"),
                         .help = Tr::tr("The kind and size of each number in the block."),
                         .required = true,
                         .choices = BinaryNumber::names(8)};
    const Parameter order =
        choice("byte-order", Tr::tr("Byte order"), Tr::tr("SCPI calls big-endian NORMal and little-endian SWAPped."),
               {"big-endian", "little-endian"});
    offer(catalog,
          withCommand(deviceBlock({.name = "scpi.query-binary",
                                   .title = Tr::tr("SCPI binary query"),
                                   .help = Tr::tr("Asks an instrument for a definite-length binary block, such "
                                                  "as a waveform, and reads the numbers in it."),
                                   .parameters = {type, order, answerTimeoutParameter()}},
                                  {{"out", Tr::tr("The numbers, as one list."), Type::List}}),
                      Tr::tr("The query, such as TRAC:DATA?")));
}

} // namespace

void addScpi(Catalog &catalog)
{
    addScpiDevices(catalog);
    offer(catalog, withCommand(deviceBlock({.name = "scpi.write",
                                            .title = Tr::tr("SCPI write"),
                                            .help = Tr::tr("Sends an instrument a command that has no answer."),
                                            .parameters = {answerTimeoutParameter()}}),
                               Tr::tr("The command, such as VOLT {volts}.")));
    addScpiQueries(catalog);
    offer(catalog,
          deviceBlock({.name = "scpi.errors",
                       .title = Tr::tr("SCPI error queue"),
                       .help = Tr::tr("Reads and empties an instrument's error queue. It judges nothing. To see "
                                      "the errors of commands here, switch the device's check-errors off.")},
                      {{"out", Tr::tr("The entries as a list of texts, oldest first."), Type::List}}));
}

} // namespace pinwatch::devices
