#include "suite/libraries.h"

#include "suite/graph.h"
#include "suite/queries.h"
#include "suite/references.h"
#include "suite/suite_file.h"
#include "suite/walk.h"
#include "suite/yaml/node.h"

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

QString unusedNameIn(const QString &library, const QString &wanted, const QStringList &taken)
{
    QStringList beside;
    for (const QString &name : taken) {
        if (name == inLibrary(library, bareName(name)))
            beside.append(bareName(name));
    }
    return inLibrary(library, unusedName(wanted, beside));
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

QSet<QString> idleLibraryDiagrams(const Suite &suite)
{
    QSet<QString> idle;
    for (const Diagram &diagram : suite.diagrams) {
        if (!diagram.library.isEmpty())
            idle.insert(diagram.name);
    }
    walk(idle.isEmpty() ? QList<PlanItem>() : effectivePlan(suite), [&](const PlanItem &item) {
        for (const Diagram *diagram : diagramsOf(item, suite))
            idle.remove(diagram->name);
    });
    return idle;
}

void placeInLinkedFiles(Diagnostics &diagnostics, const Suite &suite)
{
    QHash<QString, yaml::Root> trees;
    for (Diagnostic &diagnostic : diagnostics) {
        if (!suite.linked || !diagnostic.file.isEmpty())
            continue;
        const SuitePath path = diagnostic.path;
        QStringList keys = diagnostic.path;
        if (const Library *library = libraryOfDiagram(suite, path.nameOf(PartKind::Diagram))) {
            diagnostic.file = library->path;
            for (QString &key : keys)
                key = key.startsWith(library->name + '.') ? key.mid(library->name.size() + 1) : key;
        } else if (path.isWithin(listPath(PartKind::Variable))) {
            diagnostic.file = fileOfVariable(suite, path.nameOf(PartKind::Variable));
        } else {
            diagnostic.file = fileOfDevice(suite, path.nameOf(PartKind::Device));
        }
        const LinkedFile *file = suite.linked->fileAt(diagnostic.file);
        if (file && !trees.contains(file->path))
            trees.insert(file->path, yaml::parse(file->text).root);
        if (const yaml::Root root = trees.value(diagnostic.file))
            placeAt(diagnostic, *root, keys);
    }
}

const Library *libraryOfDiagram(const Suite &suite, const QString &diagram)
{
    const Diagram *found = named(suite.diagrams, diagram);
    return found ? named(linkedOf(suite).libraries, found->library) : nullptr;
}

} // namespace pinwatch
