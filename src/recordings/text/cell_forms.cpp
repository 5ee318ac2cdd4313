#include "recordings/text/cell_forms.h"

#include "recordings/text/headings.h"

#include <QRegularExpression>

#include <set>

namespace pinwatch::delimited {
namespace {

using Cells = std::vector<std::string_view>;

using DataRows = std::vector<const SampleRow *>;

DataRows dataRowsOf(const Table &table)
{
    DataRows rows;
    for (const SampleRow &row : table.body) {
        if (!row.isComment() && !row.isProse && !table.wasAbove(row))
            rows.push_back(&row);
    }
    return rows;
}

Cells filledCells(const DataRows &rows, int column)
{
    Cells cells;
    cells.reserve(rows.size());
    for (const SampleRow *row : rows) {
        if (row->kind(column) != CellKind::Empty)
            cells.push_back((*row)[column]);
    }
    return cells;
}

bool isWord(std::string_view cell)
{
    return kindOf(cell) == CellKind::Word;
}

/// The unit that follows the number in most of the cells; empty if there is none.
std::string_view usualSuffix(const Cells &cells)
{
    std::map<std::string_view, std::size_t> counts;
    std::size_t bareCount = 0;
    for (const std::string_view cell : cells) {
        const std::optional<Quantity> quantity = quantityIn(cell);
        if (quantity && 2 * ++counts[quantity->unit] > cells.size())
            return quantity->unit;
        if (!quantity && 2 * ++bareCount >= cells.size())
            break;
    }
    return {};
}

/// One 1A among numbers is more likely damage than a code, unless the name promises codes.
bool holdsCodes(const Column &column, const Cells &cells)
{
    static const QRegularExpression codeName(
        R"(\b(?:(?:can|msg|frame|p)?id|identifier|data|bytes?|addr(?:ess)?|crc|checksum)$)");
    static const QRegularExpression byteName("^[DB]\\d$");
    if (!std::ranges::all_of(cells, isHexadecimal))
        return false;
    const auto hasLetter = [](std::string_view cell) { return cell.size() > 1 && !std::ranges::all_of(cell, isDigit); };
    const bool isNamed =
        codeName.match(wordsOf(column.name).join(' ')).hasMatch() || byteName.match(column.name).hasMatch();
    if (isNamed && std::ranges::any_of(cells, hasLetter))
        return true;
    Cells words;
    std::ranges::copy_if(cells, std::back_inserter(words),
                         [](std::string_view cell) { return cell.size() > 1 && isWord(cell); });
    // 19C and 21C are temperatures.
    const bool endAlike = std::ranges::all_of(
        words, [&](std::string_view word) { return word.back() == words[0].back() && quantityIn(word); });
    return std::set(words.begin(), words.end()).size() > 1 && 10 * words.size() >= cells.size() && !endAlike;
}

void settleCellForm(Table &table, const DataRows &rows, int index)
{
    Column &column = table.columns[index];
    const Cells cells = filledCells(rows, index);
    // A unit such as 1/s would take a digit off the number.
    if (!column.unit.isEmpty() && !column.unit[0].isDigit())
        column.suffix = column.unit.toStdString();
    if (cells.empty() || column.kind == CellKind::Stamp)
        return;
    const auto isPair = [&](std::string_view cell) {
        return (cell[0] == '(' || table.separator == '\t') && pairIn(cell);
    };
    if (wordsOf(column.name).contains("hex") && std::ranges::all_of(cells, isHexadecimal)) {
        column.form = CellForm::Hexadecimal;
        column.unit = column.unit.compare("hex", Qt::CaseInsensitive) == 0 ? QString() : column.unit;
    } else if (holdsCodes(column, cells)) {
        column.form = CellForm::Text;
        column.kind = CellKind::Word;
        if (!std::ranges::all_of(cells, isWord))
            table.notice(table.firstLine,
                         fill("\"%1\" holds hexadecimal codes, which are all read as text", table.title(index)));
    } else if (column.kind == CellKind::Word && std::ranges::all_of(cells, isPair)) {
        column.form = CellForm::Pair;
    } else if (const std::string_view suffix = usualSuffix(cells); !suffix.empty()) {
        const QString unit = usualSpelling(toText(suffix));
        // Brackets that hold no unit, as in "Temp (inside)", do not contradict the cells.
        if (!isUnit(column.unit) || column.unit == unit || column.unit == "°" + unit) {
            column.unit = isUnit(column.unit) ? column.unit : unit;
            column.suffix = suffix;
        }
        column.kind = CellKind::Number;
    }
}

/// Of the bytes D0 to D7, some may show no letter in the first rows.
void spreadToOtherBytes(Table &table, const DataRows &rows)
{
    std::set<QStringList> families;
    for (const Column &column : table.columns) {
        if (column.form == CellForm::Text && !column.name.isEmpty())
            families.insert(wordsOf(column.name));
    }
    const auto isByte = [](std::string_view cell) { return cell.size() == 2 && isHexadecimal(cell); };
    for (int index = 0; index < table.width() && !families.empty(); ++index) {
        Column &column = table.columns[index];
        if (families.contains(wordsOf(column.name)) && std::ranges::all_of(filledCells(rows, index), isByte)) {
            column.form = CellForm::Text;
            column.kind = CellKind::Word;
        }
    }
}

} // namespace

void settleCellForms(Table &table)
{
    const DataRows rows = dataRowsOf(table);
    for (int column = 0; column < table.width(); ++column)
        settleCellForm(table, rows, column);
    spreadToOtherBytes(table, rows);
}

std::optional<std::array<Quantity, 2>> pairIn(std::string_view cell)
{
    if (cell.starts_with('(') && cell.ends_with(')'))
        cell = cell.substr(1, cell.size() - 2);
    if (std::ranges::count(cell, ',') != 1)
        return std::nullopt;
    const std::size_t comma = cell.find(',');
    const std::size_t second = std::min(cell.find_first_not_of(' ', comma + 1), cell.size());
    std::array<Quantity, 2> parts{{{cell.substr(0, comma)}, {cell.substr(second)}}};
    for (Quantity &part : parts) {
        part = quantityIn(part.number).value_or(part);
        if (!numberIn(part.number, '.'))
            return std::nullopt;
    }
    return parts;
}

} // namespace pinwatch::delimited
