#include "recordings/text/decimal_marks.h"

#include "recordings/text/cell_value.h"

namespace pinwatch::delimited {
namespace {

constexpr qint64 rowsToSettleMarks = 1000;

bool hasMark(std::string_view cell)
{
    return std::ranges::any_of(cell, [](char each) { return each == '.' || each == ','; });
}

/// What the numbers of a column, or of all, say about their mark.
struct MarkEvidence {
    /// The numbers that can be read with only one of the marks.
    qint64 points = 0;
    qint64 commas = 0;
    /// The first number that reads both ways.
    QString doubtful;
    qint64 doubtfulLine = 0;
    /// There are numbers such as 998, beside which 1.002 is likely a thousand and two.
    bool hasHundreds = false;

    char winner() const { return points + commas == 0 ? DecimalMarks::unknown : commas > points ? ',' : '.'; }

    void count(std::string_view cell, qint64 line)
    {
        // Only three digits can be a group.
        if (const std::string_view fraction = plainFractionOf(cell).value_or("");
            fraction.size() > 1 && fraction.size() != 4) {
            ++(fraction[0] == '.' ? points : commas);
            return;
        }
        if (!hasMark(cell)) {
            hasHundreds = hasHundreds || (cell.size() == 3 && std::ranges::all_of(cell, isDigit));
            return;
        }
        const bool point = numberIn(cell, '.').has_value();
        const bool comma = numberIn(cell, ',').has_value();
        points += point && !comma;
        commas += comma && !point;
        if (point && comma && doubtful.isEmpty()) {
            doubtful = toText(cell);
            doubtfulLine = line;
        }
    }

    /// Whether only the user can tell. `elsewhere` is the mark that other columns show.
    bool isOpen(char elsewhere, char separator) const
    {
        if (winner() != DecimalMarks::unknown || doubtful.isEmpty())
            return false;
        // Between commas a point marks decimals: a program that groups by points would not part cells by commas.
        const bool point = doubtful.contains('.');
        if (point && (separator == ',' || separator == Labels::wholeLine))
            return false;
        if (elsewhere == DecimalMarks::unknown)
            return !point || separator == ';' || hasHundreds;
        return hasHundreds && doubtful.contains(elsewhere);
    }
};

} // namespace

DecimalMarks::DecimalMarks(const Source &source, const Table &table, char given)
    : m_source(source), m_table(table), m_marks(table.columns.size(), given)
{}

std::optional<Value> DecimalMarks::number(std::string_view cell, int column)
{
    const std::string_view bare = m_table.columns[column].withoutSuffix(cell);
    if (m_marks[column] == unknown && hasMark(cell) && kindOf(bare) == CellKind::Number)
        settle();
    const char mark = m_marks[column] == unknown ? '.' : m_marks[column];
    // The whole cell goes first, as the A of 0x1A is no ampere.
    auto number = numberIn(cell, mark);
    return number || bare.size() == cell.size() ? number : numberIn(bare, mark);
}

void DecimalMarks::settle()
{
    std::vector<MarkEvidence> columns(m_marks.size());
    MarkEvidence all;
    const char separator = m_table.separator;
    qint64 rowCount = 0;
    visitRows(m_source, m_table, [&](const Record &record) {
        all = {};
        bool anyDoubtful = false;
        for (int column = 0; column < m_table.width(); ++column) {
            MarkEvidence &own = columns[column];
            own.count(m_table.columns[column].withoutSuffix(record[column]), record.line);
            all.points += own.points;
            all.commas += own.commas;
            anyDoubtful = anyDoubtful || !own.doubtful.isEmpty();
        }
        const auto isOpen = [&](const MarkEvidence &each) { return each.isOpen(all.winner(), separator); };
        rowCount += anyDoubtful || all.winner() != unknown;
        return rowCount < rowsToSettleMarks || std::ranges::any_of(columns, isOpen);
    });

    for (std::size_t column = 0; column < columns.size(); ++column) {
        const MarkEvidence &own = columns[column];
        if (own.isOpen(all.winner(), separator)) {
            throw m_source.error(own.doubtfulLine,
                                 fill("the mark in %1 may stand before decimals or between thousands; "
                                      "set the option \"decimal\" to point or comma",
                                      own.doubtful));
        }
        m_marks[column] = own.winner() != unknown ? own.winner() : all.winner() != unknown ? all.winner() : '.';
    }
}

} // namespace pinwatch::delimited
