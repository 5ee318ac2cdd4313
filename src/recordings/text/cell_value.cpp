#include "recordings/text/cell_value.h"

#include "core/units.h"
#include "core/value_text.h"
#include "recordings/text/headings.h"
#include "recordings/text/plain_number.h"

#include <QVarLengthArray>

#include <charconv>

namespace pinwatch::delimited {
namespace {

using Spelling = QVarLengthArray<char, 128>;

bool isAnyOf(std::string_view cell, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(words, [&](std::string_view word) {
        return word.size() == cell.size() && qstrnicmp(word.data(), cell.data(), word.size()) == 0;
    });
}

bool takePrefix(std::string_view &text, std::initializer_list<std::string_view> prefixes)
{
    for (const std::string_view prefix : prefixes) {
        if (text.starts_with(prefix)) {
            text.remove_prefix(prefix.size());
            return true;
        }
    }
    return false;
}

std::size_t leadingDigits(std::string_view text)
{
    return std::ranges::find_if_not(text, isDigit) - text.begin();
}

/// Moves the whole part of 1,234,567.8 from `text` to `plain`, without the marks between its groups.
void takeWholePart(std::string_view &text, char mark, Spelling &plain)
{
    const std::size_t first = leadingDigits(text);
    const bool mayGroup = first >= 1 && first <= 3 && text[0] != '0';
    plain.append(text.data(), qsizetype(first));
    text.remove_prefix(first);
    while (mayGroup) {
        std::string_view rest = text;
        if (!takePrefix(rest, {mark == ',' ? "." : ",", " ", "'", "\u2019", "\u00A0", "\u202F"}) ||
            leadingDigits(rest) != 3)
            break;
        plain.append(rest.data(), 3);
        text = rest.substr(3);
    }
}

std::optional<Value> namedNumber(std::string_view word, bool negative)
{
    if (isAnyOf(word, {"nan", "nan(ind)", "1.#qnan", "1.#ind"}))
        return Value(std::numeric_limits<double>::quiet_NaN());
    if (isAnyOf(word, {"inf", "infinity", "1.#inf", "\u221E"}))
        return Value(negative ? -HUGE_VAL : HUGE_VAL);
    return std::nullopt;
}

} // namespace

double nearestFloat(std::string_view digits)
{
    Spelling plain(digits.begin(), digits.end());
    std::ranges::replace(plain, ',', '.');
    double number = 0;
    if (std::from_chars(plain.begin(), plain.end(), number).ec == std::errc())
        return withOverloadCodes(number).toDouble();
    return parseNumber(toText({plain.begin(), plain.end()})).value_or(Value()).toDouble();
}

std::optional<Value> numberIn(std::string_view cell, char mark)
{
    if (cell.empty())
        return std::nullopt;
    const char *at = cell.data();
    if (Value number = scanPlainNumber(at, mark); at == cell.data() + cell.size())
        return number;

    while (takePrefix(cell, {"\u00A0"})) {
    }
    while (cell.ends_with("\u00A0"))
        cell.remove_suffix(2);
    const bool negative = takePrefix(cell, {"-", "\u2212"});
    if (negative || takePrefix(cell, {"+"})) {
        // Loggers that align their numbers put blanks after the sign.
        while (takePrefix(cell, {" "})) {
        }
    }
    if (auto named = namedNumber(cell, negative))
        return named;
    if (cell.empty() || !(isDigit(cell[0]) || cell[0] == mark))
        return std::nullopt;

    Spelling plain{negative ? '-' : '+'};
    if (takePrefix(cell, {"0x", "0X"})) {
        std::int64_t whole = 0;
        const auto [end, problem] = std::from_chars(cell.data(), cell.data() + cell.size(), whole, 16);
        if (problem == std::errc() && end == cell.data() + cell.size() && cell[0] != '-')
            return Value(negative ? -whole : whole);
        return parseNumber((negative ? "-0x" : "0x") + toText(cell));
    }
    takeWholePart(cell, mark, plain);
    plain.append(cell.data(), qsizetype(cell.size()));
    plain.append('\n');
    at = plain.data();
    if (const Value number = scanPlainNumber(at, mark); !number.isNil())
        return at == &plain.back() ? std::optional(number) : std::nullopt;
    // Whole numbers beyond 64 bits stay exact, unless a spreadsheet has written out an overload code.
    const auto whole = cell.empty() ? parseNumber(toText({plain.begin(), plain.end() - 1})) : std::nullopt;
    return whole ? std::optional(withOverloadCodes(*whole)) : std::nullopt;
}

std::optional<std::string_view> plainFractionOf(std::string_view cell)
{
    constexpr std::size_t longest = 18;
    cell.remove_prefix(std::size_t(cell.starts_with('-')));
    const std::size_t whole = leadingDigits(cell);
    if (whole == 0 || cell.size() > longest)
        return std::nullopt;
    const std::string_view rest = cell.substr(whole);
    const bool isPlain =
        rest.empty() || ((rest[0] == '.' || rest[0] == ',') && 1 + leadingDigits(rest.substr(1)) == rest.size());
    return isPlain ? std::optional(rest) : std::nullopt;
}

std::optional<Quantity> quantityIn(std::string_view cell)
{
    constexpr std::size_t longestUnit = 16;
    const auto isNumeric = [](char each) {
        return isDigit(each) || each == '.' || each == ',' || each == '+' || each == '-';
    };
    const auto endOfNumeric = [&](std::size_t from) {
        return std::size_t(std::find_if_not(cell.begin() + from, cell.end(), isNumeric) - cell.begin());
    };
    std::size_t end = endOfNumeric(0);
    if (end != 0 && end + 1 < cell.size() && (cell[end] | 0x20) == 'e' && isNumeric(cell[end + 1]))
        end = endOfNumeric(end + 1);
    if (end == 0 || end == cell.size() || cell.size() - end > longestUnit)
        return std::nullopt;
    Quantity quantity{cell.substr(0, end), cell.substr(end)};
    while (takePrefix(quantity.unit, {" ", "\u00A0", "\u202F"})) {
    }
    const bool isNumber = numberIn(quantity.number, '.') || numberIn(quantity.number, ',');
    return isNumber && isUnit(toText(quantity.unit)) ? std::optional(quantity) : std::nullopt;
}

bool isHexadecimal(std::string_view cell)
{
    return !cell.empty() && cell.find_first_not_of("0123456789ABCDEFabcdef") == std::string::npos;
}

bool isDash(std::string_view cell)
{
    return cell == "-" || cell == "\u2013" || cell == "\u2014";
}

bool isNoSample(std::string_view cell)
{
    return cell.empty() || cell == "NA" || isAnyOf(cell, {"n/a", "#n/a", "\u00A0"});
}

std::optional<bool> booleanIn(std::string_view cell)
{
    if (isAnyOf(cell, {"true"}))
        return true;
    return isAnyOf(cell, {"false"}) ? std::optional(false) : std::nullopt;
}

bool isTotalLabel(std::string_view cell)
{
    cell.remove_suffix(cell.ends_with(':'));
    return isAnyOf(cell, {"total", "totals", "grand total", "sum", "summe", "average", "mean"});
}

} // namespace pinwatch::delimited
