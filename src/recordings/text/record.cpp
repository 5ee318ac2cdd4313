#include "recordings/text/record.h"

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
const char *closingQuote(const char *opening, const char *end, char separator)
{
    for (const char *at = opening + 1; at < end; ++at) {
        if (isLineEnd(*at) && std::size_t(at - opening) > TextFile::lookAhead)
            break;
        if (*at != '"')
            continue;
        if (at[1] != '"')
            return endsCell(at[1], separator) || endsCell(*afterPadding(at + 1, separator), separator) ? at : nullptr;
        ++at;
    }
    return nullptr;
}

} // namespace

const char *Record::split(std::string_view lines, char separator)
{
    const char *at = lines.data();
    const char *const end = at + lines.size();
    cells.clear();
    lineCount = 1;
    for (;; ++at) {
        const char *const from = at = afterPadding(at, separator);
        if (separator == blanks && isLineEnd(*at))
            break;
        std::string_view cell;
        if (const char *closing = *at == '"' ? closingQuote(at, end, separator) : nullptr) {
            cell = withoutPadding(from + 1, closing, separator);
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
    // DOS programs end a file with Ctrl-Z.
    while (count > 0 && (cells[count - 1].empty() || cells[count - 1] == "\x1A"))
        --count;
    return count;
}

QString Record::textAt(int column) const
{
    const std::string_view cell = (*this)[column];
    if (cell.empty())
        return {};
    const std::string_view before(text.data(), cell.data());
    const std::size_t opening = before.find_last_not_of(' ');
    const bool quoted = opening != std::string_view::npos && before[opening] == '"';
    return (quoted ? toText(cell).replace("\"\"", "\"") : toText(cell)).trimmed();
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
    const QString text = toText(cell.substr(0, 200));
    return !text.isEmpty() && text[0] != '#' && std::ranges::none_of(text, [](QChar each) { return each.isDigit(); });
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
