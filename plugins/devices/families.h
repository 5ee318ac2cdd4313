// The device types of each protocol, with its blocks.

#pragma once

#include "core/catalog.h"

namespace pinwatch::devices {

void addScpi(Catalog &catalog);
void addSerialLines(Catalog &catalog);
void addConsoles(Catalog &catalog);
void addModbus(Catalog &catalog);
void addHttp(Catalog &catalog);

} // namespace pinwatch::devices
