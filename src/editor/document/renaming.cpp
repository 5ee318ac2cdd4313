#include "editor/document/renaming.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/graph.h"
#include "editor/document/paths.h"
#include "editor/document/references.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

QStringList namesBeside(const Suite &suite, const Diagram &diagram, const QString &kind)
{
    if (kind == "steps")
        return namesOf(diagram.steps) << inputStep;
    // A selector could not tell a probe from a group of the same name.
    if (kind == "probes")
        return allProbeNames(suite) + allSelectors(suite);
    // "name" is the setting by which a step says which diagram it runs.
    if (kind == "inputs")
        return diagram.inputs + QStringList{"name"};
    return kind == "outputs" ? diagram.outputs.names() : namesOf(suite.diagrams);
}

} // namespace

QString renameAt(Document &document, const QStringList &path, const QString &newName)
{
    const Diagram *diagram = named(document.suite().diagrams, diagramOfPath(path));
    const QString kind = path.value(2);
    const QString &name = path.last();
    if (!diagram || name == newName)
        return {};
    if (QString problem = nameProblem(newName, namesBeside(document.suite(), *diagram, kind)); !problem.isEmpty())
        return problem;
    const QStringList newPath = path.mid(0, path.size() - 1) << newName;
    document.edit(Tr::tr("Rename"), [&](Suite &suite) {
        if (kind == "steps")
            renameStep(*named(suite.diagrams, path[1]), name, newName);
        else if (kind == "probes")
            renameProbe(suite, document.catalog(), name, newName);
        else if (kind == "inputs")
            renameDiagramInput(suite, path[1], name, newName);
        else if (kind == "outputs")
            renameDiagramOutput(suite, path[1], name, newName);
        else
            renameDiagram(suite, document.catalog(), name, newName);
    });
    document.select({newPath});
    return {};
}

QString nameAfterEdit(const QString &name, const QStringList &before, const QStringList &after)
{
    if (after.contains(name))
        return name;
    const QString heir = after.value(before.indexOf(name));
    return before.contains(heir) ? QString() : heir;
}

void addDiagram(Document &document)
{
    const QString name = unusedName("diagram", namesOf(document.suite().diagrams));
    document.edit(Tr::tr("Add Diagram"), [&](Suite &suite) { suite.diagrams.append({name}); });
    document.reveal(diagramPath(name));
}

} // namespace pinwatch
