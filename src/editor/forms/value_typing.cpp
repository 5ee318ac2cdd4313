#include "editor/forms/value_typing.h"

#include "core/error.h"
#include "core/scope.h"
#include "core/text.h"
#include "core/tr.h"
#include "suite/value_yaml.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

Value yamlOr(const QString &text, const Value &otherwise)
{
    try {
        return parseYamlValue(text);
    } catch (const Error &) {
        return otherwise;
    }
}

bool takesTextAsItIs(Type type)
{
    return type == Type::Text || type == Type::Pattern || type == Type::Code || type == Type::Path;
}

/// One of a list of texts. It is taken as it is, unless it is a variable, or quoted for the sake of an escape.
Value itemOfLine(const QString &line)
{
    const bool mayBeYaml = line.startsWith('{') || line == "\"\"" || (line.startsWith('"') && line.contains("\\n"));
    const Value parsed = mayBeYaml ? yamlOr(line, line) : Value(line);
    return parsed.isText() || !referencedVariable(parsed).isEmpty() ? parsed : Value(line);
}

QString lineOfItem(const Value &item)
{
    const bool isPlain = !item.text().isEmpty() && !item.text().contains('\n');
    return isPlain ? item.text() : yamlValueText(item);
}

} // namespace

QString fieldText(Type type, const Value &value)
{
    if (value.isText() && type != Type::Any && type != Type::Ordered)
        return value.text();
    QStringList lines;
    if (type == Type::Texts && value.isArray()) {
        for (const Value &item : value.array())
            lines.append(lineOfItem(item));
        return lines.join('\n');
    }
    if (type == Type::Dictionary && value.isDictionary()) {
        for (const auto &[name, item] : value.dictionary())
            lines.append(yamlValueText(name) + ": " + yamlValueText(item));
        return lines.join('\n');
    }
    QString text = yamlValueText(value);
    const bool isList = type == Type::List || type == Type::Numbers || type == Type::Names;
    // The brackets are needed only to tell an empty list from none, and a list of lists from a list.
    if (isList && !value.array().empty() && !value.array().front().isArray())
        return text.sliced(1, text.size() - 2);
    return text;
}

std::optional<Value> fieldValue(Type type, const QString &text)
{
    if (takesTextAsItIs(type))
        return text.isEmpty() ? std::optional<Value>() : text;
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty())
        return {};
    Array items;
    switch (type) {
    case Type::Texts:
        for (const QString &line : text.split('\n', Qt::SkipEmptyParts))
            items.push_back(itemOfLine(line));
        return items;
    case Type::Names: return Value::fromTexts(trimmed.split(QRegularExpression(R"([][\s,"']+)"), Qt::SkipEmptyParts));
    case Type::List:
    case Type::Numbers: {
        const Value bracketed = trimmed.startsWith('[') ? yamlOr(trimmed, {}) : Value();
        return bracketed.isArray() ? bracketed : yamlOr('[' + trimmed + ']', trimmed);
    }
    default: {
        const Value parsed = yamlOr(trimmed, trimmed);
        // "Error: 5" and "- 5" are YAML for a mapping and a list, but nobody who types them means that.
        const bool isBlockForm = (parsed.isDictionary() && !trimmed.startsWith('{') && type != Type::Dictionary) ||
                                 (parsed.isArray() && !trimmed.startsWith('['));
        // Nor is the rest of "Error #54" a comment.
        const bool isCutShort = trimmed.contains('#') && !parsed.isArray() && !parsed.isDictionary() &&
                                !trimmed.startsWith('"') && !trimmed.startsWith('\'');
        return isBlockForm || isCutShort ? Value(trimmed) : parsed;
    }
    }
}

QString decimalCommaHint(Type type, const Value &value)
{
    static const QRegularExpression withComma(R"(^[-+]?\d+,\d+(\s*[\pL°%]\S*)?$)");
    if (!QList{Type::Number, Type::Numbers, Type::Ordered, Type::Any}.contains(type))
        return {};
    for (const Value &item : type == Type::Numbers ? value.array() : Array{value}) {
        if (item.isText() && item.text().contains(withComma))
            return fill(Tr::tr("With a comma this is a text. The number is written %1"),
                        QString(item.text()).replace(',', '.'));
    }
    return {};
}

} // namespace pinwatch
