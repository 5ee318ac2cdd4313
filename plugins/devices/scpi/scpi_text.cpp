#include "scpi/scpi_text.h"

#include "binary_number.h"
#include "command_text.h"
#include "core/error.h"
#include "core/value_text.h"
#include "link/stream.h"

#include <QRegularExpression>

namespace pinwatch::devices {
namespace {

constexpr double scpiInfinity = 9.9e37;
constexpr double scpiNan = 9.91e37;

/// The quote that opened the string in which the text ends; null if it ends outside one.
QChar openQuote(QStringView text)
{
    QChar open;
    for (const QChar each : text) {
        if (each == open)
            open = {};
        else if (open.isNull() && (each == '"' || each == '\''))
            open = each;
    }
    return open;
}

/// An overload must not pass for a large reading. Many instruments hold these numbers as float32 and print digits that
/// are not there, as in 9.90000030E+37, so they are compared at that precision.
Value withSpecialNumbers(const Value &number)
{
    const double size = std::abs(number.toDouble());
    const auto isNear = [&](double special) { return std::abs(size / special - 1) < 1e-6; };
    if (isNear(scpiInfinity))
        return std::copysign(HUGE_VAL, number.toDouble());
    return isNear(scpiNan) ? Value(std::nan("")) : number;
}

Value numberIn(const QByteArray &field)
{
    static const QHash<QString, int> radixes{{"#H", 16}, {"#Q", 8}, {"#B", 2}};
    static const QHash<QString, double> words{
        {"INF", HUGE_VAL}, {"+INF", HUGE_VAL}, {"-INF", -HUGE_VAL}, {"NINF", -HUGE_VAL}, {"NAN", std::nan("")}};
    const QString text = QString::fromLatin1(field.trimmed()).toUpper();
    if (const std::optional<Value> number = parseNumber(text))
        return withSpecialNumbers(*number);
    if (words.contains(text))
        return words[text];
    bool isWhole = false;
    const qint64 whole = radixes.contains(text.left(2)) ? text.mid(2).toLongLong(&isWhole, radixes[text.left(2)]) : 0;
    if (!isWhole)
        throw Error("%1 is not a number", quoted(field));
    return whole;
}

Value numbersIn(const QByteArray &answer)
{
    Array numbers;
    if (answer.isEmpty())
        return numbers;
    for (const QByteArray &field : QByteArray(answer).replace(';', ',').split(','))
        numbers.push_back(numberIn(field));
    return numbers;
}

Value booleanIn(const QByteArray &answer)
{
    const QByteArray word = answer.toUpper();
    if (word == "1" || word == "+1" || word == "ON")
        return true;
    if (word == "0" || word == "+0" || word == "OFF")
        return false;
    throw Error("%1 is not 0, 1, ON or OFF", quoted(answer));
}

Value textIn(const QByteArray &answer)
{
    QString text = QString::fromUtf8(answer);
    if (text.size() < 2 || !text.startsWith('"') || !text.endsWith('"'))
        return text;
    QString inner = text.sliced(1, text.size() - 2);
    const bool isOneString = !QString(inner).remove("\"\"").contains('"');
    return isOneString ? inner.replace("\"\"", "\"") : text;
}

} // namespace

QString scpiSpelling(const Value &value, QStringView before)
{
    if (value.isBoolean())
        return value.isTrue() ? "1" : "0";
    if (value.isArray()) {
        QStringList items;
        for (const Value &item : value.array())
            items.append(scpiSpelling(item, before));
        return items.join(',');
    }
    QString text = plainSpelling(value);
    // Even in a string, since simple instruments split a line at every semicolon.
    if (text.contains(';'))
        throw Error("a semicolon would start another command");
    if (const QChar quote = openQuote(before); !quote.isNull())
        return text.replace(quote, QString(2, quote));
    static const QRegularExpression oneArgument(R"(\A([\w.:+/ -]+|\(@[\d,:! ]+\)|#[HQB][0-9A-F]+)\z)");
    if (!oneArgument.match(text).hasMatch())
        throw Error("it is not one word, number or channel list; for a string, put its place in quotes");
    return text;
}

bool isQuery(QStringView command)
{
    for (qsizetype at = command.indexOf('?'); at >= 0; at = command.indexOf('?', at + 1)) {
        if (openQuote(command.first(at)).isNull())
            return true;
    }
    return false;
}

Value scpiValue(const QByteArray &answer, const QString &form)
{
    const auto read = form == "number" ? numberIn : form == "numbers" ? numbersIn : form == "text" ? textIn : booleanIn;
    return read(answer.trimmed());
}

Array scpiElements(const QByteArray &block, const QString &element, QSysInfo::Endian order)
{
    const BinaryNumber type(element);
    if (block.size() % type.size() != 0)
        throw Error("%1 bytes are no whole number of %2 elements", block.size(), element);
    Array elements;
    elements.reserve(block.size() / type.size());
    for (qsizetype at = 0; at < block.size(); at += type.size())
        elements.push_back(withSpecialNumbers(type.decode(QByteArrayView(block).sliced(at, type.size()), order)));
    return elements;
}

} // namespace pinwatch::devices
