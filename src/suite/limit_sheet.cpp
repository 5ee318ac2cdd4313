#include "suite/limit_sheet.h"

#include "core/tr.h"
#include "core/units.h"
#include "core/value_text.h"
#include "suite/described_keys.h"
#include "suite/limit_cells.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace pinwatch {
namespace {

QString lineOfCells(QStringList cells, QChar separator)
{
    for (QString &cell : cells) {
        if (cell.contains(separator) || cell.contains('"') || cell.contains('\n'))
            cell = '"' + cell.replace('"', "\"\"") + '"';
    }
    return cells.join(separator);
}

QString namedEncodingOf(const LinkedTable &table, const Suite &suite)
{
    const Library *library = named(linkedOf(suite).libraries, table.library);
    return (library ? library->content : suite).limits["encoding"].text();
}

/// By column. Whatever is no number stays in the suite, where a variable or a learned curve belongs.
OrderedMap<QString> cellsOfProbe(const ProbeSite &probe, const Catalog &catalog)
{
    OrderedMap<QString> cells;
    for (const Parameter &key : parametersOf<ProbeDescription>(probe.type, catalog)) {
        const Value &value = probe.settings[key.name];
        const std::optional<Quantity> quantity = quantityIn(value);
        const bool isNumber = (value.isNumber() && !value.isNonFinite()) || (quantity && isKnownUnit(quantity->unit));
        if ((key.required || key.learned) && isNumber)
            cells.append(limitColumnOf(probe.type, key.name), displayString(value));
    }
    if (!cells.isEmpty() && probe.settings["unit"].isText())
        cells.append("unit", probe.settings["unit"].text());
    return cells;
}

} // namespace

qsizetype LimitSheet::column(const QString &heading) const
{
    const auto found = std::ranges::find_if(
        headings.cells, [&](const QString &each) { return each.compare(heading, Qt::CaseInsensitive) == 0; });
    return found == headings.cells.end() ? -1 : found - headings.cells.begin();
}

qsizetype LimitSheet::provideColumn(const QString &heading, qsizetype index)
{
    if (const qsizetype known = column(heading); known >= 0)
        return known;
    headings.cells.insert(index, heading);
    for (Row &row : rows)
        row.cells.insert(index, QString());
    return index;
}

void LimitSheet::removeColumn(qsizetype index)
{
    headings.cells.removeAt(index);
    for (Row &row : rows)
        row.cells.removeAt(index);
}

void LimitSheet::removeRow(qsizetype index)
{
    const QStringList above = rows.takeAt(index).linesAbove;
    QStringList &next = index < rows.size() ? rows[index].linesAbove : linesBelow;
    next = above + next;
}

QByteArray LimitSheet::text() const
{
    if (isWorkbook)
        throw Error(Tr::tr("The table of limits is a workbook. Change it in your spreadsheet program."));
    QStringList lines;
    for (const Row &row : QList{headings} + rows)
        lines << row.linesAbove << lineOfCells(row.cells, separator);
    const QString whole = (lines + linesBelow).join(lineEnd) + lineEnd;
    QStringEncoder encoder(encoding.constData(),
                           hasByteOrderMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
    QByteArray bytes = encoder.isValid() ? QByteArray(encoder(whole)) : QByteArray();
    if (!encoder.isValid() || encoder.hasError())
        throw Error(Tr::tr("The table is in %1, which cannot hold that text."), QString::fromLatin1(encoding));
    return bytes;
}

const LinkedTable *ownTableOf(const Suite &suite)
{
    const QList<LinkedTable> &tables = linkedOf(suite).tables;
    return !tables.isEmpty() && tables.first().library.isEmpty() ? &tables.first() : nullptr;
}

LimitSheet sheetOf(const LinkedTable &table, const Suite &suite)
{
    if (table.table.isWorkbook) {
        LimitSheet sheet{.headings = {table.table.headings.cells}, .isWorkbook = true};
        for (const TextTable::Row &row : table.table.rows)
            sheet.rows.append({row.cells});
        return sheet;
    }
    static const QRegularExpression lineBreak(R"(\r\n|[\n\r])");
    const QByteArray &bytes = linkedOf(suite).fileAt(table.table.file)->text;
    const auto marked = QStringConverter::encodingForData(bytes);
    const QString named = namedEncodingOf(table, suite);
    // Blanks cannot stand between empty cells.
    LimitSheet sheet{.separator = QLatin1Char(table.table.separator == ' ' ? '\t' : table.table.separator),
                     .hasByteOrderMark = marked.has_value()};
    if (marked || !named.isEmpty())
        sheet.encoding = marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : named.toLatin1();
    QStringDecoder decoder(sheet.encoding.constData());
    const QString text = decoder.isValid() ? QString(decoder(bytes)) : QString();
    sheet.lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    QStringList lines = text.split(lineBreak);
    if (lines.last().isEmpty())
        lines.removeLast();

    qsizetype taken = 0;
    const auto take = [&](const TextTable::Row &row) {
        LimitSheet::Row own{row.cells, lines.mid(taken, row.line - 1 - taken)};
        // Repeated headings would become a row once a column is added.
        own.linesAbove.removeAll(lines.value(table.table.headings.line - 1));
        taken = row.line - 1 + row.lineCount;
        return own;
    };
    sheet.headings = take(table.table.headings);
    std::ranges::transform(table.table.rows, std::back_inserter(sheet.rows), take);
    sheet.linesBelow = lines.mid(taken);
    return sheet;
}

LimitSheet sheetOfProbes(const Suite &suite, const Catalog &catalog)
{
    const QList<ProbeSite> probes = allProbes(suite, catalog);
    const QStringList names = namesOf(probes);
    const LimitTables ofLibraries(suite, catalog);
    LimitSheet sheet{.headings = {{"probe", "min", "max"}}};
    for (const ProbeSite &probe : probes) {
        const OrderedMap<QString> cells = cellsOfProbe(probe, catalog);
        // One row would stand for all probes of a name, or cover the rows that a library has.
        if (cells.isEmpty() || names.count(probe.name) > 1 || ofLibraries.hasRowsFor(probe.path))
            continue;
        sheet.rows.append({QStringList(sheet.headings.cells.size(), QString())});
        sheet.rows.last().cells.first() = probe.name;
        for (const auto &[heading, cell] : cells) {
            const qsizetype column = sheet.provideColumn(heading, sheet.headings.cells.size());
            sheet.rows.last().cells[column] = cell;
        }
    }
    return sheet;
}

void addVariant(LimitSheet &sheet, const QString &variable, const QString &from, const QString &variant)
{
    const qsizetype column = sheet.provideColumn(variable, sheet.column("probe") + 1);
    const bool isFirst =
        std::ranges::all_of(sheet.rows, [&](const LimitSheet::Row &row) { return row.cells[column].isEmpty(); });
    QList<LimitSheet::Row> copies;
    for (LimitSheet::Row &row : sheet.rows) {
        if (isFirst)
            row.cells[column] = from;
        if (row.cells[column] == from) {
            copies.append({row.cells});
            copies.last().cells[column] = variant;
        }
    }
    sheet.rows += copies;
}

} // namespace pinwatch
