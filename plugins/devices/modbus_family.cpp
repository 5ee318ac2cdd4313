// Modbus servers, and the blocks that read and write their tables.

#include "families.h"
#include "parameters.h"
#include "settings/binary_number.h"

namespace pinwatch::devices {
namespace {

Parameter unitParameter(int lowest = 0, int highest = 255)
{
    return {.name = "unit-id",
            .type = Type::Integer,
            .title = Tr::tr("Unit ID"),
            .help = Tr::tr("The server's address on its bus, also called slave ID."),
            .fallback = 1,
            .minimum = lowest,
            .maximum = highest};
}

Parameter wordOrderParameter()
{
    return choice("word-order", Tr::tr("Word order"),
                  Tr::tr("Which part of a number of several registers has the lowest address."),
                  {"high-first", "low-first"});
}

Parameter byteOrderParameter()
{
    return advanced(
        choice("byte-order", Tr::tr("Byte order"),
               Tr::tr("Which byte of each register comes first. Devices with swapped bytes need low-first."),
               {"high-first", "low-first"}));
}

/// A device's parameter as a step has it.
Parameter overriding(Parameter parameter)
{
    parameter.help += ' ' + Tr::tr("If not set, the device's.");
    parameter.fallback = {};
    parameter.advanced = true;
    return parameter;
}

Description tableAccess(Description block, const QStringList &tables)
{
    const Parameters place{{.name = "table",
                            .type = Type::Choice,
                            .title = Tr::tr("Table"),
                            .help = Tr::tr("Registers hold numbers; coils and discrete inputs hold true or false."),
                            .fallback = "holding-registers",
                            .choices = tables},
                           {.name = "address",
                            .type = Type::Integer,
                            .title = Tr::tr("Address"),
                            .help = Tr::tr("Counted from 0, as it is sent: a manual's register 40001 has address 0."),
                            .required = true,
                            .input = true,
                            .minimum = 0,
                            .maximum = 65535},
                           {.name = "type",
                            .type = Type::Choice,
                            .title = Tr::tr("Type"),
                            .help = Tr::tr("The kind of number in the registers. Each register holds 16 bits."),
                            .fallback = "uint16",
                            .choices = BinaryNumber::names(16)}};
    block.parameters = place + block.parameters << overriding(wordOrderParameter()) << overriding(byteOrderParameter())
                                                << overriding(unitParameter());
    block.conflict = [](const Settings &settings) {
        const bool suits = settings["table"].text().endsWith("registers") || settings["type"].text() == "uint16";
        return suits ? QString() : fill(Tr::tr("\"type\" is for registers, not for %1"), settings["table"].text());
    };
    return block;
}

void addModbusDevices(Catalog &catalog)
{
    const Parameters common{
        timeoutParameter(1),
        wordOrderParameter(),
        byteOrderParameter(),
        {.name = "single-writes",
         .type = Type::Boolean,
         .title = Tr::tr("Single writes"),
         .help = Tr::tr("Write one coil or register with function 5 or 6. If off, 15 and 16 are always used."),
         .fallback = true,
         .advanced = true}};
    offerDevice(catalog, {.name = "modbus-tcp",
                          .title = Tr::tr("Modbus TCP"),
                          .help = Tr::tr("A Modbus server or gateway on the network."),
                          .parameters = tcpParameters(502) << unitParameter() << common,
                          .conflict = hostProblem});
    // RTU frames are binary, and their timing leaves no room for pauses.
    Parameters port = serialParameters(19200, "even");
    port.removeIf([](const Parameter &each) { return each.name == "data-bits" || each.name == "flow-control"; });
    offerDevice(catalog, {.name = "modbus-rtu",
                          .title = Tr::tr("Modbus RTU"),
                          .help = Tr::tr("A Modbus bus on a serial port. Steps may name other units on it."),
                          .parameters = port << unitParameter(1, 247) << common << echoParameter()});
}

} // namespace

void addModbus(Catalog &catalog)
{
    addModbusDevices(catalog);
    const Parameter count{.name = "count",
                          .type = Type::Integer,
                          .title = Tr::tr("Count"),
                          .help = Tr::tr("How many values to read, as a list. If not set, one value by itself."),
                          .minimum = 1,
                          .maximum = 2000};
    offer(catalog, deviceBlock(tableAccess({.name = "modbus.read",
                                            .title = Tr::tr("Modbus read"),
                                            .help = Tr::tr("Reads registers, coils or discrete inputs in one request."),
                                            .parameters = {count}},
                                           {"holding-registers", "input-registers", "coils", "discrete-inputs"}),
                               {{"out", Tr::tr("The value, or the list of them.")}}));
    const Parameter value{.name = "value",
                          .title = Tr::tr("Value"),
                          .help = Tr::tr("A value, or a list for the addresses that follow."),
                          .required = true,
                          .input = true};
    offer(catalog, deviceBlock(tableAccess({.name = "modbus.write",
                                            .title = Tr::tr("Modbus write"),
                                            .help = Tr::tr("Writes holding registers or coils in one request. A value "
                                                           "that does not fit is an error, and nothing is written."),
                                            .parameters = {value}},
                                           {"holding-registers", "coils"})));
}

} // namespace pinwatch::devices
