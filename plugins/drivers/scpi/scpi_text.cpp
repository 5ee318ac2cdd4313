#include "scpi/scpi_text.h"

#include "core/error.h"
#include "core/units.h"
#include "link/chatter.h"
#include "link/stream.h"
#include "reading.h"
#include "scpi/scpi_header.h"
#include "settings/binary_number.h"
#include "settings/command_text.h"

#include <QRegularExpression>

namespace pinwatch::devices {
namespace {

/// Text that comes as a block, as the waveforms of many oscilloscopes do. Nothing if it does not begin like one.
std::optional<QByteArray> contentOfBlock(const QByteArray &answer, bool mustBeWhole)
{
    static const QRegularExpression start(R"(\A#([1-9])(\d{1,9}))");
    const QRegularExpressionMatch match = start.match(QString::fromLatin1(answer.left(11)));
    const int digits = match.captured(1).toInt();
    if (!match.hasMatch() || match.capturedLength(2) < digits)
        return std::nullopt;
    const qsizetype announced = answer.sliced(2, digits).toLongLong();
    const QByteArray content = answer.sliced(2 + digits);
    // The count may include a line end, which is gone by now.
    if (content.size() <= announced && announced <= content.size() + 2)
        return content;
    if (mustBeWhole)
        throw Error("a block announces %1 bytes but has %2", announced, content.size());
    return std::nullopt;
}

/// The data of one answer or of several, without headers, block, quotes and a separator at the end.
QByteArray dataIn(const QByteArray &answer, const QString &query)
{
    QByteArray data = answer;
    // A header ends in one of these, so most answers are spared the search.
    if (answer.contains(' ') || answer.contains('=')) {
        const QStringList headers = headersIn(query);
        QByteArrayList parts = answer.split(';');
        for (QByteArray &part : parts)
            part = withoutHeader(part, headers);
        data = parts.join(';');
    }
    if (data.startsWith('#'))
        data = withoutPadding(data.startsWith("#0") ? data.sliced(2) : contentOfBlock(data, true).value_or(data));
    if (data.size() >= 2 && data.startsWith('"') && data.indexOf('"', 1) == data.size() - 1)
        data = data.sliced(1, data.size() - 2);
    if (data.size() >= 2 && (data.endsWith(',') || data.endsWith(';')))
        data.chop(1);
    return data;
}

Value numberIn(const QByteArray &field)
{
    static const QHash<QString, int> radixes{{"#H", 16}, {"#Q", 8}, {"#B", 2}};
    static const QHash<QString, double> words{
        {"INF", HUGE_VAL}, {"+INF", HUGE_VAL}, {"-INF", -HUGE_VAL}, {"NINF", -HUGE_VAL}, {"NAN", std::nan("")}};
    if (const std::optional<Value> number = readingIn(field))
        return *number;
    const QString text = QString::fromLatin1(withoutPadding(field)).toUpper();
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
    const QByteArray list = QByteArray(answer).replace(';', ',').replace(",\n", ",").replace('\n', ',');
    for (const QByteArray &field : list.split(','))
        numbers.push_back(numberIn(field));
    return numbers;
}

Value booleanIn(const QByteArray &answer)
{
    const QByteArray word = answer.toUpper();
    const double number = readingIn(answer).value_or(Value(-1)).toDouble();
    if (number == 1 || word == "ON" || word == "TRUE")
        return true;
    if (number == 0 || word == "OFF" || word == "FALSE")
        return false;
    throw Error("%1 is not 0, 1, ON or OFF", quoted(answer));
}

Value textIn(const QByteArray &answer)
{
    if (const std::optional<QByteArray> content = contentOfBlock(answer, false))
        return QString::fromUtf8(*content);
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

Value scpiValue(const QByteArray &answer, const QString &query, const QString &form)
{
    if (form == "text")
        return textIn(answer);
    const auto read = form == "number" ? numberIn : form == "numbers" ? numbersIn : booleanIn;
    return read(dataIn(answer, query));
}

Array scpiElements(const QByteArray &block, const QString &element, QSysInfo::Endian order)
{
    const BinaryNumber type(element);
    if (block.size() % type.size() != 0)
        throw Error("%1 bytes are no whole number of %2 elements", block.size(), element);
    Array elements;
    elements.reserve(block.size() / type.size());
    for (qsizetype at = 0; at < block.size(); at += type.size())
        elements.push_back(withOverloadCodes(type.decode(QByteArrayView(block).sliced(at, type.size()), order)));
    return elements;
}

} // namespace pinwatch::devices
