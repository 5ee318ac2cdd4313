#include "editor/document/part_edits.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "suite/graph.h"

namespace pinwatch {

void editParts(Document &document, const QString &text, const std::function<SuitePaths(Plan &)> &change)
{
    SuitePaths paths;
    document.edit(text, [&](Suite &suite) { changePlan(suite, [&](Plan &plan) { paths = change(plan); }); });
    document.select(paths);
}

QString renameAt(Document &document, const SuitePath &path, const QString &typed)
{
    const QString prefix = libraryPrefixAt(document.suite(), path);
    const QString newName = typed.startsWith(prefix) ? typed : prefix + typed;
    const std::optional<QString> name = nameAt(document.suite(), document.catalog(), path);
    if (!name || name == newName)
        return {};
    // A copy, as `path` may belong to a view that the change rebuilds.
    const Rename rename{path, *name, newName};
    QString problem = document.rename(rename);
    if (problem.isEmpty())
        document.select({rename.follow(rename.path)});
    return problem;
}

void addDiagram(Document &document)
{
    const QString name = unusedName("diagram", namesOf(document.suite().diagrams));
    document.edit(Tr::tr("Add Diagram"), [&](Suite &suite) { suite.diagrams.append({name}); });
    document.reveal(diagramPath(name));
}

} // namespace pinwatch
