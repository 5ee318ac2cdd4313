#pragma once

#include "recordings/text/table.h"

namespace pinwatch::delimited {

/// Adds to a table, which was found by its shape, what only its maker's habits can tell.
void applyProfiles(Table &table);

} // namespace pinwatch::delimited
