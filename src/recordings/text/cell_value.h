// What a cell is worth.

#pragma once

#include "core/value.h"

#include <optional>
#include <string_view>

namespace pinwatch::delimited {

/// The number that the whole cell spells, also as 0x1F, NaN, -inf or 1,234.5. `mark` is the decimal mark.
std::optional<Value> numberIn(std::string_view cell, char mark);

/// If the cell is spelt like -12 or 12.5, which is a number for sure: its decimals, with the mark before them. To ask
/// that is several times as quick as numberIn().
std::optional<std::string_view> plainFractionOf(std::string_view cell);

/// A number with something after it, such as 19.5°C.
struct Quantity {
    std::string_view number;
    std::string_view unit;
};

/// Empty unless the cell is a number, with either mark, and then a unit.
std::optional<Quantity> quantityIn(std::string_view cell);

/// Whether the cell has nothing but the digits 0 to F.
bool isHexadecimal(std::string_view cell);

/// A lone dash, which among numbers stands for none.
bool isDash(std::string_view cell);

/// Empty or N/A.
bool isNoSample(std::string_view cell);
std::optional<bool> booleanIn(std::string_view cell);

/// Whether the cell labels a spreadsheet's row of sums.
bool isTotalLabel(std::string_view cell);

} // namespace pinwatch::delimited
