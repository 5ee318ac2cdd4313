#include "recordings/text/header.h"

#include "recordings/text/headings.h"

#include <QRegularExpression>

namespace pinwatch::delimited {
namespace {

/// Lines of units, types and the like that may stand between the names and the data.
constexpr std::size_t mostLinesBelowNames = 12;
/// Enough cells to tell what kind of row it is.
constexpr int cellsToJudge = 200;

/// Where blanks part the cells, they may also part the words of one name.
QStringList joinedWords(const QStringList &words, const QString &line, int width)
{
    if (words.size() <= width)
        return words;
    static const QRegularExpression gap("\\s{2,}|\\t");
    if (QStringList spaced = line.split(gap, Qt::SkipEmptyParts); spaced.size() == width)
        return spaced;
    QStringList names;
    for (const QString &word : words) {
        if (!names.isEmpty() && (word.startsWith('(') || word.startsWith('[')))
            names.last() += ' ' + word;
        else
            names.append(word);
    }
    return names;
}

QStringList textsOf(const SampleRow &row, const std::vector<Column> &columns, char separator)
{
    static const QRegularExpression commentMark("^(?:#+|%|//)\\s*");
    QStringList texts;
    for (int column = 0; column < row.width(); ++column)
        texts.append(row.textAt(column));
    // A lone # is the name of a column of row numbers, unless it is one cell too many.
    const QString first = QString(texts.first()).remove(commentMark);
    if (!first.isEmpty())
        texts.first() = first;
    else if (!texts.first().isEmpty() && separator == blanks && texts.size() > std::ssize(columns))
        texts.removeFirst();
    if (separator != blanks)
        return texts;
    return joinedWords(texts, toText(row.text).remove(commentMark).trimmed(), int(columns.size()));
}

bool isRule(const SampleRow &row)
{
    return row.text.size() > 3 && row.text.find_first_not_of("-=_*+#|,;: \t") == std::string::npos &&
           row.text.find("--") != row.text.find("==");
}

/// Such a row has no number to show that it is data, and would be taken for names or units.
bool hasOnlyBrokenReadings(const SampleRow &row)
{
    static const QRegularExpression broken(R"(^(?:[-+]?(?:ovl|ovld|ol|over ?(?:load|range|flow))|#[A-Z/0]+[!?]?)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    for (int column = 0; column < std::min(row.width(), cellsToJudge); ++column) {
        if (!row.textAt(column).contains(broken))
            return false;
    }
    return !row.isComment();
}

bool startsWithTimeUnit(const SampleRow &row)
{
    const auto first = std::ranges::find_if_not(row.cells, &std::string_view::empty) - row.cells.begin();
    return timeUnitNamed(withoutBrackets(row.textAt(row.hasSettingsBeside ? int(first) : 0))).has_value();
}

/// A row under the names that is meant as data, though it may be broken.
bool isMeantAsData(const SampleRow &row, const std::vector<Column> &columns, int key)
{
    return row.valueCount() > 0 && !isLabelled(row, columns) && !row.isComment() &&
           (row.kind(key) != CellKind::Word || !isLabel(row[key]));
}

/// Takes the names from row `at`, and sorts the rows from there to `first` into units, data and the rest.
Header readHeader(std::span<const SampleRow> rows, std::size_t at, std::size_t &first,
                  const std::vector<Column> &columns, int key, char separator)
{
    Header header{rows[at].line, textsOf(rows[at], columns, separator)};
    bool hasUnitRow = false;
    for (std::size_t index = at + 1; index < first; ++index) {
        const SampleRow &row = rows[index];
        const bool nextToNames = index == at + 1 && row.valueCount() == 0 && namesColumns(row, columns);
        if (isRule(row))
            continue;
        // Where no time is named, a word in the first row is no different from one in any other.
        const bool hasStrayWord = !namesTime(rows[at]) && !row.isComment() && !isLabelled(row, columns) &&
                                  (row.valueCount() > 0 || columns.size() == 1);
        if (hasOnlyBrokenReadings(row) || ((hasStrayWord || isMeantAsData(row, columns, key)) && !isUnitRow(row)))
            first = index;
        else if (isUnitRow(row) ? !std::exchange(hasUnitRow, true) : nextToNames)
            header.units = textsOf(row, columns, separator);
        else if (row.valueCount() > 0 && !row.isComment())
            header.passedOver.append(row.line);
    }
    return header;
}

/// Whether `upper` rather than `lower` has the names, where both could.
bool outranks(const SampleRow &upper, const SampleRow &lower, bool adjacent)
{
    if (isUnitRow(lower) && adjacent)
        return !namesTime(lower) || namesTime(upper) || startsWithTimeUnit(lower);
    if (namesTime(lower) || upper.width() != lower.width() || upper.valueCount() > 0 ||
        upper.filledWidth() < lower.filledWidth())
        return false;
    // Two words alone may be a setting, such as "Time,local".
    return lower.valueCount() > 0 || (namesTime(upper) && upper.width() > 2);
}

/// A line may name only the time and give the units of the rest, whose names then stand a little higher.
void takeNamesFromAbove(Header &header, std::span<const SampleRow> rows, std::size_t at)
{
    const SampleRow &lower = rows[at];
    if (!header.units.isEmpty() || !isUnitRow(lower) || !namesTime(lower) || header.names.size() != lower.width() ||
        std::ranges::count_if(header.names, isUnit) < 2)
        return;
    const auto complements = [&](const SampleRow &upper) {
        for (int column = 0; column < lower.width(); ++column) {
            const QString &cell = header.names.at(column);
            if (timeNameOf(cell) == TimeName::Wholly ? !upper[column].empty()
                                                     : isUnit(cell) && upper.kind(column) != CellKind::Word)
                return false;
        }
        return upper.valueCount() == 0;
    };
    const auto nearby = rows.first(at).last(std::min<std::size_t>(at, 2));
    const auto upper = std::ranges::find_if(nearby, complements);
    for (int column = 0; column < lower.width() && upper != nearby.end(); ++column) {
        const bool isNamed = !(*upper)[column].empty();
        header.units.append(isNamed ? std::exchange(header.names[column], upper->textAt(column)) : QString());
    }
}

} // namespace

QString Header::unitOf(int column) const
{
    const QString unit = withoutBrackets(units.value(column));
    const QString stated = unit.isEmpty() || unit == "-" ? unitInHeading(names.value(column)) : unit;
    return stated == "-" ? QString() : usualSpelling(stated);
}

int valueWidth(const std::vector<Column> &columns)
{
    const auto hasValues = [](const Column &column) { return column.kind >= CellKind::Number; };
    return int(columns.rend() - std::find_if(columns.rbegin(), columns.rend(), hasValues));
}

int filledWidth(const std::vector<Column> &columns)
{
    const auto isFilled = [](const Column &column) { return column.kind != CellKind::Empty; };
    return int(columns.rend() - std::find_if(columns.rbegin(), columns.rend(), isFilled));
}

bool namesTime(const SampleRow &row)
{
    for (int column = 0; column < std::min(row.width(), cellsToJudge); ++column) {
        if (row.kind(column) == CellKind::Word && timeNameOf(row.textAt(column)) == TimeName::Wholly)
            return true;
    }
    return false;
}

bool isUnitRow(const SampleRow &row)
{
    int units = 0;
    int others = 0;
    for (int column = 0; column < std::min(row.width(), cellsToJudge); ++column) {
        if (row.kind(column) != CellKind::Word)
            continue;
        const QString cell = row.textAt(column);
        if (looksLikeUnit(cell))
            ++units;
        else if (!isIndexName(cell) && timeNameOf(cell) != TimeName::Wholly)
            ++others;
    }
    return units > 0 && !row.hasValue(0) && (units >= others || (startsWithTimeUnit(row) && row.valueCount() == 0));
}

bool isLabelled(const SampleRow &row, const std::vector<Column> &columns)
{
    return row.kind(0) == CellKind::Word && columns[0].kind == CellKind::Empty;
}

bool namesColumns(const SampleRow &row, const std::vector<Column> &columns)
{
    int wanted = 0;
    int named = 0;
    int words = 0;
    int longNumbers = 0;
    for (int column = 0; column < int(columns.size()); ++column) {
        const CellKind kind = row.kind(column);
        if (columns[column].kind < CellKind::Number)
            continue;
        if (kind == CellKind::Stamp)
            return false;
        ++wanted;
        named += !row[column].empty();
        words += kind == CellKind::Word;
        // Channels may go by their numbers.
        longNumbers +=
            kind == CellKind::Number && (row[column].size() > 2 || !std::ranges::all_of(row[column], isDigit));
    }
    // pandas leaves its index without a name.
    named += row[0].empty() && wanted > 1 && columns[0].kind >= CellKind::Number;
    const bool covers = named == wanted || (named > 1 && 2 * named > wanted);
    return covers && words > 0 && !isRule(row) && !hasOnlyBrokenReadings(row) &&
           (longNumbers == 0 || words > longNumbers || namesTime(row));
}

bool isTableOfWords(std::span<const SampleRow> rows)
{
    return std::ranges::all_of(rows, [&](const SampleRow &row) {
        return row.width() == rows.front().width() && (row.width() > 1 || row[0].find(' ') == std::string::npos);
    });
}

Header findHeader(std::span<const SampleRow> rows, std::size_t &first, const std::vector<Column> &columns, int key,
                  char separator)
{
    std::optional<std::size_t> chosen;
    std::size_t passed = 0;
    bool passedSettings = false;
    for (std::size_t index = first; index-- > 0 && passed <= mostLinesBelowNames;) {
        const SampleRow &row = rows[index];
        const bool tooWordy = separator == blanks && textsOf(row, columns, separator).size() > std::ssize(columns);
        // Too few names for the cells is reported, rather than taken for a table without names.
        const bool tooNarrow = !chosen && index + 1 == first && row.filledWidth() > 1 && row.valueCount() == 0 &&
                               row.width() < valueWidth(columns) && !row.isComment() && namesTime(row);
        if (tooNarrow || (!tooWordy && namesColumns(row, columns))) {
            if (chosen ? outranks(row, rows[*chosen], *chosen == index + 1)
                       : !passedSettings || namesTime(row) || (row.filledWidth() > 2 && row.valueCount() == 0))
                chosen = index;
            else if (chosen && !isUnitRow(row))
                break;
        } else if (chosen && !isUnitRow(row)) {
            break;
        } else if (!isMeantAsData(row, columns, key)) {
            passedSettings = passedSettings || (row.valueCount() > 0 && !isUnitRow(row));
        } else {
            continue;
        }
        ++passed;
    }
    if (!chosen)
        return {};
    Header header = readHeader(rows, *chosen, first, columns, key, separator);
    takeNamesFromAbove(header, rows, *chosen);
    return header;
}

Header listedHeader(std::span<const SampleRow> rows, int width)
{
    static const QRegularExpression entry(
        R"(^\W*(?:(?<unit>units?)|(?:channel|signal|column|col|variable|parameter)(?: ?name)?|name) ?#?\d*\s*[:=,;\t]\s*"?(?<text>.*?)[",;\s]*$)",
        QRegularExpression::CaseInsensitiveOption);
    Header header;
    for (const SampleRow &row : rows) {
        const QRegularExpressionMatch match = entry.match(toText(row.text.substr(0, 300)));
        if (match.hasMatch() && match.captured("unit").isEmpty()) {
            header.line = row.line;
            header.names.append(match.captured("text"));
            header.units.append(QString());
        } else if (match.hasMatch() && !header.units.isEmpty()) {
            header.units.last() = match.captured("text");
        }
    }
    // The list need not have the time.
    if (header.names.size() == width - 1 && width > 1) {
        header.names.prepend(QString());
        header.units.prepend(QString());
    }
    return header.names.size() == width ? header : Header();
}

Header spacedHeader(std::span<const SampleRow> rows, int width)
{
    const auto isTime = [](const QString &name) { return timeNameOf(name) == TimeName::Wholly; };
    for (const SampleRow &row : rows.last(std::min<std::size_t>(rows.size(), 2))) {
        const QString line = row.textAt(0);
        const QStringList names = joinedWords(line.simplified().split(' '), line, width);
        if (row.filledWidth() == 1 && names.size() == width && !line.contains(':') &&
            std::ranges::any_of(names, isTime))
            return {row.line, names};
    }
    return {};
}

Header headerAt(std::span<const SampleRow> rows, std::size_t &first, const std::vector<Column> &columns, char separator)
{
    const auto key = std::ranges::find_if(columns, [](const Column &each) { return each.kind >= CellKind::Number; });
    if (key == columns.end()) {
        first = 1;
        return {rows[0].line, textsOf(rows[0], columns, separator)};
    }
    first = std::max<std::size_t>(first, 1);
    return readHeader(rows, 0, first, columns, int(key - columns.begin()), separator);
}

} // namespace pinwatch::delimited
