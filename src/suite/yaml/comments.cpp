#include "suite/yaml/comments.h"

#include "suite/yaml/node.h"

#include <QScopeGuard>

#include <yaml.h>

#include <map>

namespace pinwatch::yaml {
namespace {

struct Comment {
    int line = 0;
    QString text;
    bool hasOwnLine = false;
};

/// For each line, the column after the last token that touches it, or 0.
std::vector<int> tokenEnds(const QByteArray &bytes)
{
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    const auto release = qScopeGuard([&] { yaml_parser_delete(&parser); });
    yaml_parser_set_input_string(&parser, reinterpret_cast<const uchar *>(bytes.constData()), bytes.size());
    std::vector<int> ends;
    for (yaml_token_t token; yaml_parser_scan(&parser, &token) && token.type != YAML_STREAM_END_TOKEN;) {
        const int first = int(token.start_mark.line) + 1;
        const int last = int(token.end_mark.line) + 1;
        ends.resize(std::max(ends.size(), std::size_t(last) + 1));
        const bool isBlock = token.type == YAML_SCALAR_TOKEN && (token.data.scalar.style == YAML_LITERAL_SCALAR_STYLE ||
                                                                 token.data.scalar.style == YAML_FOLDED_SCALAR_STYLE);
        // The line of a block scalar's | may still hold a comment.
        for (int line = isBlock ? first + 1 : first; line < last; ++line)
            ends[line] = INT_MAX;
        if (token.end_mark.index > token.start_mark.index && token.end_mark.column > 0)
            ends[last] = int(token.end_mark.column);
        yaml_token_delete(&token);
    }
    return ends;
}

QList<Comment> commentsOf(const QByteArray &bytes)
{
    const QStringList lines = linesOf(bytes);
    std::vector<int> ends = tokenEnds(bytes);
    ends.resize(lines.size() + 1);
    QList<Comment> comments;
    for (int number = 1; number <= lines.size(); ++number) {
        const QString &line = lines[number - 1];
        const QList<uint> points = line.contains('#') ? line.toUcs4() : QList<uint>();
        if (const qsizetype hash = points.indexOf('#', ends[number]); hash >= 0) {
            const QString text = QString::fromStdU32String({points.begin() + hash, points.end()});
            comments.append({number, text.trimmed(), ends[number] == 0});
        }
    }
    return comments;
}

/// A list item goes by its name if it has one, so that its comments follow when it moves.
QString itemKey(const Node &item, std::size_t index)
{
    for (const char *key : {"case", "group", "name", "id"}) {
        if (const Node::Entry *entry = item.entry(key))
            return entry->value->text;
    }
    return QString::number(index);
}

/// A key with its value, or a list item.
struct Place {
    NodePointer at = nullptr;
    NodePointer content = nullptr;
};

/// Finds the keys or items of a node, which may be null. Items with one name come in their order.
class Places {
public:
    explicit Places(NodePointer node) : m_node(node)
    {
        for (std::size_t i = node ? node->items.size() : 0; i-- > 0;)
            m_items.insert(itemKey(*node->items[i], i), node->items[i]);
    }

    Place take(const QString &key)
    {
        if (const Node::Entry *entry = m_node ? m_node->entry(key) : nullptr)
            return {entry->key, entry->value};
        const NodePointer item = m_items.take(key);
        return {item, item};
    }

private:
    NodePointer m_node;
    QMultiHash<QString, NodePointer> m_items;
};

bool isSame(NodePointer one, NodePointer other)
{
    const auto isSameEntry = [](const Node::Entry &left, const Node::Entry &right) {
        return isSame(left.key, right.key) && isSame(left.value, right.value);
    };
    return one->kind == other->kind && one->text == other->text && one->isPlain == other->isPlain &&
           std::ranges::equal(one->items, other->items, isSame) &&
           std::ranges::equal(one->entries, other->entries, isSameEntry);
}

/// Finds the line of the new text that a comment of the old one belongs to.
class LineMap {
public:
    LineMap(const Node &before, const Node &after) { pair(before, &after); }

    bool isEmpty() const { return m_newLineOf.empty(); }

    /// 0 if its key is gone, INT_MAX if it follows everything.
    int lineFor(const Comment &comment) const
    {
        auto place = m_newLineOf.lower_bound(comment.line);
        const bool isAtPlace = place != m_newLineOf.end() && place->first == comment.line;
        if (!comment.hasOwnLine && !isAtPlace && place != m_newLineOf.begin())
            --place;
        return place == m_newLineOf.end() ? INT_MAX : place->second;
    }

private:
    /// Outer places go first, and so a line belongs to the outermost one in it.
    void pair(const Node &before, NodePointer after)
    {
        Places places(after);
        const auto visit = [&](const QString &key, const Node &at, const Node &content) {
            const Place place = places.take(key);
            m_newLineOf.try_emplace(m_newLineOf.end(), at.start.line, place.at ? place.at->start.line : 0);
            // What an alias repeats stands at its anchor.
            if (content.start.line >= at.start.line && content.end.line > at.start.line)
                pair(content, place.content);
        };
        for (const auto &[key, value] : before.entries) {
            // So does what a merge key brings in.
            if (key->start.line >= before.start.line)
                visit(key->text, *key, *value);
        }
        for (std::size_t i = 0; i < before.items.size(); ++i)
            visit(itemKey(*before.items[i], i), *before.items[i], *before.items[i]);
    }

    std::map<int, int> m_newLineOf;
};

QByteArray withComments(const QStringList &lines, const std::map<int, QList<Comment>> &comments)
{
    const auto commentsAt = [&](int line) {
        const auto found = comments.find(line);
        return found == comments.end() ? QList<Comment>() : found->second;
    };
    QString text;
    for (int number = 1; number < lines.size(); ++number) {
        const QString &line = lines[number - 1];
        const QString indent =
            line.left(std::ranges::find_if(line, [](QChar each) { return each != ' '; }) - line.begin());
        QString after;
        for (const Comment &comment : commentsAt(number)) {
            // "#word" after unquoted text would be taken for text that YAML cut short.
            if (comment.hasOwnLine || !after.isEmpty() || !comment.text.startsWith("# "))
                text += indent + comment.text + '\n';
            else
                after = "  " + comment.text;
        }
        text += line + after + '\n';
    }
    for (const Comment &comment : commentsAt(INT_MAX))
        text += comment.text + '\n';
    return text.toUtf8();
}

} // namespace

Commented carryComments(const QByteArray &previous, const QByteArray &fresh)
{
    if (!previous.contains('#'))
        return {fresh};
    Root before = parse(previous).root;
    const Root after = parse(fresh).root;
    if (!before || !after)
        return {fresh, true};
    const LineMap lines(*before, *after);
    before.reset();
    if (lines.isEmpty())
        return {fresh, true};

    std::map<int, QList<Comment>> comments;
    for (const Comment &comment : commentsOf(previous))
        comments[lines.lineFor(comment)].append(comment);
    const QByteArray text = withComments(linesOf(fresh), comments);
    // A comment must never change what the file says.
    const Root check = parse(text).root;
    if (!check || !isSame(check.get(), after.get()))
        return {fresh, true};
    return {text, comments.contains(0)};
}

} // namespace pinwatch::yaml
