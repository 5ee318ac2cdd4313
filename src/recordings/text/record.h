#pragma once

#include "recordings/text/text_file.h"

#include <vector>

namespace pinwatch::delimited {

/// As a separator: any run of spaces and tabs.
constexpr char blanks = ' ';
constexpr int mostColumns = 100'000;

inline bool isLineEnd(char each)
{
    return each == '\n' || each == '\r';
}

inline bool isDigit(char each)
{
    return each >= '0' && each <= '9';
}

/// `at` is on a line end; the result is the start of the next line.
inline const char *afterLineEnd(const char *at, const char *end)
{
    return at + (*at == '\r' && at + 1 < end && at[1] == '\n' ? 2 : 1);
}

/// One row of the file, cut into cells. It refers to the text that it was cut from.
struct Record {
    std::vector<std::string_view> cells; ///< Without quotes and blanks around them; at most mostColumns + 1
    std::string_view text;               ///< Without the line end
    qint64 line = 0;
    qint64 lineCount = 1;   ///< More if a quoted cell holds line breaks
    bool isStamped = false; ///< Its first cell is the clock that a terminal put before the line
    bool isProse = false;   ///< Among lines of labelled values, it is none
    /// For tables that a program wrote: no clock is looked for, a pair of quotes always makes one cell however long
    /// it is, and blanks inside them count.
    bool isLiteral = false;

    /// Cuts the first record off `lines`, which must end with a line end, and returns where the next starts.
    const char *split(std::string_view lines, char separator);

    int width() const { return int(cells.size()); }
    /// The width without empty cells at the end; 0 for an empty row.
    int filledWidth() const;
    /// Empty for a column that the row lacks.
    std::string_view operator[](int column) const
    {
        return column >= 0 && column < width() ? cells[column] : std::string_view();
    }
    bool isQuoted(int column) const;
    /// A cell for people to read.
    QString textAt(int column) const;
    /// It starts with #, though not as #12, #N/A or a spreadsheet's #DIV/0! do.
    bool isComment() const;
};

/// Whether a cell where a time belongs is plainly a word, such as "Average", and not a time that got damaged or
/// lost, such as NaT.
bool isLabel(std::string_view cell);

/// Reads the next record into `record`; false at the end of the file.
bool readRecord(TextFile &file, char separator, Record &record);

} // namespace pinwatch::delimited
