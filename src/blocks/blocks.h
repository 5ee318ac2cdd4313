#pragma once

#include "core/catalog.h"

namespace pinwatch::blocks {

/// The two parts of the standard library, in this order. Add all readers first: the reading block takes their options.
/// The second part is the same whatever the catalog holds.
void addReadingBlock(Catalog &catalog);
void addOtherBlocks(Catalog &catalog);

} // namespace pinwatch::blocks
