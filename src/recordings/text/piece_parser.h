#pragma once

#include "recordings/text/plain_lines.h"
#include "recordings/text/row_sweep.h"

namespace pinwatch::delimited {

/// The plain rows at the start of a piece of a file. Piece n has the lines that start from byte n * size on.
struct Piece {
    static constexpr qint64 size = 128 << 10;

    /// Of those rows, in the file.
    qint64 begin = 0;
    qint64 end = 0;
    /// If the rows are only counted, their times are yet to be filled in.
    Batch batch;
};

/// Parses any piece without knowing what came before it. It takes only lines that RowSweep would take too, so it
/// never decides anything either. Each thread needs a copy.
class PieceParser {
public:
    /// `file` is an open descriptor.
    PieceParser(int file, const RowSweep &sweep, const DecimalMarks &marks, const TimeAxis &time);

    /// A piece that cannot be read has no rows.
    void parse(qint64 number, Piece &piece);
    /// Whether it was made with these marks.
    bool goesBy(const DecimalMarks &marks) const;

private:
    /// The bytes that are read beyond a piece, for the rest of its last line.
    qint64 overlap() const;
    std::string_view load(qint64 number, qint64 &begin);
    std::size_t countWellFormed(std::string_view lines, const CellEnds &found) const;
    std::size_t countStartingLikeRows(const char *text, std::size_t rowCount) const;
    std::size_t parseColumns(const char *text, std::size_t rowCount, Batch &batch);
    std::size_t convertTimes(std::size_t rowCount, std::vector<double> &times) const;
    const std::int32_t *endsOf(std::size_t row) const { return m_ends.data() + 1 + row * m_slots.size(); }

    int m_file;
    std::vector<int> m_slots;
    std::size_t m_selectedCount;
    char m_separator;
    std::vector<char> m_marks;
    TimeAxis m_time;
    PlainLines m_loops = PlainLines::quickest();

    std::vector<char> m_text;
    std::vector<std::int32_t> m_ends; ///< Of each cell, after a -1 for the one before the first
    std::vector<std::uint8_t> m_timeKinds;
    std::vector<SignalColumn::Room> m_rooms;
};

} // namespace pinwatch::delimited
