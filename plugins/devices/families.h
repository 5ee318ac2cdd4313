// This plugin only describes. What talks to devices is in plugins/drivers, which is loaded when a run first needs it:
// Qt's network and bus libraries would make each start of a program a sixth slower.

#pragma once

#include "core/catalog.h"
#include "core/tr.h"

namespace pinwatch::devices {

void addScpi(Catalog &catalog);
void addSerialLines(Catalog &catalog);
void addConsoles(Catalog &catalog);
void addModbus(Catalog &catalog);
void addHttp(Catalog &catalog);

/// Adds it, to be made by the driver of the same name.
void offer(Catalog &catalog, BlockDescription block);
void offerDevice(Catalog &catalog, Description device);

/// A block that uses a device: the parameter `device` goes before those of `description`.
BlockDescription deviceBlock(Description description, const QList<OutputPin> &outputs = {});

} // namespace pinwatch::devices
