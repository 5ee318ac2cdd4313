#include "recordings/text/piece_parser.h"

#include <unistd.h>

namespace pinwatch::delimited {

PieceParser::PieceParser(int file, const RowSweep &sweep, const DecimalMarks &marks, const TimeAxis &time)
    : m_file(file), m_slots(sweep.slots()), m_selectedCount(sweep.selectedCount()), m_separator(sweep.separator()),
      m_time(time)
{
    for (std::size_t column = 0; column < m_slots.size(); ++column)
        m_marks.push_back(m_slots[column] == RowSweep::emptySlot ? DecimalMarks::unknown : marks.of(int(column)));
}

bool PieceParser::goesBy(const DecimalMarks &marks) const
{
    for (std::size_t column = 0; column < m_slots.size(); ++column) {
        if (m_slots[column] != RowSweep::emptySlot && m_marks[column] != marks.of(int(column)))
            return false;
    }
    return true;
}

qint64 PieceParser::overlap() const
{
    constexpr qint64 generousCell = 32;
    return std::clamp<qint64>(generousCell * qint64(m_slots.size()), 1024, Piece::size);
}

void PieceParser::parse(qint64 number, Piece &piece)
{
    const std::string_view lines = load(number, piece.begin);
    m_ends.resize(1 + m_text.size());
    m_ends.front() = -1;
    const CellEnds found = m_loops.findEnds(lines.data(), lines.size(), m_separator, m_ends.data() + 1);
    std::size_t rowCount = countStartingLikeRows(lines.data(), countWellFormed(lines, found));
    rowCount = parseColumns(lines.data(), rowCount, piece.batch);
    if (m_time.column >= 0)
        rowCount = convertTimes(rowCount, piece.batch.times);
    piece.batch.times.resize(rowCount);
    for (SignalColumn &column : piece.batch.columns)
        column.close(rowCount);
    piece.end = piece.begin + endsOf(rowCount)[-1] + 1;
}

/// The whole lines of a piece that is not the first, and where they begin.
std::string_view PieceParser::load(qint64 number, qint64 &begin)
{
    constexpr auto size = std::size_t(Piece::size);
    const std::size_t wanted = size + std::size_t(overlap());
    m_text.resize(wanted + 2 * textMargin);
    char *const bytes = m_text.data() + textMargin;
    // The byte before the piece tells whether a line starts with it.
    const qint64 offset = number * Piece::size - 1;
    const std::string_view text(bytes, std::size_t(std::max<ssize_t>(0, pread(m_file, bytes, wanted, offset))));
    const std::size_t first = text.substr(0, size).find('\n') + 1;
    const std::size_t last = text.find('\n', size);
    begin = offset + qint64(first);
    if (first == 0)
        return text.substr(0, 0);
    return text.substr(first, (last == std::string_view::npos ? text.rfind('\n') : last) + 1 - first);
}

/// The lines at the start that have no odd byte and the usual number of cells.
std::size_t PieceParser::countWellFormed(std::string_view lines, const CellEnds &found) const
{
    const std::size_t width = m_slots.size();
    const auto endsLine = [&](std::int32_t end) { return lines[std::size_t(end)] == '\n'; };
    std::size_t rowCount = 0;
    while ((rowCount + 1) * width <= found.count && endsLine(endsOf(rowCount)[width - 1]))
        ++rowCount;
    if (rowCount == found.lineCount && !found.hasOddBytes)
        return rowCount;
    std::int32_t firstOdd = found.hasOddBytes ? 0 : std::int32_t(lines.size());
    while (firstOdd < std::ssize(lines) && !isOddByte(lines.data() + firstOdd))
        ++firstOdd;
    // Short lines may add up to the cells of one row.
    for (std::size_t row = 0; row < rowCount; ++row) {
        if (endsOf(row)[width - 1] > firstOdd || std::any_of(endsOf(row), endsOf(row) + width - 1, endsLine))
            return row;
    }
    return rowCount;
}

std::size_t PieceParser::countStartingLikeRows(const char *text, std::size_t rowCount) const
{
    // A cell that is parsed as a time is test enough.
    if (m_time.column == 0)
        return rowCount;
    for (std::size_t row = 0; row < rowCount; ++row) {
        const char *const line = text + endsOf(row)[-1] + 1;
        const char first = line[m_slots[0] == RowSweep::emptySlot ? 1 : 0];
        if (*line == '#' || (m_time.column < 0 && !isDigit(first) && first != '-'))
            return row;
    }
    return rowCount;
}

std::size_t PieceParser::parseColumns(const char *text, std::size_t rowCount, Batch &batch)
{
    batch.times.resize(rowCount);
    m_timeKinds.assign(rowCount, SignalColumn::Float);
    batch.columns.resize(m_selectedCount);
    m_rooms.clear();
    for (SignalColumn &column : batch.columns)
        m_rooms.push_back(column.open(rowCount));

    // Few enough rows at a time that their text stays in the nearest cache from one column to the next.
    const std::size_t width = m_slots.size();
    const std::size_t rowsAtOnce = std::max<std::size_t>(32, 640 / width * 4);
    for (std::size_t from = 0; from < rowCount; from += rowsAtOnce) {
        for (std::size_t column = 0; column < width; ++column) {
            const int slot = m_slots[column];
            if (slot == RowSweep::skippedSlot)
                continue;
            const ColumnCells cells{.text = text,
                                    .ends = endsOf(from) + column,
                                    .stride = width,
                                    .count = std::min(rowsAtOnce, rowCount - from),
                                    .mark = m_marks[column] == m_separator ? DecimalMarks::unknown : m_marks[column],
                                    .roundsLargeIntegers = slot == RowSweep::timeSlot};
            std::size_t taken = 0;
            if (slot == RowSweep::emptySlot) {
                for (const std::int32_t *end = cells.ends;
                     taken < cells.count && end[0] - end[-1] == 1 + int(text[end[0] - 1] == '\r'); end += width)
                    ++taken;
            } else {
                const auto room =
                    slot >= 0 ? m_rooms[slot] : SignalColumn::Room{batch.times.data(), m_timeKinds.data()};
                taken = m_loops.parse(cells, {room.numbers + from, room.kinds + from});
            }
            if (taken < cells.count)
                rowCount = from + taken;
        }
    }
    return rowCount;
}

/// Answers how many rows at the start have a time, and one that does not fall.
std::size_t PieceParser::convertTimes(std::size_t rowCount, std::vector<double> &times) const
{
    const TimeAxis axis = m_time;
    double last = -HUGE_VAL;
    for (std::size_t row = 0; row < rowCount; ++row) {
        const double seconds = axis.ofNumber(times[row]);
        if (m_timeKinds[row] == SignalColumn::NoSample || seconds < last || !std::isfinite(seconds))
            return row;
        times[row] = last = seconds;
    }
    return rowCount;
}

} // namespace pinwatch::delimited
