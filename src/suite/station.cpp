#include "suite/station.h"

#include "core/tr.h"
#include "suite/suite_reader.h"
#include "suite/text_hazards.h"

namespace pinwatch {
namespace {

void readStationTree(const yaml::Node &root, const Catalog &catalog, LoadedStation &loaded)
{
    const QStringList known{"pinwatch", "description", "variables", "devices"};
    const auto refuse = [&](const yaml::Node &node, const QString &message) {
        loaded.diagnostics.append({.message = message, .line = node.start.line, .column = node.start.column});
    };
    if (root.kind != yaml::Node::Kind::Map)
        return refuse(root, Tr::tr("a station file is a mapping with \"devices\" and \"variables\""));
    for (const yaml::Node::Entry &entry : root.entries) {
        if (const QString &key = entry.key->text; !known.contains(key))
            return refuse(*entry.key,
                          fill(Tr::tr("a station file has \"devices\" and \"variables\", but no \"%1\""), key) +
                              suggestion(key, known));
    }
    loaded.content = readSuite(root, catalog, loaded.diagnostics);
    if (const yaml::Node::Entry *variables = root.entry("variables")) {
        for (const auto &[name, value] : variables->value->entries) {
            if (value->kind == yaml::Node::Kind::Scalar && !value->isNil())
                loaded.variablesAsTyped.append(name->text, value->text);
        }
    }
}

} // namespace

LoadedStation parseStation(const QByteArray &bytes, const QString &fileName, const Catalog &catalog)
{
    const QStringList lines = yaml::linesOf(bytes);
    LoadedStation loaded{.diagnostics = findConflictMarkers(lines)};
    if (loaded.diagnostics.isEmpty()) {
        const yaml::Parsed parsed = yaml::parse(bytes);
        loaded.diagnostics = parsed.errors;
        if (parsed.root) {
            readStationTree(*parsed.root, catalog, loaded);
            loaded.diagnostics += findTextCutShort(*parsed.root, lines, catalog);
        }
    }
    for (Diagnostic &diagnostic : loaded.diagnostics)
        diagnostic.file = fileName;
    return loaded;
}

} // namespace pinwatch
