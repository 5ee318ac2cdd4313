#include "suite/yaml/node.h"

#include "core/value_text.h"

#include <QRegularExpression>
#include <QTextStream>

namespace pinwatch::yaml {

const Node::Entry *Node::entry(const QString &key) const
{
    if (entryOfKey.isEmpty()) {
        const auto found = std::ranges::find_if(entries, [&](const Entry &each) { return each.key->text == key; });
        return found == entries.end() ? nullptr : &*found;
    }
    const auto found = entryOfKey.constFind(key);
    return found == entryOfKey.cend() ? nullptr : &entries[*found];
}

void Node::extendTo(std::span<const Entry> all)
{
    // Most maps are small, and even an index of one key takes over a kilobyte.
    constexpr std::size_t mostWithoutIndex = 16;
    entries = all;
    if (entries.size() <= mostWithoutIndex)
        return;
    for (std::size_t i = entryOfKey.size(); i < entries.size(); ++i)
        entryOfKey.insert(entries[i].key->text, i);
}

Value Node::toValue() const
{
    if (kind == Kind::Scalar)
        return isPlain ? plainScalar(text) : Value(text);
    if (kind == Kind::List) {
        Array values;
        values.reserve(items.size());
        for (NodePointer item : items)
            values.push_back(item->toValue());
        return values;
    }
    Dictionary values;
    for (const Entry &each : entries)
        values.append(each.key->text, each.value->toValue());
    return values;
}

Value plainScalar(const QString &text)
{
    static const QHash<QString, Value> words = [] {
        QHash<QString, Value> all;
        const auto define = [&](const Value &value, const QStringList &spellings) {
            for (const QString &spelling : spellings)
                all.insert(spelling, value);
        };
        define({}, {"", "~", "null", "Null", "NULL"});
        define(true, {"true", "True", "TRUE"});
        define(false, {"false", "False", "FALSE"});
        define(NAN, {".nan", ".NaN", ".NAN"});
        define(HUGE_VAL, {".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF"});
        define(-HUGE_VAL, {"-.inf", "-.Inf", "-.INF"});
        return all;
    }();
    if (const auto word = words.constFind(text); word != words.cend())
        return *word;
    const std::optional<Value> number = parseNumber(text);
    return number ? *number : Value(text);
}

QStringList linesOf(const QByteArray &bytes)
{
    static const QRegularExpression lineBreak(R"(\r\n|[\n\r\x{85}\x{2028}\x{2029}])");
    return QTextStream(bytes).readAll().split(lineBreak);
}

} // namespace pinwatch::yaml
