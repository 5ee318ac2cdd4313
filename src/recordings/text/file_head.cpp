#include "recordings/text/file_head.h"

#include "recordings/text/cell_value.h"
#include "recordings/text/head_cleanup.h"
#include "recordings/text/stamp.h"

namespace pinwatch::delimited {
namespace {

constexpr qint64 mostSampleLines = 3000;
constexpr qint64 fewestSampleLines = 8;
constexpr std::size_t sampleBytes = std::size_t(512) * 1024;

/// A word that looks like numbers which another separator would have parted.
bool isMuddled(std::string_view word)
{
    const auto numeric = [](char each) { return isDigit(each) || each == '-' || each == '+'; };
    for (std::size_t at = 1; at + 1 < word.size(); ++at) {
        const bool parts = word[at] == '\t' || word[at] == ';' || word[at] == ',' || word[at] == '|';
        if (parts ? isDigit(word[at - 1]) || numeric(word[at + 1])
                  : word[at] == ' ' && numeric(word[at + 1]) && (isDigit(word[at - 1]) || word[at - 1] == ' '))
            return true;
    }
    return false;
}

bool hasOnlyNumberCharacters(std::string_view word)
{
    return word.find_first_not_of("0123456789+-.,:/eE \t") == std::string_view::npos;
}

/// How well a separator brings out a table.
struct SeparatorFit {
    qint64 values = 0;
    qint64 muddled = 0;
    qint64 muddledNumbers = 0; ///< Of those, the ones that cannot be a remark
    qint64 rows = 0;
    int width = 0;

    explicit SeparatorFit(const std::vector<SampleRow> &all) : width(usualWidth(all))
    {
        for (const SampleRow &row : all) {
            const int count = row.valueCount();
            if (count == 0 || row.isComment())
                continue;
            rows += row.width() == width;
            values += count;
            for (int column = 0; column < row.width(); ++column) {
                if (row.kind(column) == CellKind::Word && isMuddled(row[column])) {
                    ++muddled;
                    muddledNumbers += hasOnlyNumberCharacters(row[column]);
                }
            }
        }
    }

    /// Half a value off for a muddled cell: it may also be a remark that rightly is one cell.
    auto score() const { return std::pair(2 * values - muddled, width > 1); }
};

/// Whether a line of names and all the rows under it have as many cells.
bool isEvenTable(std::span<const SampleRow> rows)
{
    return rows.size() > 1 && rows[0].width() > 1 && rows[0].valueCount() == 0 &&
           std::ranges::all_of(rows, [&](const SampleRow &row) { return row.width() == rows[0].width(); });
}

} // namespace

CellKind kindOf(std::string_view cell)
{
    if (plainFractionOf(cell))
        return CellKind::Number;
    if (isNoSample(cell) || isDash(cell))
        return CellKind::Empty;
    if (numberIn(cell, '.') || numberIn(cell, ','))
        return CellKind::Number;
    return stampIn(cell) ? CellKind::Stamp : CellKind::Word;
}

int SampleRow::valueCount() const
{
    return int(std::ranges::count_if(kinds, [](CellKind each) { return each >= CellKind::Number; }));
}

int usualWidth(std::span<const SampleRow> rows, int likely)
{
    std::map<int, int> counts;
    for (const SampleRow &row : rows)
        counts[row.width()] += row.valueCount() > 0 && !row.isComment();
    const auto usual = std::ranges::max_element(
        counts, {}, [&](const auto &each) { return std::tuple(each.second, each.first == likely, each.first); });
    return usual == counts.end() ? 0 : usual->first;
}

FileHead::FileHead(const Source &source, const Options &options) : separator(options.separator)
{
    load(source, options);
    if (separator)
        rows = splitBy(separator);
    else
        chooseSeparator(options);
    if (!options.separator && !options.headerLine)
        lookForLabels(options);
    if (!labels) {
        emptySettingsBeside(rows);
        emptyClocksBeforeWords(rows);
    }
    for (const SampleRow &row : rows) {
        if (row.width() > mostColumns)
            throw source.error(row.line, "there are more columns than the limit of 100,000");
    }
}

void FileHead::load(const Source &source, const Options &options)
{
    TextFile file(source);
    m_firstLine = std::max<qint64>(options.headerLine.value_or(1), 1);
    for (std::string_view lines; !(lines = file.lines()).empty() && file.line() <= options.lastLine;) {
        const qint64 taken = file.line() - m_firstLine;
        if (taken >= mostSampleLines || (taken >= fewestSampleLines && m_text.size() >= sampleBytes))
            break;
        const std::string_view line(lines.begin(), std::ranges::find_if(lines, isLineEnd));
        // Excel's way to name the separator.
        const std::size_t quotes = line.starts_with('"');
        const bool declares = file.line() == 1 && line.size() > 4 + quotes && line.substr(quotes).starts_with("sep=");
        if (declares && !separator)
            separator = line[4 + quotes];
        if (taken >= 0)
            m_text.append(declares ? std::string_view() : line) += '\n';
        file.pass(afterLineEnd(line.data() + line.size(), lines.data() + lines.size()), 1);
    }
}

std::vector<SampleRow> FileHead::splitBy(char candidate) const
{
    std::vector<SampleRow> found;
    qint64 line = m_firstLine;
    for (std::string_view rest = m_text; !rest.empty();) {
        SampleRow row;
        row.cells.reserve(found.empty() ? 0 : found.back().cells.size());
        rest.remove_prefix(row.split(rest, candidate) - rest.data());
        row.line = std::exchange(line, line + row.lineCount);
        if (labels)
            labels->arrange(row);
        row.kinds.resize(row.cells.size());
        std::ranges::transform(row.cells, row.kinds.begin(), kindOf);
        if (row.filledWidth() > 0)
            found.push_back(std::move(row));
    }
    countNearNumbers(found);
    return found;
}

void FileHead::lookForLabels(const Options &options)
{
    if (m_text.find(':') == std::string::npos && m_text.find('=') == std::string::npos)
        return;
    std::vector<Record> lines;
    qint64 line = m_firstLine;
    for (std::string_view rest = m_text; !rest.empty();) {
        Record &record = lines.emplace_back();
        rest.remove_prefix(record.split(rest, Labels::wholeLine) - rest.data());
        record.line = std::exchange(line, line + record.lineCount);
    }
    labels = Labels::in(lines, options.decimal);
    if (!labels)
        return;
    // Under a line of names, "mode=2" is a remark in a column. Above rows of plain values, it is a setting.
    const auto first = std::ranges::lower_bound(rows, labels->firstLine(), {}, &Record::line);
    const bool hasNames =
        separator != blanks && first != rows.begin() && (isEvenTable(rows) || isEvenTable({first - 1, rows.end()}));
    Record last = *std::ranges::lower_bound(lines, rows.back().line, {}, &Record::line);
    labels->arrange(last);
    if (hasNames ||
        (last.isProse && rows.back().hasValue(0) && rows.back().valueCount() == rows.back().filledWidth())) {
        labels.reset();
        return;
    }
    separator = Labels::wholeLine;
    rows = splitBy(separator);
}

void FileHead::chooseSeparator(const Options &options)
{
    std::optional<SeparatorFit> best;
    for (const char candidate : {'\t', ';', '|', ',', blanks}) {
        if (best && m_text.find(candidate) == std::string::npos)
            continue;
        // With a decimal comma, only quotes make room for commas between cells.
        if (candidate == ',' && options.decimal == ',' && m_text.find('"') == std::string::npos)
            continue;
        // Dates and remarks have blanks too, so these count only where nothing else gives a clean table.
        const auto isNeedless = [&](qint64 rowsToBeat) {
            return candidate == blanks && best->width > 1 && 2 * best->muddledNumbers < best->rows &&
                   2 * best->rows > rowsToBeat;
        };
        if (isNeedless(std::ssize(rows)) ||
            (candidate == blanks && isEvenTable(rows) && best->muddledNumbers < best->rows))
            continue;
        std::vector<SampleRow> split = splitBy(candidate);
        const SeparatorFit fit(split);
        if (!best || (fit.score() > best->score() && !isNeedless(fit.rows))) {
            best = fit;
            separator = candidate;
            rows = std::move(split);
        }
    }
}

} // namespace pinwatch::delimited
