#include "recordings/workbook/sheet_table.h"

#include "recordings/workbook/workbook.h"

namespace pinwatch::workbook {
namespace {

constexpr qsizetype mostTableCells = 2'000'000;
constexpr qsizetype mostTableBytes = 32 << 20;

/// As a spreadsheet shows it, but with all its digits.
QString shownText(const Cell &cell)
{
    if (cell.kind == Cell::Kind::Percent)
        return QString::number(cell.text.toDouble() * 100, 'g', 15) + '%';
    return QString::fromUtf8(cell.text).trimmed();
}

TextTable::Row tableRowOf(const Row &row, int firstColumn)
{
    TextTable::Row found{.line = row.number};
    for (const Cell &cell : row.cells) {
        if (const QString text = shownText(cell); !text.isEmpty() && cell.column >= firstColumn) {
            found.cells.resize(cell.column - firstColumn);
            found.cells.append(text);
        }
    }
    return found;
}

/// Without headings if the sheet has none such.
class SheetTable {
public:
    SheetTable(Workbook &book, const Sheet &sheet, const QStringList &needed) : m_needed(needed)
    {
        table = {.file = book.path(), .separator = '\t', .isWorkbook = true};
        book.readRows(sheet, [&](const Row &row) {
            table.headings.cells.isEmpty() ? takeHeadings(row) : takeRow(row);
            return true;
        });
    }

    TextTable table;

private:
    void takeHeadings(const Row &row)
    {
        m_firstColumn = row.cells.front().column;
        const TextTable::Row headings = tableRowOf(row, m_firstColumn);
        const auto isThere = [&](const QString &each) { return headings.cells.contains(each, Qt::CaseInsensitive); };
        if (std::ranges::all_of(m_needed, isThere))
            table.headings = headings;
    }

    void takeRow(const Row &row)
    {
        TextTable::Row found = tableRowOf(row, m_firstColumn);
        const QString first = QString::fromUtf8(row.cells.front().text);
        const bool isRemark = first.startsWith("# ") || (first.startsWith('#') && row.cells.size() == 1 &&
                                                         row.cells.front().kind == Cell::Kind::Text);
        if (isRemark || found.cells == table.headings.cells)
            return;
        const qsizetype width = table.headings.cells.size();
        for (const Cell &cell : row.cells) {
            const bool isOutside = cell.column < m_firstColumn || cell.column >= m_firstColumn + width;
            if (cell.kind == Cell::Kind::Uncalculated)
                throw table.error(row.number, row.uncalculated(cell));
            if (isOutside && !shownText(cell).isEmpty())
                throw table.error(row.number, fill("cell %1 stands under no heading", row.placeOf(cell)));
            m_bytes += cell.text.size();
        }
        if (m_bytes > mostTableBytes || std::ssize(table.rows) * width > mostTableCells)
            throw table.error(row.number, "the table is larger than the limit of 32 MiB or 2 million cells");
        if (found.cells.isEmpty())
            return;
        found.cells.resize(width);
        found.writtenWidth = width;
        table.rows.push_back(std::move(found));
    }

    const QStringList &m_needed;
    int m_firstColumn = 0;
    qsizetype m_bytes = 0;
};

} // namespace

TextTable tableInWorkbook(const std::optional<QByteArray> &content, const QString &file,
                          const QStringList &neededHeadings, const QString &sheet)
{
    Workbook book(file, content);
    const std::vector<const Sheet *> sheets = sheet.isEmpty() ? book.visibleSheets() : std::vector{&book.sheet(sheet)};
    std::vector<const Sheet *> fitting;
    TextTable table;
    for (const Sheet *each : sheets) {
        if (SheetTable found(book, *each, neededHeadings); !found.table.headings.cells.isEmpty()) {
            fitting.push_back(each);
            table = std::move(found.table);
        }
    }
    if (fitting.empty())
        throw Error("%1: no row of %2 has the headings \"%3\"", file, listOf(sheets), neededHeadings.join("\" and \""));
    // They may be two revisions, of which either could be the one in force.
    if (fitting.size() > 1)
        throw Error("%1: several sheets have such a table; set \"sheet\" to one of %2", file, listOf(fitting));
    return table;
}

} // namespace pinwatch::workbook
