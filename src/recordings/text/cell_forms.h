// Columns whose cells are more than a plain number or a word.

#pragma once

#include "recordings/text/cell_value.h"
#include "recordings/text/table.h"

namespace pinwatch::delimited {

/// Gives each column its form and its suffix, by its name and its first rows.
void settleCellForms(Table &table);

/// The two parts of "(-3.0dB,-45°)" or "0.5,-0.25". Their decimal mark is the point.
std::optional<std::array<Quantity, 2>> pairIn(std::string_view cell);

} // namespace pinwatch::delimited
