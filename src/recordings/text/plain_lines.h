// The inner loops of reading in columns: finding the cells of many lines, and parsing the numbers of one column.
// Each is there twice, for any processor and with vector instructions, and both give the same to the last bit.

#pragma once

#include "recordings/columns.h"

namespace pinwatch::delimited {

/// How far the loops may read before and after their text.
constexpr std::size_t textMargin = 64;

struct CellEnds {
    std::size_t count = 0;
    std::size_t lineCount = 0;
    /// There is a quote, a zero byte, a byte beyond ASCII, or a carriage return without a line feed.
    bool hasOddBytes = false;
};

bool isOddByte(const char *at);

/// The cells of one column in some rows.
struct ColumnCells {
    const char *text = nullptr;
    /// The end of the first of them, among those of all cells. The entry before it is the end of the cell before.
    const std::int32_t *ends = nullptr;
    std::size_t stride = 0;
    std::size_t count = 0;
    char mark = '.';
    bool roundsLargeIntegers = false; ///< Otherwise one that no float holds is not taken
};

struct PlainLines {
    /// Writes the place of each separator and line feed. `ends` needs room for `size` + textMargin of them.
    CellEnds (*findEnds)(const char *text, std::size_t size, char separator, std::int32_t *ends);
    /// Stops at a cell that is neither empty nor a number in its usual spelling, and answers how many it took.
    std::size_t (*parse)(const ColumnCells &cells, SignalColumn::Room room);

    static PlainLines portable();
    /// For this processor.
    static PlainLines quickest();
};

} // namespace pinwatch::delimited
