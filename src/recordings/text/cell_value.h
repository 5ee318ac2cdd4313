// What a cell is worth.

#pragma once

#include "core/value.h"

#include <optional>
#include <string_view>

namespace pinwatch::delimited {

/// The number that the whole cell spells, also as 0x1F, NaN, -inf or 1,234.5. `mark` is the decimal mark.
std::optional<Value> numberIn(std::string_view cell, char mark);

/// Empty or N/A.
bool isNoSample(std::string_view cell);
std::optional<bool> booleanIn(std::string_view cell);

/// Whether the cell labels a spreadsheet's row of sums.
bool isTotalLabel(std::string_view cell);

} // namespace pinwatch::delimited
