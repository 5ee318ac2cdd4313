#include "xlsx/other_sheets.h"

namespace pinwatch::xlsx {
namespace {

using workbook::Cell;
using workbook::Row;
using workbook::Sheet;
using workbook::Workbook;

/// Numbers that are stored as text count too.
bool holdsSamples(const Row &row)
{
    const auto isSample = [](const Cell &cell) {
        return cell.kind != Cell::Kind::Text || cell.text.count('0') == cell.text.size() ||
               QByteArray(cell.text).replace(',', '.').toDouble() != 0;
    };
    return std::ranges::any_of(row.cells, isSample);
}

struct SheetTop {
    bool isEmpty = true;
    /// The rows that may name columns: the first, and those above samples, with or without a row of units between.
    QList<QByteArrayList> headings;
};

SheetTop topOf(Workbook &book, const Sheet &sheet)
{
    int rowsLeft = 100;
    SheetTop top;
    QByteArrayList last;
    QByteArrayList beforeLast;
    book.readRows(sheet, [&](const Row &row) {
        QByteArrayList cells;
        for (const Cell &cell : row.cells)
            cells.append(cell.text.trimmed());
        if (std::exchange(top.isEmpty, false) && cells.size() > 1)
            top.headings.append(cells);
        if (!holdsSamples(row)) {
            beforeLast = std::exchange(last, cells);
        } else if (!last.isEmpty()) {
            if (beforeLast.size() >= std::max<qsizetype>(last.size(), 2))
                top.headings.append(beforeLast);
            // A title above a setting is narrower than that.
            if (last.size() > 1 || cells.size() == 1)
                top.headings.append(last);
            last.clear();
        }
        return --rowsLeft > 0;
    });
    return top;
}

} // namespace

// A tester goes on in a new sheet when one is full, or has one for each channel. Then the rest is not checked.
Diagnostics remarksOnOtherSheets(Workbook &book, const Sheet &chosen)
{
    std::vector<const Sheet *> sheets = book.visibleSheets();
    for (const Sheet &sheet : book.sheets()) {
        if (sheet.isHidden && !chosen.isHidden)
            sheets.push_back(&sheet);
    }
    std::erase(sheets, &chosen);
    if (sheets.empty())
        return {};
    const QList<QByteArrayList> headings = topOf(book, chosen).headings;
    std::vector<const Sheet *> others;
    const Sheet *twin = nullptr;
    for (const Sheet *sheet : sheets) {
        const SheetTop top = topOf(book, *sheet);
        const bool isTwin = std::ranges::find_first_of(top.headings, headings) != top.headings.end();
        if (isTwin || (!top.isEmpty && sheet->isHidden == chosen.isHidden))
            others.push_back(sheet);
        if (isTwin && !twin)
            twin = sheet;
    }
    if (others.empty())
        return {};
    const QString unread = twin ? fill(", but not %1\"%2\", which has the same headings",
                                       QString(twin->isHidden ? "the hidden sheet " : ""), twin->name)
                                : QString();
    const QString message = fill(
        "the sheet \"%1\" was read, as it has the most rows%2%3; for another, set the option \"sheet\" to one of %4",
        chosen.name, QString(twin && twin->isHidden ? " of those that are shown" : ""), unread,
        workbook::listOf(others));
    return {Diagnostic{twin ? Severity::Warning : Severity::Notice, message}};
}

} // namespace pinwatch::xlsx
