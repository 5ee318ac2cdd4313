#include "recordings/text/decimal_marks.h"

#include "recordings/text/cell_value.h"

namespace pinwatch::delimited {
namespace {

constexpr qint64 rowsToSettleMarks = 1000;

bool hasMark(std::string_view cell)
{
    return std::ranges::any_of(cell, [](char each) { return each == '.' || each == ','; });
}

/// Counts the numbers that can be read with only one of the marks.
struct MarkVotes {
    qint64 points = 0;
    qint64 commas = 0;

    char winner() const { return points + commas == 0 ? DecimalMarks::unknown : commas > points ? ',' : '.'; }
};

struct MarkSurvey {
    MarkVotes all;
    std::vector<MarkVotes> columns;
    /// The first number that reads both ways.
    QString doubtful;
    qint64 doubtfulLine = 0;
    int doubtfulColumn = 0;
    /// Columns with numbers such as 998, beside which 1.002 would be a thousand and two.
    std::vector<bool> hasHundreds;

    void count(const Record &record, int column)
    {
        const std::string_view cell = record[column];
        if (!hasMark(cell)) {
            if (cell.size() == 3 && std::ranges::all_of(cell, isDigit))
                hasHundreds[column] = true;
            return;
        }
        const bool point = numberIn(cell, '.').has_value();
        const bool comma = numberIn(cell, ',').has_value();
        if (point != comma) {
            ++(point ? all.points : all.commas);
            ++(point ? columns[column].points : columns[column].commas);
        } else if (point && (doubtful.isEmpty() || (cell.find(',') != std::string::npos && !doubtful.contains(',')))) {
            doubtful = toText(cell);
            doubtfulLine = record.line;
            doubtfulColumn = column;
        }
    }
};

} // namespace

DecimalMarks::DecimalMarks(const Source &source, const Table &table, char given)
    : m_source(source), m_table(table), m_marks(table.columns.size(), given)
{}

std::optional<Value> DecimalMarks::number(std::string_view cell, int column)
{
    if (m_marks[column] == unknown && hasMark(cell) && kindOf(cell) == CellKind::Number)
        settle();
    return numberIn(cell, m_marks[column] == unknown ? '.' : m_marks[column]);
}

void DecimalMarks::settle()
{
    MarkSurvey survey{.columns = std::vector<MarkVotes>(m_marks.size()),
                      .hasHundreds = std::vector<bool>(m_marks.size())};
    // Between commas, a point marks decimals unless quoted numbers show otherwise.
    const auto pointIsPlain = [&] { return m_table.separator == ',' && survey.doubtful.contains('.'); };
    qint64 rowsSinceEvidence = 0;
    visitRows(m_source, m_table, [&](const Record &record) {
        for (int column = 0; column < m_table.width() && !record.isComment(); ++column)
            survey.count(record, column);
        rowsSinceEvidence += survey.all.winner() != unknown || pointIsPlain();
        return rowsSinceEvidence < rowsToSettleMarks;
    });

    char usual = survey.all.winner();
    if (usual == unknown && !survey.doubtful.isEmpty() && !pointIsPlain() &&
        (survey.doubtful.contains(',') || m_table.separator == ';' || survey.hasHundreds[survey.doubtfulColumn])) {
        throw m_source.error(survey.doubtfulLine,
                             fill("the mark in %1 may stand before decimals or between thousands; set the option "
                                  "\"decimal\" to point or comma",
                                  survey.doubtful));
    }
    usual = usual == unknown ? '.' : usual;
    for (std::size_t column = 0; column < m_marks.size(); ++column) {
        const char own = survey.columns[column].winner();
        m_marks[column] = own == unknown ? usual : own;
    }
}

} // namespace pinwatch::delimited
