#include "core/value_text.h"

#include "core/rational.h"
#include "core/text.h"

#include <charconv>
#include <limits>

namespace pinwatch {
namespace {

QString floatText(double number)
{
    const QString text = numberText(number);
    return std::isfinite(number) && !text.contains('.') && !text.contains('e') ? text + ".0" : text;
}

QString quotedText(QString text)
{
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r").replace('\t', "\\t");
    return '"' + text + '"';
}

QString atomText(const Value &value)
{
    switch (value.kind()) {
    case Value::Kind::Nil: return "nil";
    case Value::Kind::Boolean: return value.isTrue() ? "true" : "false";
    case Value::Kind::Integer: return QString::number(value.integer());
    case Value::Kind::Float: return floatText(value.floating());
    case Value::Kind::Character: return '$' + QString::fromStdU32String({value.character()});
    case Value::Kind::Text: return quotedText(value.text());
    case Value::Kind::Rational: {
        const QString digits = QString::fromStdString(rationalOf(value).get_str());
        return digits.contains('/') ? '(' + digits + ')' : digits;
    }
    default: return "an object";
    }
}

/// Stops once `text` is longer than `enough`, so that a message about a huge array is quick.
void print(const Value &value, QString &text, qsizetype enough)
{
    if (!value.isArray() && !value.isDictionary()) {
        text += atomText(value);
        return;
    }
    text += value.isArray() ? '[' : '{';
    const char *separator = "";
    for (auto item = value.array().begin(); item != value.array().end() && text.size() <= enough; ++item) {
        text += std::exchange(separator, ", ");
        print(*item, text, enough);
    }
    for (auto entry = value.dictionary().begin(); entry != value.dictionary().end() && text.size() <= enough; ++entry) {
        text += std::exchange(separator, ", ") + entry->name + ": ";
        print(entry->value, text, enough);
    }
    text += value.isArray() ? ']' : '}';
}

std::optional<Value> parseWhole(const QByteArray &digits, int base, bool negative)
{
    const auto isDigit = [base](char each) {
        return base == 16 ? std::isxdigit(uchar(each)) != 0 : each >= '0' && each < '0' + base;
    };
    if (digits.isEmpty() || !std::ranges::all_of(digits, isDigit))
        return std::nullopt;
    const mpz_class size(digits.constData(), base);
    return exactValue(negative ? mpq_class(-size) : mpq_class(size));
}

} // namespace

QString printString(const Value &value)
{
    QString text;
    print(value, text, std::numeric_limits<qsizetype>::max());
    return text;
}

QString displayString(const Value &value)
{
    return value.isText() ? value.text() : printString(value);
}

QString briefText(const Value &value)
{
    constexpr qsizetype length = 80;
    QString text;
    print(value, text, length);
    return shortened(text, length);
}

std::optional<Value> parseNumber(QStringView text)
{
    const bool negative = text.startsWith('-');
    const QByteArray digits = (negative || text.startsWith('+') ? text.mid(1) : text).toUtf8();
    if (digits.startsWith("0x") || digits.startsWith("0o"))
        return parseWhole(digits.mid(2), digits[1] == 'x' ? 16 : 8, negative);
    if (auto whole = parseWhole(digits, 10, negative))
        return whole;
    // from_chars would also take "nan", "inf" and a second sign.
    if (digits.isEmpty() || !(digits[0] == '.' || (digits[0] >= '0' && digits[0] <= '9')))
        return std::nullopt;
    double number = 0;
    const auto [end, problem] = std::from_chars(digits.begin(), digits.end(), number);
    if (end != digits.end())
        return std::nullopt;
    if (problem == std::errc::result_out_of_range)
        number = digits.toLower().contains("e-") ? 0 : HUGE_VAL;
    return negative ? -number : number;
}

} // namespace pinwatch
