#include "core/json.h"

#include "core/rational.h"
#include "core/value_text.h"

namespace pinwatch {
namespace {

void appendJsonText(const QString &text, QByteArray &json)
{
    json += '"';
    for (const char byte : text.toUtf8()) {
        if (byte == '"' || byte == '\\')
            json.append('\\').append(byte);
        else if (uchar(byte) < ' ')
            json += byte == '\n' ? QByteArray("\\n") : "\\u00" + QByteArray(1, byte).toHex();
        else
            json += byte;
    }
    json += '"';
}

void appendJsonAtom(const Value &value, QByteArray &json)
{
    if (value.isRational() && rationalOf(value).get_den() != 1)
        appendJsonAtom(value.toDouble(), json);
    else if (value.isNil())
        json += "null";
    else if (value.isBoolean() || (value.isNumber() && !value.isNonFinite()))
        json += printString(value).toLatin1();
    else
        appendJsonText(displayString(value), json);
}

/// `depth` is negative on one line.
void appendJson(const Value &value, JsonLayout layout, int depth, QByteArray &json)
{
    if (layout == JsonLayout::ForPython && value.isNonFinite()) {
        json += printString(value).toLatin1();
        return;
    }
    if (!value.isArray() && !value.isDictionary())
        return appendJsonAtom(value, json);
    const bool isFlat = value.dictionary().isEmpty() && std::ranges::none_of(value.array(), &Value::isDictionary);
    const int inner = depth < 0 || isFlat ? -1 : depth + 1;
    const QByteArray lineStart = inner < 0 ? QByteArray() : '\n' + QByteArray(2 * inner, ' ');
    const QByteArray separator = inner < 0 ? ", " : ',' + lineStart;
    const QByteArray *before = &lineStart;
    json += value.isArray() ? '[' : '{';
    for (const Value &item : value.array()) {
        json += *std::exchange(before, &separator);
        appendJson(item, layout, inner, json);
    }
    for (const auto &[name, item] : value.dictionary()) {
        json += *std::exchange(before, &separator);
        appendJsonText(name, json);
        json += ": ";
        appendJson(item, layout, inner, json);
    }
    json += lineStart.left(lineStart.size() - 2) + (value.isArray() ? ']' : '}');
}

} // namespace

QByteArray toJson(const Value &value, JsonLayout layout)
{
    QByteArray json;
    appendJson(value, layout, layout == JsonLayout::Indented ? 0 : -1, json);
    return layout == JsonLayout::Indented ? json + '\n' : json;
}

} // namespace pinwatch
