#pragma once

#include "recordings/text/table.h"

namespace pinwatch::delimited {

/// Adds to a table, which was found by its shape, what only its maker's habits can tell.
void applyProfiles(Table &table);

/// Whether the line is a bookmark that a logger puts between its rows.
bool isMarker(const Record &record);

/// What a maker's layout settles before the table is looked for.
Options withMakersDefaults(Options options, std::span<const SampleRow> rows);

} // namespace pinwatch::delimited
