#include "suite/text_hazards.h"

#include "core/expectation.h"
#include "core/tr.h"
#include "suite/keys.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

using KeySeverities = QHash<QString, Severity>;

/// Cut code or a cut pattern would check something else than was meant; with other text it is only likely.
void noteKeys(const Parameters &parameters, KeySeverities &keys)
{
    for (const Parameter &parameter : parameters) {
        if (parameter.type == Type::Code || parameter.type == Type::Pattern)
            keys.insert(parameter.name, Severity::Error);
    }
}

template <class Described> void noteKeysOf(const Catalog &catalog, KeySeverities &keys)
{
    for (const Described *description : catalog.all<Described>())
        noteKeys(description->parameters, keys);
}

bool runsIntoHash(const yaml::Node &scalar, const QStringList &lines)
{
    static const QRegularExpression wordAfterHash(R"(^ +#[^\s#])");
    const QString &line = lines.value(scalar.end.line - 1);
    if (!scalar.isPlain || !line.contains('#') || !(scalar.text.isEmpty() || scalar.toValue().isText()))
        return false;
    return QString::fromStdU32String(line.toStdU32String().erase(0, scalar.end.column - 1)).contains(wordAfterHash);
}

void findCuts(const yaml::Node &node, const QStringList &lines, const KeySeverities &keys, Diagnostics &found)
{
    for (yaml::NodePointer item : node.items)
        findCuts(*item, lines, keys, found);
    for (const auto &[key, value] : node.entries) {
        // `from` is code in a trigger, but in a step it opens a mapping, where a comment does no harm.
        if (value->kind == yaml::Node::Kind::Scalar && keys.contains(key->text) && runsIntoHash(*value, lines))
            found.append({.severity = keys[key->text],
                          .message = fill(Tr::tr("YAML cuts \"%1\" short at the #; put the text in quotes, or a space "
                                                 "after the # if a comment is meant"),
                                          key->text),
                          .line = value->end.line,
                          .column = value->end.column});
        findCuts(*value, lines, keys, found);
    }
}

} // namespace

Diagnostics findConflictMarkers(const QStringList &lines)
{
    Diagnostics found;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (lines[i].startsWith("<<<<<<<") || (found.isEmpty() && lines[i].startsWith(">>>>>>>")))
            found.append({.message = Tr::tr("a git merge conflict is marked here; resolve it first"),
                          .line = i + 1,
                          .column = 1});
    }
    return found;
}

Diagnostics findTextCutShort(const yaml::Node &root, const QStringList &lines, const Catalog &catalog)
{
    KeySeverities keys{{serialPatternKey().name, Severity::Error}};
    for (const char *key : {"case", "group", "name", "description", "value", "in", "file", "pass-text", "fail-text"})
        keys.insert(key, Severity::Warning);
    noteKeys(expectParameter().fields, keys);
    noteKeysOf<BlockDescription>(catalog, keys);
    noteKeysOf<ProbeDescription>(catalog, keys);
    noteKeysOf<TraceStepDescription>(catalog, keys);
    Diagnostics found;
    findCuts(root, lines, keys, found);
    return found;
}

} // namespace pinwatch
