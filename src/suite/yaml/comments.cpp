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

/// For each line that tokens touch, the column after the last of them.
std::map<int, int> tokenEnds(const QByteArray &bytes)
{
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    const auto release = qScopeGuard([&] { yaml_parser_delete(&parser); });
    yaml_parser_set_input_string(&parser, reinterpret_cast<const uchar *>(bytes.constData()), bytes.size());
    std::map<int, int> ends;
    for (yaml_token_t token; yaml_parser_scan(&parser, &token) && token.type != YAML_STREAM_END_TOKEN;) {
        const int first = int(token.start_mark.line) + 1;
        const int last = int(token.end_mark.line) + 1;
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
    const std::map<int, int> ends = tokenEnds(bytes);
    QList<Comment> comments;
    int number = 0;
    for (const QString &line : linesOf(bytes)) {
        const auto end = ends.find(++number);
        const QList<uint> points = line.toUcs4();
        const qsizetype hash = points.indexOf('#', end == ends.end() ? 0 : end->second);
        if (hash >= 0) {
            const QString text = QString::fromStdU32String({points.begin() + hash, points.end()});
            comments.append({number, text.trimmed(), end == ends.end()});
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

using Places = QList<std::pair<QString, int>>;

/// The path of each key and item with its line, outer ones first.
void collectPlaces(const Node &node, const QString &path, Places &places)
{
    const auto visit = [&](const QString &key, const Node &at, const Node &content) {
        const QString here = path + '\n' + key;
        places.append({here, at.start.line});
        // What an alias repeats stands at its anchor.
        if (content.start.line >= at.start.line)
            collectPlaces(content, here, places);
    };
    for (const auto &[key, value] : node.entries) {
        // So does what a merge key brings in.
        if (key->start.line >= node.start.line)
            visit(key->text, *key, *value);
    }
    for (std::size_t i = 0; i < node.items.size(); ++i)
        visit(itemKey(*node.items[i], i), *node.items[i], *node.items[i]);
}

/// Empty for a text that is no YAML.
Places placesIn(const Root &root)
{
    Places places;
    if (root)
        collectPlaces(*root, {}, places);
    return places;
}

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
    LineMap(const Places &before, const Places &after)
    {
        for (const auto &[path, line] : before)
            m_pathOfOldLine.try_emplace(m_pathOfOldLine.end(), line, path);
        m_newLineOfPath.reserve(after.size());
        // Backwards, so that the first of two places with one path wins.
        for (auto place = after.crbegin(); place != after.crend(); ++place)
            m_newLineOfPath.insert(place->first, place->second);
    }

    /// 0 if its key is gone, INT_MAX if it follows everything.
    int lineFor(const Comment &comment) const
    {
        auto place = m_pathOfOldLine.lower_bound(comment.line);
        const bool isAtPlace = place != m_pathOfOldLine.end() && place->first == comment.line;
        if (!comment.hasOwnLine && !isAtPlace && place != m_pathOfOldLine.begin())
            --place;
        if (place == m_pathOfOldLine.end())
            return INT_MAX;
        return m_newLineOfPath.value(place->second);
    }

private:
    std::map<int, QString> m_pathOfOldLine;
    QHash<QString, int> m_newLineOfPath;
};

QByteArray withComments(const QStringList &lines, std::map<int, QList<Comment>> comments)
{
    QString text;
    for (int number = 1; number < lines.size(); ++number) {
        const QString &line = lines[number - 1];
        const QString indent =
            line.left(std::ranges::find_if(line, [](QChar each) { return each != ' '; }) - line.begin());
        QString after;
        for (const Comment &comment : comments[number]) {
            // "#word" after unquoted text would be taken for text that YAML cut short.
            if (comment.hasOwnLine || !after.isEmpty() || !comment.text.startsWith("# "))
                text += indent + comment.text + '\n';
            else
                after = "  " + comment.text;
        }
        text += line + after + '\n';
    }
    for (const Comment &comment : comments[INT_MAX])
        text += comment.text + '\n';
    return text.toUtf8();
}

} // namespace

Commented carryComments(const QByteArray &previous, const QByteArray &fresh)
{
    if (!previous.contains('#'))
        return {fresh};
    const Places before = placesIn(parse(previous).root);
    const Root after = parse(fresh).root;
    if (before.isEmpty() || !after)
        return {fresh, true};

    const LineMap lines(before, placesIn(after));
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
