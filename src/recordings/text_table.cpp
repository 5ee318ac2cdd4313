#include "recordings/text_table.h"

#include "recordings/text/record.h"
#include "recordings/workbook/sheet_table.h"
#include "recordings/workbook/workbook.h"

#include <algorithm>

namespace pinwatch {
namespace {

using delimited::Record;

TextTable::Row textRowOf(const Record &record)
{
    TextTable::Row row{.line = record.line, .writtenWidth = record.width(), .lineCount = record.lineCount};
    for (int column = 0; column < record.filledWidth(); ++column)
        row.cells.append(record.textAt(column).trimmed());
    return row;
}

/// Some programs write the headings as a comment.
QStringList textHeadingsIn(const Record &record)
{
    QStringList headings = textRowOf(record).cells;
    if (!headings.isEmpty() && headings.first().size() > 1 && headings.first().startsWith('#'))
        headings.first() = headings.first().mid(1).trimmed();
    return headings;
}

/// "#R1,Stays low" is a row, since an id may well begin so. Dropping it would go unnoticed.
bool isNoTextRow(const Record &record)
{
    const bool isRule = record.text.find_first_not_of("-=+|:;, \t") == std::string_view::npos;
    const bool isRemark = record.isComment() && (record.text.starts_with("# ") || record.filledWidth() == 1);
    return record.filledWidth() == 0 || isRule || isRemark;
}

/// Takes the next line as the headings if, cut at some separator, it has all that are needed. `nearest` keeps the
/// cells of the line that has had most of them, for the message if none has all.
bool takeTextHeadings(delimited::TextFile &text, const QStringList &needed, TextTable &table, QStringList &nearest)
{
    const auto foundIn = [&](const QStringList &cells) {
        return std::ranges::count_if(needed,
                                     [&](const QString &each) { return cells.contains(each, Qt::CaseInsensitive); });
    };
    Record record{.isLiteral = true};
    for (const char separator : {'\t', ';', '|', ',', delimited::blanks}) {
        record.split(text.lines(), separator);
        const QStringList cells = textHeadingsIn(record);
        // A title such as "List by id and text" has the words too, but among others.
        if (separator == delimited::blanks && (!table.headings.cells.isEmpty() || foundIn(cells.mid(0, 1)) == 0))
            break;
        if (std::pair(foundIn(cells), nearest.isEmpty()) > std::pair(foundIn(nearest), false))
            nearest = cells;
        if (foundIn(cells) == needed.size() && cells.size() > table.headings.cells.size()) {
            table.separator = separator;
            table.headings = {text.line(), cells};
        }
    }
    // A stray quote in a title must not swallow the lines under it.
    record.isLiteral = !table.headings.cells.isEmpty();
    readRecord(text, table.separator, record);
    return !table.headings.cells.isEmpty();
}

TextTable textTableFrom(const delimited::Source &source, const QStringList &neededHeadings)
{
    delimited::TextFile text(source);
    TextTable table{.file = source.path};
    for (QStringList nearest; text.lines().empty() || !takeTextHeadings(text, neededHeadings, table, nearest);) {
        if (text.lines().empty())
            throw table.error(0, fill("no line has the headings \"%1\"; %2", neededHeadings.join("\" and \""),
                                      nearest.isEmpty() ? QString("the file is empty")
                                                        : fill("found \"%1\"", shortened(nearest.join("\", \"")))));
    }

    const qsizetype width = table.headings.cells.size();
    for (Record record{.isLiteral = true}; readRecord(text, table.separator, record);) {
        TextTable::Row row = textRowOf(record);
        if (isNoTextRow(record) || row.cells == table.headings.cells)
            continue;
        if (row.cells.size() > width)
            throw table.error(row.line, fill("the row has %1 cells under %2 headings; text that holds a \"%3\" needs "
                                             "double quotes around it",
                                             row.cells.size(), width, QString(QLatin1Char(table.separator))));
        row.cells.resize(width);
        table.rows.push_back(std::move(row));
    }
    if (const auto zeros = text.remarkOnZeros(); zeros && zeros->severity != Severity::Notice)
        throw table.error(zeros->line, "the file is damaged: it has zero bytes, and rows may be missing");
    return table;
}

} // namespace

qsizetype TextTable::column(const QString &heading) const
{
    qsizetype found = -1;
    for (qsizetype index = 0; index < headings.cells.size(); ++index) {
        if (headings.cells[index].compare(heading, Qt::CaseInsensitive) != 0)
            continue;
        if (found >= 0)
            throw error(headings.line, fill("two columns have the heading \"%1\"", heading));
        found = index;
    }
    return found;
}

Error TextTable::error(qint64 line, const QString &cause) const
{
    return delimited::Source{.path = file}.error(line, cause);
}

TextTable readTextTable(const QString &file, const QStringList &neededHeadings, const QString &encoding,
                        const QString &sheet)
{
    if (QFile opened(file); opened.open(QIODevice::ReadOnly) && workbook::isZipArchive(opened.read(4)))
        return workbook::tableInWorkbook(std::nullopt, file, neededHeadings, sheet);
    return textTableFrom({.path = file, .encoding = encoding}, neededHeadings);
}

TextTable parseTextTable(const QByteArray &content, const QString &file, const QStringList &neededHeadings,
                         const QString &encoding, const QString &sheet)
{
    if (workbook::isZipArchive(content))
        return workbook::tableInWorkbook(content, file, neededHeadings, sheet);
    return textTableFrom({.path = file, .encoding = encoding, .content = content}, neededHeadings);
}

} // namespace pinwatch
