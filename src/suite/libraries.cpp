#include "suite/libraries.h"

#include "suite/references.h"

namespace pinwatch {
namespace {

QList<Diagram> withNamesChanged(const QList<Diagram> &diagrams, const Catalog &catalog,
                                const std::function<QString(const QString &)> &change)
{
    Suite holder{.diagrams = diagrams};
    forEachSetting(holder, catalog, [&](const Parameter &parameter, Value &value) {
        if (value.isText() && QList{Type::Diagram, Type::Probe, Type::Selector}.contains(parameter.type))
            value = change(value.text());
    });
    for (Diagram &diagram : holder.diagrams) {
        diagram.name = change(diagram.name);
        for (Probe &probe : diagram.probes) {
            probe.name = change(probe.name);
            Array groups = probe.settings["groups"].array();
            for (Value &group : groups)
                group = group.isText() ? Value(change(group.text())) : group;
            if (!groups.empty())
                probe.settings.set("groups", groups);
        }
    }
    return holder.diagrams;
}

} // namespace

QString inLibrary(const QString &library, const QString &name)
{
    return library.isEmpty() ? name : library + '.' + name;
}

QString bareName(const QString &name)
{
    return name.section('.', -1);
}

QList<Diagram> diagramsAsUsed(const QList<Diagram> &diagrams, const QString &library, const QString &path,
                              const Catalog &catalog)
{
    QList<Diagram> used =
        withNamesChanged(diagrams, catalog, [&](const QString &name) { return inLibrary(library, name); });
    for (Diagram &diagram : used) {
        diagram.library = library;
        diagram.folder = folderOfFile(path);
    }
    return used;
}

QList<Diagram> diagramsOfLibrary(const Suite &suite, const QString &library)
{
    QList<Diagram> diagrams = suite.diagrams;
    diagrams.removeIf([&](const Diagram &diagram) { return diagram.library != library; });
    return diagrams;
}

Suite libraryContent(const Suite &suite, const Library &library, const Catalog &catalog)
{
    const QString prefix = library.name + '.';
    Suite content = library.content;
    content.diagrams = withNamesChanged(diagramsOfLibrary(suite, library.name), catalog, [&](const QString &name) {
        return name.startsWith(prefix) ? name.mid(prefix.size()) : name;
    });
    for (Diagram &diagram : content.diagrams)
        diagram.library = diagram.folder = QString();
    return content;
}

const Library *libraryOfDiagram(const Suite &suite, const QString &diagram)
{
    const Diagram *found = named(suite.diagrams, diagram);
    return found ? named(linkedOf(suite).libraries, found->library) : nullptr;
}

} // namespace pinwatch
