#include "recordings/text/record.h"

#include "recordings/text/stamp.h"

namespace pinwatch::delimited {
namespace {

bool isPadding(char each, char separator)
{
    return each == ' ' || (each == '\t' && separator != '\t');
}

bool endsCell(char each, char separator)
{
    return each == separator || isLineEnd(each) || (separator == blanks && each == '\t');
}

const char *afterPadding(const char *at, char separator)
{
    while (isPadding(*at, separator))
        ++at;
    return at;
}

std::string_view withoutPadding(const char *from, const char *to, char separator)
{
    while (from < to && isPadding(*from, separator))
        ++from;
    while (from < to && isPadding(to[-1], separator))
        --to;
    return {from, to};
}

/// The quote that closes the cell opened at `opening`. Null if that was a stray quote, which then is just a character.
const char *closingQuote(const char *opening, const char *end, char separator, bool isOfAnyLength)
{
    for (const char *at = opening + 1; at < end; ++at) {
        if (isLineEnd(*at) && !isOfAnyLength && std::size_t(at - opening) > TextFile::lookAhead)
            break;
        if (*at != '"')
            continue;
        if (at[1] != '"')
            return endsCell(at[1], separator) || endsCell(*afterPadding(at + 1, separator), separator) ? at : nullptr;
        ++at;
    }
    return nullptr;
}

/// Whether the lines that a pair of quotes would join into one cell are rows each. Then the quotes are ditto marks or
/// inches. `lines` start with the record.
bool joinsRows(std::string_view lines, const char *closing, char separator)
{
    const auto shapeOf = [&](std::string_view line) {
        const bool hasDigit = std::ranges::any_of(line, isDigit);
        const bool startsWithDigit = hasDigit && (isDigit(line[0]) || line[0] == '-');
        return std::tuple(hasDigit, startsWithDigit, separator == blanks ? 1 : std::ranges::count(line, separator));
    };
    const char *const end = lines.data() + lines.size();
    const char *lineEnd = std::find_if(lines.data(), end, isLineEnd);
    const auto first = shapeOf({lines.data(), lineEnd});
    while (lineEnd < closing && std::get<0>(first)) {
        const char *const start = lineEnd + 1;
        lineEnd = std::find_if(start, end, isLineEnd);
        if (shapeOf({start, lineEnd}) == first)
            return true;
    }
    return false;
}

/// Moves past "16:45:10.120 -> " or "[16:45:10] ", and returns the time; empty if the line does not start so.
std::string_view takeTerminalClock(const char *&at, char separator)
{
    constexpr std::ptrdiff_t longest = 34;
    const bool bracketed = *at == '[';
    const char *const first = at + bracketed;
    const char *mark = first;
    // From the hyphen to the colon, ASCII has the point, the slash and the digits.
    while (((*mark >= '-' && *mark <= ':') || *mark == ' ' || *mark == 'T') && mark - first < longest)
        ++mark;
    if (mark == first || *mark != (bracketed ? ']' : '>'))
        return {};
    const std::string_view clock = withoutPadding(first, mark - (mark[-1] == '-'), separator);
    if (!stampIn(clock))
        return {};
    at = afterPadding(mark + 1, separator);
    at += bracketed && *at == separator && !isLineEnd(*at);
    return clock;
}

} // namespace

const char *Record::split(std::string_view lines, char separator)
{
    const char *at = lines.data();
    const char *const end = at + lines.size();
    cells.clear();
    lineCount = 1;
    const std::string_view clock = isLiteral ? std::string_view() : takeTerminalClock(at, separator);
    isStamped = !clock.empty();
    if (isStamped)
        cells.push_back(clock);
    for (;; ++at) {
        const char *const from = at = afterPadding(at, separator);
        if (separator == blanks && isLineEnd(*at))
            break;
        std::string_view cell;
        const char *const closing = *at == '"' ? closingQuote(at, end, separator, isLiteral) : nullptr;
        if (closing && (isLiteral || std::none_of(at, closing, isLineEnd) || !joinsRows(lines, closing, separator))) {
            cell = isLiteral ? std::string_view(from + 1, closing) : withoutPadding(from + 1, closing, separator);
            lineCount += countLineEnds(cell);
            at = separator == blanks ? closing + 1 : afterPadding(closing + 1, separator);
        } else {
            while (!endsCell(*at, separator))
                ++at;
            cell = withoutPadding(from, at, separator);
        }
        if (width() <= mostColumns)
            cells.push_back(cell);
        if (isLineEnd(*at))
            break;
    }
    text = {lines.data(), at};
    return afterLineEnd(at, end);
}

int Record::filledWidth() const
{
    int count = width();
    // DOS programs end a file with Ctrl-Z, and listings a page with a form feed.
    while (count > 0 && (cells[count - 1].empty() || cells[count - 1] == "\x1A" || cells[count - 1] == "\f"))
        --count;
    return count;
}

bool Record::isQuoted(int column) const
{
    const std::string_view before(text.data(), cells[column].data());
    const std::size_t opening = before.find_last_not_of(' ');
    return opening != std::string_view::npos && before[opening] == '"';
}

QString Record::textAt(int column) const
{
    const std::string_view cell = (*this)[column];
    if (cell.empty())
        return {};
    const QString content = isQuoted(column) ? toText(cell).replace("\"\"", "\"") : toText(cell);
    return isLiteral && isQuoted(column) ? content : content.trimmed();
}

bool Record::isComment() const
{
    if (!text.starts_with('#'))
        return false;
    const std::string_view first = cells.front();
    const bool isFormulaError =
        first.find(' ') == std::string_view::npos && (first.ends_with('!') || first.ends_with('?'));
    const bool isOverflow = first.size() > 2 && first.find_first_not_of('#') == std::string_view::npos &&
                            filledWidth() > 1 && isDigit(cells[1].empty() ? ' ' : cells[1].back());
    return !(isFormulaError || isOverflow || first == "#N/A" || (first.size() > 1 && isDigit(first[1])));
}

bool isLabel(std::string_view cell)
{
    static const QStringList lost{"nat",  "nan",  "na",  "n/a",       "<na>",
                                  "null", "none", "nil", "undefined", "invalid date"};
    const QString text = toText(cell.substr(0, 200));
    return !text.isEmpty() && text[0] != '#' && !lost.contains(text, Qt::CaseInsensitive) &&
           std::ranges::none_of(text, [](QChar each) { return each.isDigit(); });
}

bool readRecord(TextFile &file, char separator, Record &record)
{
    const std::string_view lines = file.lines();
    if (lines.empty())
        return false;
    record.line = file.line();
    const char *next = record.split(lines, separator);
    file.pass(next, record.lineCount);
    return true;
}

} // namespace pinwatch::delimited
