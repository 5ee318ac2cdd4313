// How the blocks and device types that plugins/devices describes are made.

#pragma once

#include "engine/block.h"
#include "engine/device.h"

#include <map>

namespace pinwatch::devices {

/// By the names of the descriptions.
struct Drivers {
    std::map<QString, BlockMaker> blocks;
    std::map<QString, DeviceMaker> devices;
};

void addScpiDrivers(Drivers &drivers);
void addSerialDrivers(Drivers &drivers);
void addConsoleDrivers(Drivers &drivers);
void addModbusDrivers(Drivers &drivers);
void addHttpDrivers(Drivers &drivers);

extern "C" void pinwatchAddDrivers(Drivers &drivers);

} // namespace pinwatch::devices
