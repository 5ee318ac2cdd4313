#pragma once

#include "recordings/reader.h"
#include "recordings/text/time_axis.h"

namespace pinwatch::delimited {

/// The fast way through a file: rows of plain numbers are parsed where they lie, and other columns are stepped over.
/// It stops at any line that needs judging, so it never decides anything.
class RowSweep {
public:
    /// What is done with a cell that is not selected.
    static constexpr int skippedSlot = -1;
    static constexpr int timeSlot = -2;
    static constexpr int emptySlot = -3;

    /// `selected` are columns, in the order of the cells of a result.
    RowSweep(const Table &table, const TimeAxis &time, const std::vector<int> &selected);

    /// Where a chunk stands.
    struct Progress {
        std::size_t count = 0;
        double lastTime = -HUGE_VAL;
    };

    /// Takes rows off the start of `lines` until `rows` has `limit` of them or `enough` bytes are taken, and returns
    /// where it stopped.
    const char *run(std::string_view lines, const DecimalMarks &marks, TimeAxis &time, Rows &rows, Progress &progress,
                    std::size_t limit, std::size_t enough) const;

    const std::vector<int> &slots() const { return m_slots; }
    std::size_t selectedCount() const { return m_selectedCount; }
    char separator() const { return m_separator; }

private:
    const char *takeRow(const char *at, const DecimalMarks &marks, Value *cells, double &time) const;

    /// For each cell of a row: its place in the result, or what else to do with it. Empty if no row can be swept.
    std::vector<int> m_slots;
    std::size_t m_selectedCount = 0;
    char m_separator;
};

} // namespace pinwatch::delimited
