#include "drivers.h"

namespace pinwatch::devices {

void pinwatchAddDrivers(Drivers &drivers)
{
    for (const auto add : {addScpiDrivers, addSerialDrivers, addConsoleDrivers, addModbusDrivers, addHttpDrivers})
        add(drivers);
}

} // namespace pinwatch::devices
