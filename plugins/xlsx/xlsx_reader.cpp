// A sheet is written out as text with one line for each row, so the lines in messages are the sheet's rows.

#include "xlsx/xlsx_reader.h"

#include "core/scratch_file.h"
#include "core/value_text.h"
#include "recordings/text/delimited_reader.h"
#include "recordings/text/options.h"
#include "recordings/text/text_file.h"
#include "recordings/workbook/workbook.h"
#include "xlsx/other_sheets.h"

#include <QRegularExpression>

#include <span>

namespace pinwatch::xlsx {
namespace {

using workbook::Cell;
using workbook::Row;
using workbook::Sheet;
using workbook::Workbook;

/// A sheet as tab-separated text in a temporary file.
class SheetText {
public:
    SheetText(Workbook &book, const Sheet &sheet, char decimal)
        : sheet(&sheet), file(std::make_shared<ScratchFile>(book.path() + ": reading it needs a temporary file")),
          m_decimal(decimal)
    {
        book.readRows(sheet, [&](Row &row) {
            add(row);
            return true;
        });
        flush();
    }

    const Sheet *sheet;
    std::shared_ptr<ScratchFile> file;
    qint64 rowCount = 0;
    Diagnostics remarks;
    QString doubt; ///< Only an error if this sheet is chosen

private:
    void add(Row &row)
    {
        ++rowCount;
        m_pending.append(row.number - std::exchange(m_lastRow, row.number) - 1, '\n');
        // Empty cells at the end of a row are not stored, and must not look like a line that was cut.
        m_width = std::max(m_width, row.cells.back().column);
        int column = 0;
        for (Cell &cell : row.cells) {
            m_pending.append(cell.column - std::exchange(column, cell.column), '\t');
            if (cell.kind == Cell::Kind::Uncalculated && remarks.isEmpty())
                remarks.append({Severity::Warning, row.uncalculated(cell), {}, {}, row.number});
            // As it is shown. The stored 0.95 would pass a limit of 80 %.
            if (cell.kind == Cell::Kind::Percent)
                cell.text = QByteArray::number(cell.text.toDouble() * 100, 'g', 15) + '%';
            m_pending += cell.kind == Cell::Kind::Text ? textCell(row, cell) : cell.text;
        }
        m_pending.append(m_width - column, '\t') += '\n';
        if (m_pending.size() > 256 << 10)
            flush();
    }

    QByteArray textCell(const Row &row, const Cell &cell)
    {
        QByteArray text = withDecimalPoint(row, cell);
        std::ranges::replace_if(
            text, [](char each) { return quint8(each) < ' '; }, ' ');
        return text.contains('"') ? '"' + text.replace('"', "\"\"") + '"' : text;
    }

    /// Numbers that were imported in another locale are kept as text.
    QByteArray withDecimalPoint(const Row &row, const Cell &cell)
    {
        static const QRegularExpression withComma(R"(^\s*[-+]?(\d+|\d{1,3}(\.\d{3})+),\d+([eE][-+]?\d+)?\s*$)");
        static const QRegularExpression mayGroup(R"(^\s*[-+]?[1-9]\d{0,2},\d{3}\s*$)");
        static const QRegularExpression onlyGroups(R"(^\s*[-+]?[1-9]\d{0,2}(\.\d{3})+\s*$)");
        if (m_decimal == '.' || !(cell.text.contains(',') || m_decimal == ','))
            return cell.text;
        const QString text = QString::fromUtf8(cell.text);
        if (!m_decimal && doubt.isEmpty() && text.contains(mayGroup)) {
            doubt =
                fill("the text \"%1\" in cell %2 may be a fraction or over a thousand; set the option \"decimal\" to "
                     "point or comma",
                     text, row.placeOf(cell));
        }
        const bool isNumber = text.contains(withComma) || text.contains(onlyGroups);
        return isNumber ? QByteArray(cell.text).replace('.', "").replace(',', '.') : cell.text;
    }

    void flush()
    {
        file->append(m_pending);
        m_pending.resize(0);
    }

    char m_decimal;
    QByteArray m_pending;
    qint64 m_lastRow = 0;
    int m_width = 0;
};

/// Of as many rows, the first. The largest are tried first, after which most others are too small to have more.
SheetText longestSheet(Workbook &book, char decimal)
{
    constexpr qint64 shortestRow = std::string_view("<row><c><v>1</v></c></row>").size();
    std::vector<const Sheet *> sheets = book.visibleSheets();
    std::ranges::stable_sort(sheets, std::greater(), &Sheet::size);
    SheetText best(book, *sheets.front(), decimal);
    for (const Sheet *sheet : std::span(sheets).subspan(1)) {
        if (qint64(sheet->size) / shortestRow < best.rowCount)
            break;
        SheetText other(book, *sheet, decimal);
        if (other.rowCount > best.rowCount || (other.rowCount == best.rowCount && sheet < best.sheet))
            best = std::move(other);
    }
    return best;
}

} // namespace

std::unique_ptr<Reader> openXlsx(const QString &path, const Settings &options, const Checkpoint &checkpoint)
{
    // Some loggers give their text the name of a workbook, so that Excel opens it.
    if (QFile file(path); !file.open(QIODevice::ReadOnly) || !workbook::isZipArchive(file.read(4)))
        return delimited::openText(path, options, checkpoint);
    Workbook book(path, std::nullopt, checkpoint);
    const char decimal = delimited::Options(options).decimal;
    const Value &wanted = options["sheet"];
    const SheetText text =
        wanted.isNil() ? longestSheet(book, decimal) : SheetText(book, book.sheet(displayString(wanted)), decimal);
    const Diagnostics remarks =
        text.remarks + (wanted.isNil() ? remarksOnOtherSheets(book, *text.sheet) : Diagnostics());
    Settings asText = options;
    asText.set("separator", "tab");
    asText.set("decimal", "point");
    try {
        if (!text.doubt.isEmpty())
            throw Error("%1: %2", path, text.doubt);
        if (text.rowCount == 0)
            throw Error("%1: the sheet \"%2\" is empty", path, text.sheet->name);
        return delimited::openConverted({.path = path, .checkpoint = checkpoint, .converted = text.file}, asText,
                                        remarks);
    } catch (const Error &error) {
        if (!wanted.isNil() || remarks.size() == text.remarks.size())
            throw;
        throw Error("%1\n%2", error.message(), remarks.last().message);
    }
}

} // namespace pinwatch::xlsx
