#include "binary_number.h"
#include "command_text.h"
#include "core/value_text.h"
#include "families.h"
#include "link/visa_address.h"
#include "request_block.h"
#include "scpi/scpi.h"
#include "scpi/scpi_text.h"
#include "simulator/server.h"

namespace pinwatch::devices {
namespace {

Task<Value> scpiWrite(Scpi &scpi, const Settings &step)
{
    const QString command = commandOf(step, scpiSpelling);
    if (isQuery(command))
        throw Error("%1 is a query, whose answer nothing would read; use scpi.query", briefText(command));
    co_await scpi.write(command, answerTimeout(step, scpi.timeout()));
    co_return Value();
}

template <bool isBinary> Task<Value> scpiQuery(Scpi &scpi, const Settings &step)
{
    const QString command = commandOf(step, scpiSpelling);
    const QString form = step["as"].text();
    const Scpi::Answer extent = isBinary                              ? Scpi::Answer::Block
                                : form == "text" || form == "numbers" ? Scpi::Answer::Lines
                                                                      : Scpi::Answer::Line;
    const QByteArray answer = co_await scpi.query(command, extent, answerTimeout(step, scpi.timeout()));
    try {
        if (!isBinary)
            co_return scpiValue(answer, command, form);
        const auto order = step["byte-order"].text() == "big-endian" ? QSysInfo::BigEndian : QSysInfo::LittleEndian;
        co_return scpiElements(answer, step["type"].text(), order);
    } catch (const Error &error) {
        throw Error("in the answer to %1, %2", briefText(command), error.message());
    }
}

Task<Value> scpiErrors(Scpi &scpi, const Settings & /*step*/)
{
    const QStringList errors = co_await scpi.takeErrors(scpi.timeout());
    co_return Value::fromTexts(errors);
}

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

/// Holds the server, which must be there before the conversation with it and outlast it.
struct OwnSimulator {
    simulator::Server server{0};
};

class SimulatedScpi final : private OwnSimulator, public Scpi {
public:
    explicit SimulatedScpi(const Settings &settings) : Scpi(addressed(settings, server)) {}

private:
    static Settings addressed(Settings settings, const simulator::Server &server)
    {
        settings.set("host", server.host());
        settings.set("port", server.port());
        return settings;
    }
};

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
    Parameters parameters{{.name = "address",
                           .type = Type::Text,
                           .title = Tr::tr("Address"),
                           .help = Tr::tr("TCPIP::host::INSTR, TCPIP::host::5025::SOCKET, ASRL/dev/ttyUSB0::INSTR or "
                                          "USB::0x0957::0x1796::SERIAL::INSTR."),
                           .required = true}};
    parameters << conversationParameters();
    // Most addresses have no use for these.
    const Parameters ofSerialLine = serialParameters(9600, "none").mid(1) << lineEndParameter();
    for (Parameter ofLine : ofSerialLine) {
        ofLine.advanced = true;
        parameters.append(ofLine);
    }
    catalog.add(
        DeviceDescription{{.name = "scpi",
                           .title = Tr::tr("SCPI at a VISA address"),
                           .help = Tr::tr("An instrument on the network, a serial port or USB, by the address "
                                          "that it shows or its manual gives."),
                           .parameters = parameters,
                           .conflict = addressProblem}},
        deviceMaker([](const Settings &settings) { return std::make_unique<Scpi>(withAddressResolved(settings)); }));
}

void addScpiDevices(Catalog &catalog)
{
    addVisaDevice(catalog);
    const DeviceMaker maker = deviceMaker([](const Settings &settings) { return std::make_unique<Scpi>(settings); });
    catalog.add(DeviceDescription{{.name = "scpi-tcp",
                                   .title = Tr::tr("SCPI over TCP"),
                                   .help = Tr::tr("An instrument that takes SCPI commands on a raw socket."),
                                   .parameters = tcpParameters(5025) << lineEndParameter() << conversationParameters(),
                                   .conflict = hostProblem}},
                maker);
    catalog.add(DeviceDescription{{.name = "scpi-serial",
                                   .title = Tr::tr("SCPI over a serial port"),
                                   .help = Tr::tr("An instrument that takes SCPI commands on a serial port."),
                                   .parameters = serialParameters(9600, "none")
                                                 << lineEndParameter() << conversationParameters(),
                                   .conflict = handshakeProblem}},
                maker);
    catalog.add(DeviceDescription{{.name = "scpi-simulator",
                                   .title = Tr::tr("Simulated SCPI supply and meter"),
                                   .help = Tr::tr("A simulated power supply and meter, for trying things without "
                                                  "hardware. It starts and ends with the run."),
                                   .parameters = conversationParameters()}},
                deviceMaker([](const Settings &settings) { return std::make_unique<SimulatedScpi>(settings); }));
}

void addScpiQueries(Catalog &catalog)
{
    const Parameter form{.name = "as",
                         .type = Type::Choice,
                         .title = Tr::tr("Read as"),
                         .help = Tr::tr("What the answer must be. Numbers are separated by commas or semicolons."),
                         .fallback = "number",
                         .choices = {"number", "numbers", "boolean", "text"}};
    catalog.add(withCommand(deviceBlock({.name = "scpi.query",
                                         .title = Tr::tr("SCPI query"),
                                         .help = Tr::tr("Asks an instrument and reads its answer. 9.9E37, an overload, "
                                                        "becomes infinity, and 9.91E37 becomes NaN."),
                                         .parameters = {form, answerTimeoutParameter()}},
                                        {{"out", Tr::tr("The answer.")}}),
                            Tr::tr("The query, such as MEAS:VOLT?")),
                requestBlockMaker(scpiQuery<false>));

    const Parameter type{.name = "type",
                         .type = Type::Choice,
                         .title = Tr::tr("Element type"),
                         .help = Tr::tr("The kind and size of each number in the block."),
                         .required = true,
                         .choices = BinaryNumber::names(8)};
    const Parameter order{.name = "byte-order",
                          .type = Type::Choice,
                          .title = Tr::tr("Byte order"),
                          .help = Tr::tr("SCPI calls big-endian NORMal and little-endian SWAPped."),
                          .fallback = "big-endian",
                          .choices = {"big-endian", "little-endian"}};
    catalog.add(withCommand(deviceBlock({.name = "scpi.query-binary",
                                         .title = Tr::tr("SCPI binary query"),
                                         .help = Tr::tr("Asks an instrument for a definite-length binary block, such "
                                                        "as a waveform, and reads the numbers in it."),
                                         .parameters = {type, order, answerTimeoutParameter()}},
                                        {{"out", Tr::tr("The numbers, as one list."), Type::List}}),
                            Tr::tr("The query, such as TRAC:DATA?")),
                requestBlockMaker(scpiQuery<true>));
}

} // namespace

void addScpi(Catalog &catalog)
{
    addScpiDevices(catalog);
    catalog.add(withCommand(deviceBlock({.name = "scpi.write",
                                         .title = Tr::tr("SCPI write"),
                                         .help = Tr::tr("Sends an instrument a command that has no answer."),
                                         .parameters = {answerTimeoutParameter()}}),
                            Tr::tr("The command, such as VOLT {volts}.")),
                requestBlockMaker(scpiWrite));
    addScpiQueries(catalog);
    catalog.add(deviceBlock({.name = "scpi.errors",
                             .title = Tr::tr("SCPI error queue"),
                             .help = Tr::tr("Reads and empties an instrument's error queue. It judges nothing. To see "
                                            "the errors of commands here, switch the device's check-errors off.")},
                            {{"out", Tr::tr("The entries as a list of texts, oldest first."), Type::List}}),
                requestBlockMaker(scpiErrors));
}

} // namespace pinwatch::devices
