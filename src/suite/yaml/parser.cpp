#include "core/text.h"
#include "core/tr.h"
#include "suite/yaml/node.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <deque>
#include <memory_resource>
#include <yaml.h>

namespace pinwatch::yaml {
namespace {

Position positionOf(const yaml_mark_t &mark)
{
    return {int(mark.line) + 1, int(mark.column) + 1};
}

Diagnostic errorAt(Position position, const QString &message)
{
    return {.message = message, .line = position.line, .column = position.column};
}

QString textOf(const yaml_char_t *bytes)
{
    return QString::fromUtf8(reinterpret_cast<const char *>(bytes));
}

/// Advice on the line that libyaml choked on, whose own messages speak of YAML's grammar.
QString hintFor(const QStringList &lines, int number)
{
    // A web page's no-break space makes a key part of a text, which shows only in a later line.
    static const QRegularExpression noBreak(R"([ -]*+(?:[\w-]+:)?\x{a0}.*)");
    if (const qsizetype index = lines.indexOf(noBreak); index >= 0 && index < number)
        return fill(Tr::tr("; line %1 has a no-break space where an ordinary one belongs"), index + 1);

    constexpr qsizetype longestLineForHints = 1000;
    const QString line = lines.value(number - 1).left(longestLineForHints);
    if (line.startsWith("```"))
        return Tr::tr("; remove the lines with ```, which belong to Markdown");
    static const QRegularExpression tabbed(R"(^ *\t)");
    static const QRegularExpression backslash(R"("[^"]*\\)");
    static const QRegularExpression unquoted(
        R"(:\s+(?:[*&!|>%@`]|\[\s*:|[^\s'"{\[].*:(?:\s|$)|'[^']*'\s*[^\s,}\]#]|[{\[].*[{,]?\s*[\w-]+:\s+[^\s'"{\[][^,]*[:\[]))");
    if (line.contains(tabbed))
        return Tr::tr("; indent with spaces, not tabs");
    if (line.contains(unquoted))
        return Tr::tr("; if this is code or a pattern, put it in quotes");
    if (line.contains(backslash))
        return Tr::tr("; put text with backslashes in single quotes");
    return {};
}

/// Nodes that lie together are walked and freed much faster than ones strewn over the heap.
struct NodeStore {
    std::pmr::monotonic_buffer_resource arena;
    std::pmr::deque<Node> nodes{&arena};

    Node *add(Node::Kind kind, Position start) { return &nodes.emplace_back(Node{.kind = kind, .start = start}); }

    template <class Child> std::span<const Child> keep(const std::vector<Child> &children)
    {
        Child *kept = std::pmr::polymorphic_allocator<Child>(&arena).allocate(children.size());
        std::uninitialized_copy(children.begin(), children.end(), kept);
        return {kept, children.size()};
    }
};

using Entries = std::vector<Node::Entry>;

/// Puts the entries of the maps that `<<` names in its place. The map's own keys win, and then the earlier map's.
void expandMergeKey(Node &map, Entries &entries)
{
    const Node::Entry *merge = map.entry(QStringLiteral("<<"));
    if (!merge || !merge->key->isPlain)
        return;
    const NodePointer given = merge->value;
    const std::span sources = given->kind == Node::Kind::List ? given->items : std::span(&given, 1);
    if (!std::ranges::all_of(sources, [](NodePointer each) { return each->kind == Node::Kind::Map; }))
        return;
    const Node written = map;
    const Entries writtenEntries = std::exchange(entries, {});
    map.entries = {};
    map.entryOfKey.clear();
    const auto add = [&](const Node::Entry &entry) {
        entries.push_back(entry);
        map.extendTo(entries);
    };
    for (const Node::Entry &own : writtenEntries) {
        if (own.key->text != "<<") {
            add(own);
            continue;
        }
        for (const NodePointer source : sources) {
            for (const Node::Entry &merged : source->entries) {
                if (!written.entry(merged.key->text) && !map.entry(merged.key->text))
                    add(merged);
            }
        }
    }
}

/// A node, and what it comes to with its aliases expanded.
struct Measured {
    Node *node = nullptr;
    qint64 size = 2; ///< About its bytes
    int count = 1;   ///< Itself and the nodes within
    int height = 0;
};

class TreeBuilder {
public:
    explicit TreeBuilder(const QByteArray &bytes) : m_bytes(bytes)
    {
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const uchar *>(bytes.constData()), bytes.size());
    }
    ~TreeBuilder() { yaml_parser_delete(&m_parser); }
    Q_DISABLE_COPY_MOVE(TreeBuilder)

    Parsed build()
    {
        while (!m_isOver) {
            yaml_event_t event;
            if (!yaml_parser_parse(&m_parser, &event)) {
                refuseSyntax();
                break;
            }
            const auto release = qScopeGuard([&] { yaml_event_delete(&event); });
            take(event);
        }
        return m_parsed;
    }

private:
    struct Open {
        Measured measured;
        QString anchor;
        NodePointer key = nullptr; ///< Of a map, while its value is awaited
        std::vector<NodePointer> items;
        Entries entries;
    };

    void take(const yaml_event_t &event)
    {
        const Position start = positionOf(event.start_mark);
        switch (event.type) {
        case YAML_STREAM_END_EVENT: m_isOver = true; break;
        case YAML_SCALAR_EVENT: takeScalar(event); break;
        case YAML_ALIAS_EVENT: takeAlias(textOf(event.data.alias.anchor), start); break;
        case YAML_SEQUENCE_START_EVENT: open(Node::Kind::List, textOf(event.data.sequence_start.anchor), start); break;
        case YAML_MAPPING_START_EVENT: open(Node::Kind::Map, textOf(event.data.mapping_start.anchor), start); break;
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT: close(positionOf(event.end_mark)); break;
        default: break;
        }
    }

    void takeScalar(const yaml_event_t &event)
    {
        const auto &scalar = event.data.scalar;
        Node *node = m_store->add(Node::Kind::Scalar, positionOf(event.start_mark));
        node->end = positionOf(event.end_mark);
        node->text = sharedText({reinterpret_cast<const char *>(scalar.value), scalar.length});
        const QString tag = textOf(scalar.tag);
        node->isPlain = tag.isEmpty() ? scalar.style == YAML_PLAIN_SCALAR_STYLE : tag != YAML_STR_TAG;
        if (!tag.isEmpty() && !tag.startsWith("tag:yaml.org,2002:"))
            return refuse(node->start, Tr::tr("YAML reads a leading ! as a tag; put the text in quotes"));
        place({.node = node, .size = 2 + qint64(scalar.length)}, textOf(scalar.anchor), node->start);
    }

    /// Most scalars are the same few keys and block names, so a recent one is used again.
    QString sharedText(std::string_view bytes)
    {
        QString &recent = m_recentTexts[std::hash<std::string_view>()(bytes) % m_recentTexts.size()];
        const QByteArrayView view(bytes.data(), qsizetype(bytes.size()));
        const bool isAscii = std::ranges::all_of(bytes, [](uchar byte) { return byte < 0x80; });
        if (!isAscii || view.isEmpty() || recent != QLatin1StringView(view))
            recent = QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(view);
        return recent;
    }

    void takeAlias(const QString &name, Position at)
    {
        if (const Measured anchored = m_anchors.value(name); anchored.node) {
            m_count += anchored.count - 1;
            return place(anchored, {}, at);
        }
        refuse(at, fill(Tr::tr("there is no anchor \"%1\"; if this is a pattern, put it in quotes"), name));
    }

    void open(Node::Kind kind, const QString &anchor, Position start)
    {
        if (m_depth >= deepestNesting)
            return refuseDepth(start);
        Open &opened = m_open[m_depth++];
        opened.measured = {m_store->add(kind, start)};
        opened.anchor = anchor;
        opened.items.clear();
        opened.entries.clear();
    }

    void close(Position end)
    {
        Open &closed = m_open[--m_depth];
        Node &node = *closed.measured.node;
        node.end = end;
        if (node.kind == Node::Kind::List) {
            node.items = m_store->keep(closed.items);
        } else {
            expandMergeKey(node, closed.entries);
            node.entries = m_store->keep(closed.entries);
        }
        place(closed.measured, closed.anchor, node.start);
    }

    void place(const Measured &child, const QString &anchor, Position at)
    {
        const NodePointer node = child.node;
        if (!anchor.isEmpty())
            m_anchors.insert(anchor, child);
        if (m_depth == 0)
            return placeRoot(node);
        Open &parent = m_open[m_depth - 1];
        Measured &whole = parent.measured;
        whole.size += child.size;
        whole.count += child.count;
        whole.height = std::max(whole.height, child.height + 1);
        if (whole.size > largestSize || ++m_count > mostNodes)
            return refuse(at, Tr::tr("the suite is larger than the limit of 32 MiB or 4 million keys and values, with "
                                     "its aliases expanded; keep long data in a recording"));
        if (child.height + m_depth > deepestNesting)
            return refuseDepth(at);
        if (whole.node->kind == Node::Kind::List)
            parent.items.push_back(node);
        else if (parent.key)
            addEntry(parent, std::exchange(parent.key, {}), node);
        else if (node->kind == Node::Kind::Scalar)
            parent.key = node;
        else
            refuse(at, Tr::tr("a key must be a name; if this is code, put it in quotes"));
    }

    void placeRoot(NodePointer node)
    {
        if (!m_parsed.root)
            m_parsed.root = Root(m_store, node);
        else if (!node->isNil())
            refuse(node->start, Tr::tr("a second YAML document starts here, but a suite is only one"));
    }

    void addEntry(Open &map, NodePointer key, NodePointer value)
    {
        if (const Node::Entry *earlier = map.measured.node->entry(key->text)) {
            m_parsed.errors.append(errorAt(key->start, fill(Tr::tr("the key \"%1\" is repeated; it is also in line %2"),
                                                            key->text, earlier->key->start.line)));
            return;
        }
        map.entries.push_back({key, value});
        map.measured.node->extendTo(map.entries);
    }

    void refuseDepth(Position at) { refuse(at, fill(Tr::tr("nested deeper than the limit of %1"), deepestNesting)); }

    void refuseSyntax()
    {
        const QString problem = QString::fromUtf8(m_parser.problem);
        if (m_parser.error == YAML_READER_ERROR) {
            const int line = int(m_bytes.left(qsizetype(m_parser.problem_offset)).count('\n')) + 1;
            return refuse({line, 0}, fill(Tr::tr("%1; a suite must be text saved as UTF-8"), problem));
        }
        const Position at = positionOf(m_parser.problem_mark);
        const Position began = positionOf(m_parser.context_mark);
        const QString context = m_parser.context && began.line != at.line
                                    ? fill(Tr::tr(" (%1 from line %2)"), m_parser.context, began.line)
                                    : QString();
        refuse(at, problem + context + hintFor(linesOf(m_bytes), at.line));
    }

    void refuse(Position at, const QString &message)
    {
        m_parsed.errors.append(errorAt(at, message));
        m_parsed.root = nullptr;
        m_isOver = true;
    }

    const QByteArray &m_bytes;
    yaml_parser_t m_parser{};
    std::shared_ptr<NodeStore> m_store = std::make_shared<NodeStore>();
    std::array<QString, 256> m_recentTexts;
    /// Those beyond the depth stay for the room in their lists.
    std::vector<Open> m_open = std::vector<Open>(deepestNesting);
    int m_depth = 0;
    QHash<QString, Measured> m_anchors;
    Parsed m_parsed;
    qint64 m_count = 0;
    bool m_isOver = false;
};

} // namespace

Parsed parse(const QByteArray &bytes)
{
    return TreeBuilder(bytes).build();
}

} // namespace pinwatch::yaml
