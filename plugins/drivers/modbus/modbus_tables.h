// Values in the four tables of a Modbus server. Requests are built and answers checked here, because Qt's own reading
// takes an answer of any length and fills missing coils with zeros.

#pragma once

#include "modbus/modbus.h"

namespace pinwatch::devices {

/// `step` has the settings and inputs of modbus.read.
Task<Value> readTable(Modbus &modbus, const Settings &step);
/// `step` has the settings and inputs of modbus.write.
Task<Value> writeTable(Modbus &modbus, const Settings &step);

} // namespace pinwatch::devices
