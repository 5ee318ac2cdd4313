#include "recordings/text/labels.h"

#include "recordings/text/cell_value.h"
#include "recordings/text/stamp.h"

namespace pinwatch::delimited {
namespace {

constexpr std::size_t mostLabels = 1000;
constexpr std::string_view betweenValues = " \t,;|{}";

struct Labelled {
    std::pair<std::string, int> key;
    std::string_view value;
};

bool isReading(std::string_view text)
{
    return numberIn(text, '.') || numberIn(text, ',') || quantityIn(text);
}

class LabelParser {
public:
    LabelParser(const Record &record, char decimal) : m_rest(record.text), m_decimal(decimal)
    {
        if (record.isStamped) {
            add({}, record[0]);
            m_rest = record.text.substr(record.text.find_first_of("]>") + 1);
        }
    }

    /// Empty if the line is anything but labelled values.
    std::vector<Labelled> parse()
    {
        // A value without a label goes by the one before, as in "acc: 1, 2, 3".
        std::string_view label;
        while (skip(betweenValues), !m_rest.empty()) {
            const bool isBare = stampLength() > 0 || isReading(m_rest.substr(0, wordEnd(0)));
            if (!isBare)
                label = takeLabel();
            if (m_found.size() > mostLabels || (!isBare && label.empty()))
                return {};
            add(label, takeValue());
        }
        return label.empty() ? std::vector<Labelled>() : std::move(m_found);
    }

private:
    void add(std::string_view label, std::string_view value)
    {
        // The Y of "Rotation X: 1, Y: 2" is another than that of "Acceleration X: 3, Y: 4".
        const bool isAxis = label.size() == 1 && std::string_view("yzYZ").find(label[0]) != std::string::npos;
        if (!isAxis)
            m_quantity =
                label.ends_with(" X") || label.ends_with(" x") ? label.substr(0, label.size() - 1) : std::string_view();
        const std::string name = std::string(isAxis ? m_quantity : std::string_view()).append(label);
        m_found.push_back({{name, m_counts[name]++}, value});
    }

    void skip(std::string_view characters)
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(characters), m_rest.size()));
    }

    std::string_view take(std::size_t size) { return std::exchange(m_rest, m_rest.substr(size)).substr(0, size); }

    std::size_t wordEnd(std::size_t from) const
    {
        const std::size_t end = std::min(m_rest.find_first_of(betweenValues, from), m_rest.size());
        const bool isMark = m_decimal == ',' && end > from && end + 1 < m_rest.size() && m_rest[end] == ',' &&
                            isDigit(m_rest[end - 1]) && isDigit(m_rest[end + 1]);
        return isMark ? std::min(m_rest.find_first_of(betweenValues, end + 1), m_rest.size()) : end;
    }

    /// "Tue Mar 12 08:59:58 UTC 2024" has six words.
    std::size_t stampLength() const
    {
        std::size_t length = 0;
        std::size_t end = wordEnd(0);
        for (int words = 0; words < 6; ++words, end = wordEnd(end + 1)) {
            length = stampIn(m_rest.substr(0, end)) ? end : length;
            if (end == m_rest.size() || m_rest[end] != ' ')
                break;
        }
        return length;
    }

    std::string_view takeLabel()
    {
        constexpr std::size_t longest = 60;
        const std::size_t end = m_rest.find_first_of(":=,;|");
        if (end > longest || (m_rest[end] != ':' && m_rest[end] != '='))
            return {};
        // The colon of a clock ends no label.
        if (end > 0 && isDigit(m_rest[end - 1]) && stampIn(m_rest.substr(end - 1, 7)).value_or(Stamp()).clockParts == 3)
            return {};
        std::string_view label = take(end);
        m_rest.remove_prefix(1);
        skip(" \t");
        label.remove_prefix(std::min(label.find_first_not_of("\"'>- "), label.size()));
        label = label.substr(0, label.find_last_not_of("\"' \t") + 1);
        return label.empty() || isDigit(label[0]) ? std::string_view() : label;
    }

    std::string_view takeValue()
    {
        if (m_rest.starts_with('"') && m_rest.find('"', 1) != std::string::npos) {
            const std::string_view quoted = take(m_rest.find('"', 1) + 1);
            return quoted.substr(1, quoted.size() - 2);
        }
        if (const std::size_t length = stampLength(); length > 0)
            return take(length);
        const std::size_t end = wordEnd(0);
        if (end == m_rest.size() || m_rest[end] != ' ')
            return take(end);
        // Words up to the next separator belong to the value, unless they are the next label or more readings.
        const std::size_t next = std::min(m_rest.find_first_of(":=,;|\t}", end), m_rest.size());
        const bool labelFollows = next < m_rest.size() && (m_rest[next] == ':' || m_rest[next] == '=');
        const std::string_view words = m_rest.substr(end, next - end);
        if (!labelFollows && std::ranges::none_of(words, isDigit))
            return take(m_rest.find_last_not_of(' ', next - 1) + 1);
        const std::size_t unitEnd = wordEnd(end + 1);
        const bool isLabelItself = labelFollows && m_rest.find_first_not_of(' ', unitEnd) >= next;
        return take(!isLabelItself && quantityIn(m_rest.substr(0, unitEnd)) ? unitEnd : end);
    }

    std::string_view m_rest;
    char m_decimal;
    std::vector<Labelled> m_found;
    std::map<std::string, int> m_counts;
    std::string_view m_quantity;
};

bool hasLabelledReading(const std::vector<Labelled> &values)
{
    return std::ranges::any_of(values,
                               [](const Labelled &each) { return !each.key.first.empty() && isReading(each.value); });
}

const std::string &firstLabel(const std::vector<Labelled> &values)
{
    return std::ranges::find_if(values, [](const Labelled &each) { return !each.key.first.empty(); })->key.first;
}

/// Whether the line has nothing to read, as a row of dashes between blocks.
bool isBlankOrRule(const Record &record)
{
    return record[record.width() - 1].find_first_not_of("-=_*. \t") == std::string::npos;
}

} // namespace

std::optional<Labels> Labels::in(std::span<const Record> lines, char decimal)
{
    // From the end, where any other table has its rows, so that such a one is soon told.
    constexpr std::size_t mostOtherLinesAtEnd = 3;
    std::map<qint64, std::vector<Labelled>> rows;
    std::map<std::string, int> starts;
    std::size_t others = 0;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        if (std::vector<Labelled> values = LabelParser(*line, decimal).parse(); hasLabelledReading(values)) {
            ++starts[firstLabel(values)];
            rows.emplace(line->line, std::move(values));
        } else if (!isBlankOrRule(*line) && ++others > mostOtherLinesAtEnd && rows.empty()) {
            return std::nullopt;
        }
    }
    const auto recurs = [&](const auto &row) { return starts[firstLabel(row.second)] > 1; };
    const auto first = std::ranges::find_if(rows, recurs);
    if (std::size_t(std::ranges::count_if(rows, recurs)) <= std::max<std::size_t>(others, rows.size() / 2))
        return std::nullopt;

    Labels labels;
    labels.m_firstLine = first->first;
    labels.m_decimal = decimal;
    // The first rows may have no reading, as when a sensor starts with OVL.
    for (auto line = std::ranges::find(lines, first->first, &Record::line); line != lines.begin();) {
        const std::vector<Labelled> values = LabelParser(*--line, decimal).parse();
        if (values.empty() || firstLabel(values) != firstLabel(first->second))
            break;
        labels.m_firstLine = line->line;
    }
    for (auto row = first; row != rows.end(); ++row) {
        for (const Labelled &each : row->second) {
            if (labels.m_columns.try_emplace(each.key, int(labels.m_names.size())).second)
                labels.m_names.append(toText(each.key.first));
        }
    }
    return labels.m_columns.size() <= mostLabels ? std::optional(labels) : std::nullopt;
}

void Labels::arrange(Record &record) const
{
    record.isProse = false;
    if (isBlankOrRule(record))
        return record.cells.assign(1, {});
    const std::vector<Labelled> values = LabelParser(record, m_decimal).parse();
    const auto isKnown = [&](const Labelled &each) { return m_columns.contains(each.key); };
    record.isProse = values.empty() || !std::ranges::all_of(values, isKnown);
    if (record.isProse)
        return record.cells.assign(1, record.text);
    record.cells.assign(m_columns.size(), {});
    for (const Labelled &each : values)
        record.cells[m_columns.at(each.key)] = each.value;
}

} // namespace pinwatch::delimited
