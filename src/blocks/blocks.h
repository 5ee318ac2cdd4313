#pragma once

#include "core/catalog.h"

namespace pinwatch {

/// Adds the standard library. Add all readers first: the reading block takes their options.
void addBlocks(Catalog &catalog);

/// Its two parts, in this order. The second is the same whatever the catalog holds.
void addReadingBlock(Catalog &catalog);
void addOtherBlocks(Catalog &catalog);

} // namespace pinwatch
