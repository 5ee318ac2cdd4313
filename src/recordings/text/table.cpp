// Rows of data are found first, as the longest stretch of numbers or times down one column. The names are then looked
// for upwards from there, so that no title or setting is mistaken for them.

#include "recordings/text/table.h"

#include "recordings/text/header.h"
#include "recordings/text/headings.h"

namespace pinwatch::delimited {
namespace {

using SampleRows = std::span<const SampleRow>;

/// Consecutive rows with a value in one column.
struct Stretch {
    int column = 0;
    std::size_t first = 0;
    std::size_t size = 0;
};

/// The longest stretch of the leftmost column that has a long one. Settings have their words on the left.
Stretch findStretch(SampleRows rows)
{
    std::vector<Stretch> longest;
    std::vector<Stretch> current;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const SampleRow &row = rows[index];
        longest.resize(std::max(longest.size(), row.cells.size()));
        current.resize(longest.size());
        for (int column = 0; column < row.width() && !row.isComment(); ++column) {
            if (!row.hasValue(column))
                continue;
            Stretch &stretch = current[column];
            if (stretch.size == 0 || stretch.first + stretch.size != index ||
                rows[index - 1].kind(column) != row.kind(column))
                stretch = {column, index, 0};
            if (++stretch.size >= longest[column].size)
                longest[column] = stretch;
        }
    }
    if (longest.empty())
        return {};
    const std::size_t best = std::ranges::max(longest, {}, &Stretch::size).size;

    return *std::ranges::find_if(longest, [&](const Stretch &each) {
        return 3 * each.size >= best || (each.size > 0 && each.column == 0 && each.first + each.size == rows.size());
    });
}

std::vector<Column> columnsOf(SampleRows rows, int width)
{
    std::vector<std::array<int, 4>> counts(width);
    for (const SampleRow &row : rows) {
        for (int column = 0; column < std::min(width, row.width()); ++column)
            counts[column][int(row.kind(column))] += row.kind(column) != CellKind::Empty;
    }
    std::vector<Column> columns(width);
    for (int column = 0; column < width; ++column) {
        for (const CellKind kind : {CellKind::Number, CellKind::Stamp, CellKind::Word}) {
            if (counts[column][int(kind)] > counts[column][int(columns[column].kind)])
                columns[column].kind = kind;
        }
    }
    return columns;
}

/// The shape of a row of data.
struct Shape {
    int key = 0;
    std::vector<Column> columns;

    bool fits(const SampleRow &row) const
    {
        return row.hasValue(key) && row.kind(key) == columns[key].kind && row.width() >= valueWidth(columns) &&
               !row.isComment() && !isLabelled(row, columns);
    }

    bool fitsWell(const SampleRow &row) const
    {
        for (int column = 0; column < int(columns.size()); ++column) {
            if (columns[column].kind >= CellKind::Number && row.kind(column) == CellKind::Word)
                return false;
        }
        return fits(row) && row.filledWidth() <= int(columns.size()) &&
               (row.valueCount() > 1 || valueWidth(columns) == 1);
    }
};

/// Whether there is data above a row that could be the names, rather than a little table of settings.
bool followsData(const SampleRow &names, SampleRows higher, const Shape &shape)
{
    const auto fits = [&](const SampleRow &row) { return shape.fitsWell(row); };
    const auto top = std::ranges::find_if(higher, fits);
    if (top == higher.end())
        return false;
    const auto isHeader = [&](const SampleRow &row) { return namesColumns(row, shape.columns); };
    const SampleRows above = higher.first(top - higher.begin());
    const SampleRows nearby = above.last(std::min<std::size_t>(above.size(), 4));
    if (std::ranges::any_of(nearby, [&](const SampleRow &row) { return isHeader(row) && namesTime(row); }))
        return true;
    if (namesTime(names) && std::ranges::any_of(nearby, isHeader))
        return false;
    return std::count_if(top, higher.end(), fits) > (namesTime(names) ? 2 : 1);
}

/// The first row of data. Rows further up than the stretch belong to it too, so that a bad line in between is reported
/// and does not hide them.
std::size_t firstRowOf(SampleRows rows, const Stretch &stretch, const Shape &shape)
{
    std::size_t first = stretch.first;
    while (first + 1 < stretch.first + stretch.size && !shape.fits(rows[first]) &&
           rows[first].width() != int(shape.columns.size()) && first > 0 &&
           !namesColumns(rows[first - 1], shape.columns))
        ++first;

    for (std::size_t index = first; index-- > 0;) {
        const SampleRow &row = rows[index];
        const SampleRows higher = rows.first(index);
        if (shape.fits(row)) {
            first = index;
        } else if (namesColumns(row, shape.columns) && !isUnitRow(row)) {
            if (std::ranges::find(higher, row.text, &Record::text) == higher.end() && !followsData(row, higher, shape))
                break;
        }
    }
    return first;
}

/// "1,5" under a single name may be one number or two.
void refuseSplitDecimals(const Table &table, const Source &source)
{
    const auto isTwoWholes = [](const SampleRow &row) {
        return row.width() == 2 && row.valueCount() == 2 && row.text.find_first_of(".:\" ") == std::string::npos &&
               isDigit(row[1][0]);
    };
    const bool named = !table.preamble.empty() && table.preamble.back().width() == 1;
    const auto pairs = std::ranges::count_if(table.body, isTwoWholes);
    const auto singles = std::ranges::count(table.body, 1, &Record::width);
    const bool padded =
        std::ranges::any_of(table.body, [](const SampleRow &row) { return row[1].size() > 1 && row[1][0] == '0'; });
    if (table.separator == ',' && pairs > 0 && pairs + singles == std::ssize(table.body) &&
        (named || (table.preamble.empty() && padded)))
        throw source.error(table.firstLine,
                           fill("\"%1\" may be one number or two; set the option \"decimal\" to comma, "
                                "or \"separator\" to comma",
                                shortened(toText(table.body.front().text))));
}

void nameColumns(Table &table, const Header &header, const Source &source)
{
    const int filled = filledWidth(table.columns);
    if (!header.names.isEmpty() && header.names.size() < filled) {
        throw source.error(table.firstLine,
                           fill("the rows have %1 cells, but line %2 has %3 names; check the options \"separator\", "
                                "\"decimal\" and \"header-line\"",
                                filled, header.line, header.names.size()));
    }
    int named = int(header.names.size());
    while (named > 0 && header.names[named - 1].isEmpty())
        --named;
    table.fewestCells = std::max(valueWidth(table.columns), 1);
    table.columns.resize(std::max({named, filled, 1}));
    for (int index = 0; index < table.width(); ++index) {
        Column &column = table.columns[index];
        column.name = header.names.value(index);
        column.unit = header.unitOf(index);
        column.isSignal = !column.name.isEmpty() || column.kind != CellKind::Empty;
    }
}

/// Rows in which few cells are numbers can be taken for titles, and one of them for the names.
void warnOfRowsAbove(Table &table, const Header &header)
{
    constexpr int fewestRows = 3;
    const auto names = std::ranges::find(table.preamble, header.line, &Record::line);
    const SampleRows above(table.preamble.begin(), names);
    const auto isLikeRow = [&](const SampleRow &row) {
        return row.width() == table.usualCells && row.filledWidth() >= table.fewestCells && !row.isComment();
    };
    if (std::ssize(above) < fewestRows || table.usualCells < 3 || above[0].valueCount() > 0 ||
        (names != table.preamble.end() && namesTime(*names)) || !std::ranges::all_of(above, isLikeRow))
        return;
    table.warn(above[1].line, fill("the lines from here to %1 look like rows, but were taken for titles; the option "
                                   "\"header-line\" says where the names are",
                                   above.back().line));
}

/// A logger that is restarted with other channels leaves two tables, of which only the longer would be read.
void refuseEarlierTable(const Table &table, const Header &header, const Source &source)
{
    const SampleRows above(table.preamble.begin(), std::ranges::find(table.preamble, header.line, &Record::line));
    for (std::size_t at = 0; at + 1 < above.size(); ++at) {
        const SampleRow &names = above[at];
        int shared = 0;
        for (int column = 0; column < names.width(); ++column)
            shared += names.kind(column) == CellKind::Word && header.names.contains(names.textAt(column));
        const auto isRow = [&](const SampleRow &row) {
            return row.hasValue(0) && row.valueCount() > 1 && row.width() == names.width();
        };
        if (shared > 1 && namesTime(names) && std::ranges::any_of(above.subspan(at + 1), isRow))
            throw source.error(names.line, fill("this table is followed by one with other columns in line %1; choose "
                                                "one with the options \"header-line\" and \"last-line\"",
                                                header.line));
    }
}

Table labelledTable(const FileHead &head, const Options &options)
{
    const SampleRows rows = head.rows;
    const auto first = std::ranges::lower_bound(rows, head.labels->firstLine(), {}, &Record::line);
    const int width = int(head.labels->names().size());
    Table table{.separator = head.separator,
                .labels = head.labels,
                .firstLine = first->line,
                .lastLine = options.lastLine,
                .columns = columnsOf({first, rows.end()}, width),
                .usualCells = width,
                .fewestCells = width,
                .preamble = {rows.begin(), first},
                .body = {first, rows.end()}};
    for (int column = 0; column < width; ++column) {
        table.columns[column].name = head.labels->names()[column];
        table.columns[column].unit = usualSpelling(unitInHeading(table.columns[column].name));
    }
    return table;
}

} // namespace

std::string_view Column::withoutSuffix(std::string_view cell) const
{
    if (suffix.empty() || !cell.ends_with(suffix))
        return cell;
    cell.remove_suffix(suffix.size());
    for (const std::string_view blank : {" ", "\u202F"}) {
        while (cell.ends_with(blank))
            cell.remove_suffix(blank.size());
    }
    return cell;
}

bool Table::read(TextFile &file, Record &record) const
{
    if (!readRecord(file, separator, record))
        return false;
    if (labels)
        labels->arrange(record);
    return true;
}

QString Table::title(int column) const
{
    return columns[column].name.isEmpty() ? fill("column %1", column + 1) : columns[column].name;
}

Table findTable(const FileHead &head, const Source &source, const Options &options)
{
    if (head.labels)
        return labelledTable(head, options);
    const SampleRows rows = head.rows;
    const bool given = options.headerLine.value_or(0) > 0;
    if (given && (rows.empty() || rows.front().line != *options.headerLine))
        throw source.error(*options.headerLine, "there are no names here; check the option \"header-line\"");
    if (rows.empty())
        throw source.error(0, "the file is empty");
    if (rows.size() == 1 && (given || rows.front().valueCount() == 0))
        throw source.error(rows.front().line, "no rows of data follow this line");

    Stretch stretch = findStretch(rows.subspan(given));
    stretch.first += given;
    if (stretch.size == 0 && !options.headerLine && !isTableOfWords(rows))
        throw source.error(0, "no table of numbers or times was found; set the options \"separator\" and "
                              "\"header-line\" if there is one");
    const SampleRows typical =
        stretch.size > 0 ? rows.subspan(stretch.first, stretch.size) : rows.subspan(options.headerLine != 0);
    Table table{.separator = head.separator,
                .lastLine = options.lastLine,
                .usualCells = usualWidth(typical, typical.data() == rows.data() ? 0 : typical.data()[-1].width())};
    const Shape shape{stretch.column, columnsOf(typical, std::max(table.usualCells, stretch.column + 1))};

    std::size_t first = stretch.size > 0 ? firstRowOf(rows, stretch, shape) : options.headerLine != 0;
    Header header;
    if (given || (stretch.size == 0 && first > 0))
        header = headerAt(rows, first, shape.columns, head.separator);
    else if (!options.headerLine)
        header = findHeader(rows, first, shape.columns, shape.key, head.separator);
    if (!options.headerLine && (header.names.isEmpty() || header.names[0].contains(" : "))) {
        if (Header listed = listedHeader(rows.first(first), filledWidth(shape.columns)); !listed.names.isEmpty())
            header = std::move(listed);
    }
    if (!options.headerLine && header.names.isEmpty() && head.separator == '\t')
        header = spacedHeader(rows.first(first), filledWidth(shape.columns));
    if (first == rows.size())
        throw source.error(rows.back().line, "no rows of data follow this line");

    table.preamble = rows.first(first);
    table.body = rows.subspan(first);
    table.firstLine = table.body.front().line;
    table.columns = columnsOf(table.body, int(shape.columns.size()));
    for (const SampleRow &row : table.preamble)
        table.above.insert(QByteArray(row.text.data(), qsizetype(row.text.size())));
    if (!options.separator && !options.decimal)
        refuseSplitDecimals(table, source);
    nameColumns(table, header, source);
    if (!options.headerLine) {
        refuseEarlierTable(table, header, source);
        warnOfRowsAbove(table, header);
    }
    for (const qint64 line : header.passedOver)
        table.warn(line, "the line is no row of the table and was left out");
    return table;
}

void visitRows(const Source &source, const Table &table, const std::function<bool(const Record &)> &visit)
{
    TextFile file(source);
    for (Record record; table.read(file, record) && record.line <= table.lastLine;) {
        if (record.line >= table.firstLine && record.width() >= table.fewestCells && !record.isComment() &&
            !visit(record))
            return;
    }
}

} // namespace pinwatch::delimited
