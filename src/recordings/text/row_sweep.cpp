#include "recordings/text/row_sweep.h"

#include "recordings/text/plain_number.h"

namespace pinwatch::delimited {
namespace {

/// The next separator, quote or line end.
inline const char *skipCell(const char *at, char separator)
{
    const auto below = [](std::uint64_t bytes, int limit) { return (bytes - everyByte * limit) & ~bytes; };
    for (;;) {
        const auto bytes = qFromLittleEndian<quint64>(at);
        const std::uint64_t found = below(bytes ^ (everyByte * std::uint8_t(separator)), 1) | below(bytes, '"' + 1);
        const int count = std::countr_zero(found & (everyByte * 0x80)) / 8;
        at += count;
        if (count < 8) {
            if (*at == separator || isLineEnd(*at) || *at == '"')
                return at;
            ++at;
        }
    }
}

} // namespace

RowSweep::RowSweep(const Table &table, const TimeAxis &time, const std::vector<int> &selected)
    : m_selectedCount(selected.size()), m_separator(table.separator)
{
    const bool isTimePlain =
        time.kind == TimeAxis::Kind::RowNumber || (time.kind == TimeAxis::Kind::Numbers && time.fractionColumn < 0);
    if (table.separator == blanks || table.labels || !isTimePlain || time.column >= table.usualCells)
        return;
    std::vector<int> slots(table.usualCells, emptySlot);
    std::fill_n(slots.begin(), std::min(table.width(), table.usualCells), skippedSlot);
    if (table.labelColumn >= 0)
        slots[table.labelColumn] = emptySlot;
    if (time.column >= 0)
        slots[time.column] = timeSlot;
    for (std::size_t slot = 0; slot < selected.size(); ++slot) {
        if (selected[slot] >= table.usualCells || slots[selected[slot]] != skippedSlot ||
            table.columns[selected[slot]].form != CellForm::Plain)
            return;
        slots[selected[slot]] = int(slot);
    }
    m_slots = std::move(slots);
}

/// Returns the row's line end, or null if the line is not that simple.
[[gnu::always_inline]] inline const char *RowSweep::takeRow(const char *at, const DecimalMarks &marks, Value *cells,
                                                            double &time) const
{
    const char separator = m_separator;
    const int *const slots = m_slots.data();
    const int last = int(m_slots.size()) - 1;
    for (int column = 0;; ++column, ++at) {
        const int slot = slots[column];
        if (slot == skippedSlot) {
            at = skipCell(at, separator);
        } else if (slot != emptySlot) {
            while (*at == ' ')
                ++at;
            // If this is no number, `at` stays where it is, and only an empty cell gets past the test below.
            const char mark = marks.of(column);
            const Value number =
                scanPlainNumber<scanDigitsByEight>(at, mark == separator ? DecimalMarks::unknown : mark);
            if (slot != timeSlot)
                cells[slot] = Value::fromBits(number.kind(), number.bits());
            else if (number.isNil())
                return nullptr;
            else
                time = number.isFloat() ? number.floating() : double(number.integer());
        }
        if (column == last)
            return isLineEnd(*at) ? at : nullptr;
        if (*at != separator)
            return nullptr;
    }
}

const char *RowSweep::run(std::string_view lines, const DecimalMarks &marks, TimeAxis &time, Rows &rows,
                          Progress &progress, std::size_t limit, std::size_t enough) const
{
    const char *at = lines.data();
    if (m_slots.empty() || lines.size() <= overreach)
        return at;
    const char *const end = at + std::min(enough, lines.find_last_of("\r\n", lines.size() - overreach - 1) + 1);
    const bool counted = time.column < 0;
    // Locals, because after each store to a cell the compiler would have to load the originals again.
    auto [count, lastTime] = progress;
    const TimeAxis axis = time;
    const std::size_t firstCount = count;
    Value *cells = rows.cells.data() + count * m_selectedCount;
    double *const times = rows.times.data();
    while (at < end && count < limit && *at != '#') {
        // With no time to check, only a number at the start tells a row from an empty line or a title.
        double number = 0;
        if (counted) {
            if (const char first = at[m_slots[0] == emptySlot]; !isDigit(first) && first != '-')
                break;
            number = double(time.rowCount + qint64(count - firstCount));
        }
        const char *const lineEnd = takeRow(at, marks, cells, number);
        const double seconds = axis.ofNumber(number);
        if (!lineEnd || seconds < lastTime || !std::isfinite(seconds))
            break;
        times[count++] = lastTime = seconds;
        cells += m_selectedCount;
        at = afterLineEnd(lineEnd, lines.data() + lines.size());
    }
    time.rowCount += counted ? qint64(count - firstCount) : 0;
    progress = {count, lastTime};
    return at;
}

} // namespace pinwatch::delimited
