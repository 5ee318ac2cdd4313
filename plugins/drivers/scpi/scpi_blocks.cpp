#include "core/value_text.h"
#include "drivers.h"
#include "request_block.h"
#include "scpi/scpi.h"
#include "scpi/scpi_text.h"
#include "settings/command_text.h"
#include "settings/visa_address.h"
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

} // namespace

void addScpiDrivers(Drivers &drivers)
{
    drivers.devices["scpi"] = [](const QString &name, const Settings &settings) {
        return makeDevice<Scpi>(name, withAddressResolved(settings));
    };
    for (const char *type : {"scpi-tcp", "scpi-serial"})
        drivers.devices[type] = makeDevice<Scpi>;
    drivers.devices["scpi-simulator"] = makeDevice<SimulatedScpi>;
    drivers.blocks["scpi.write"] = requestBlockMaker(scpiWrite);
    drivers.blocks["scpi.query"] = requestBlockMaker(scpiQuery<false>);
    drivers.blocks["scpi.query-binary"] = requestBlockMaker(scpiQuery<true>);
    drivers.blocks["scpi.errors"] = requestBlockMaker(scpiErrors);
}

} // namespace pinwatch::devices
