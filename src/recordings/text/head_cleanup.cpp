#include "recordings/text/head_cleanup.h"

#include "recordings/text/cell_value.h"

#include <set>

namespace pinwatch::delimited {
namespace {

bool isNearNumber(std::string_view word)
{
    return (isDigit(word[0]) && isHexadecimal(word)) || quantityIn(word);
}

void emptyCells(SampleRow &row, int count)
{
    count = std::min(count, row.width());
    std::fill_n(row.cells.begin(), count, std::string_view());
    std::fill_n(row.kinds.begin(), count, CellKind::Empty);
}

/// Whether the columns before `gap` hold different labels, some with a number, and end before the table does.
bool areSettings(std::span<const SampleRow> rows, int gap)
{
    constexpr std::size_t mostSettings = 60;
    std::set<std::string_view> labels;
    bool hasNumber = false;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const SampleRow &row = rows[index];
        if (!row[gap].empty() || row.hasValue(0))
            return false;
        if (std::all_of(row.cells.begin(), row.cells.begin() + std::min(gap, row.width()),
                        std::mem_fn(&std::string_view::empty)))
            continue;
        if (index >= mostSettings || index + 1 == rows.size() || !labels.insert(row[0]).second)
            return false;
        hasNumber = hasNumber || row.hasValue(1);
    }
    return labels.size() > 2 && hasNumber;
}

} // namespace

void countNearNumbers(std::span<SampleRow> rows)
{
    struct Count {
        std::vector<SampleRow *> near;
        std::size_t numbers = 0;
        std::size_t others = 0;
    };
    // Titles and settings have other widths, and must not outvote a short table.
    std::map<int, std::vector<Count>> byWidth;
    for (SampleRow &row : rows) {
        std::vector<Count> &counts = byWidth[row.width()];
        counts.resize(row.cells.size());
        for (int column = 0; column < row.width(); ++column) {
            Count &count = counts[column];
            if (row.kind(column) == CellKind::Word && isNearNumber(row[column]))
                count.near.push_back(&row);
            else if (row.kind(column) != CellKind::Empty)
                ++(row.kind(column) == CellKind::Number ? count.numbers : count.others);
        }
    }
    for (const auto &[width, counts] : byWidth) {
        for (int column = 0; column < width; ++column) {
            const auto &[near, numbers, others] = counts[column];
            if (near.size() < 2 || near.size() + numbers <= others || 10 * near.size() < numbers)
                continue;
            for (SampleRow *row : near)
                row->kinds[column] = CellKind::Number;
        }
    }
}

void emptySettingsBeside(std::span<SampleRow> rows)
{
    constexpr int widestSettings = 4;
    for (int gap = 2; gap <= widestSettings && !rows.empty(); ++gap) {
        const bool hasNames = rows[0].kind(0) == CellKind::Word && rows[0].kind(gap + 1) == CellKind::Word;
        if (!hasNames || !rows.back().hasValue(gap + 1) || !areSettings(rows, gap))
            continue;
        for (SampleRow &row : rows) {
            emptyCells(row, gap);
            row.hasSettingsBeside = true;
        }
        return;
    }
}

void emptyClocksBeforeWords(std::span<SampleRow> rows)
{
    const auto hasReadings = [](const SampleRow &row) { return row.isStamped && row.valueCount() > 1; };
    const auto first = std::ranges::find_if(rows, hasReadings);
    if (std::count_if(first, rows.end(), hasReadings) * 2 <= rows.end() - first)
        return;
    for (auto row = rows.begin(); row != first; ++row)
        emptyCells(*row, row->isStamped);
}

} // namespace pinwatch::delimited
