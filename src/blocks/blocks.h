#pragma once

#include "core/catalog.h"

namespace pinwatch {

/// Adds the standard library. Add all readers first: the reading block takes their options.
void addBlocks(Catalog &catalog);

} // namespace pinwatch
