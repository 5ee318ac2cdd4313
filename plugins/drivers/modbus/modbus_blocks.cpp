#include "drivers.h"
#include "modbus/modbus_tables.h"
#include "request_block.h"

namespace pinwatch::devices {

void addModbusDrivers(Drivers &drivers)
{
    for (const char *type : {"modbus-tcp", "modbus-rtu"})
        drivers.devices[type] = makeDevice<Modbus>;
    drivers.blocks["modbus.read"] = requestBlockMaker(readTable);
    drivers.blocks["modbus.write"] = requestBlockMaker(writeTable);
}

} // namespace pinwatch::devices
