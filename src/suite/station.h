// A station file: the devices and variables of one bench.

#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"
#include "suite/suite.h"

namespace pinwatch {

struct LoadedStation {
    Suite content; ///< Only its description, variables and devices
    Settings variablesAsTyped;
    Diagnostics diagnostics; ///< Whatever kept a part of the file from being read
};

LoadedStation parseStation(const QByteArray &bytes, const QString &fileName, const Catalog &catalog);

} // namespace pinwatch
