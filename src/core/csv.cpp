#include "core/csv.h"

#include "core/rational.h"
#include "core/text.h"
#include "core/value_text.h"

#include <array>
#include <charconv>

namespace pinwatch {
namespace {

template <class Number> void appendCsvNumber(QByteArray &line, Number number)
{
    std::array<char, 32> digits{};
    const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    line.append(digits.data(), end - digits.data());
}

void appendCsvText(QByteArray &line, QString text)
{
    const QStringView content = QStringView(text).trimmed();
    if (!content.isEmpty() && QStringView(u"=+-@").contains(content.front()))
        text.prepend('\'');
    // Where the decimal mark is a comma, a spreadsheet splits at semicolons, and a formula could follow one.
    const auto isSpecial = [](QChar each) { return QStringView(u",;\"\t\r\n").contains(each); };
    if (std::ranges::any_of(text, isSpecial) || text.trimmed().size() != text.size())
        text = '"' + text.replace('"', "\"\"") + '"';
    line.append(text.toUtf8());
}

} // namespace

void appendCsvCell(QByteArray &line, const Value &value)
{
    if (value.isInteger())
        appendCsvNumber(line, value.integer());
    else if (value.isRational() && rationalOf(value).get_den() == 1)
        line.append(printString(value).toUtf8());
    else if (value.isNumber() && std::isfinite(value.toDouble()))
        appendCsvNumber(line, value.toDouble());
    else if (value.isNumber())
        line.append(numberText(value.toDouble()).toUtf8());
    else if (!value.isNil())
        appendCsvText(line, displayString(value));
}

QByteArray csvLineOf(const Array &cells)
{
    QByteArray line;
    for (const Value &cell : cells) {
        if (&cell != cells.data())
            line += ',';
        appendCsvCell(line, cell);
    }
    return line + '\n';
}

} // namespace pinwatch
