// What a suite has and never uses, so that it checks less than it seems to.

#include "core/tr.h"
#include "suite/queries.h"
#include "suite/validation/checker.h"
#include "suite/variable_use.h"
#include "suite/walk.h"

namespace pinwatch::validation {
namespace {

/// Cases may share a table, and each take only some of its columns.
QStringList tableKeyOf(const ItemVariableUse &use)
{
    QStringList key = use.usedColumns + use.unusedColumns;
    key.sort();
    return key << QString::number(use.rows.array().size());
}

void checkRowsAreUsed(Checker &checker, const ItemVariableUse &use, const QSet<QString> &usedOfTable)
{
    const SuitePath path = SuitePath(use.path) / "each";
    if (const QString column = columnOfUnreadFiles(use, checker.catalog); !column.isEmpty())
        return checker.warn(path, fill(Tr::tr("nothing that \"%1\" runs uses the variable \"%2\", so none of its files "
                                              "would be read; give the reading step or the signals {var: %2} as file"),
                                       use.item.name, column));
    for (const QString &column : use.unusedColumns) {
        if (use.usedColumns.isEmpty() || !usedOfTable.contains(column))
            checker.warn(path, fill(Tr::tr("nothing that \"%1\" runs uses the variable \"%2\" of its rows"),
                                    use.item.name, column));
    }
}

void checkItemVariablesAreUsed(Checker &checker)
{
    const QList<ItemVariableUse> uses = variableUseOfItems(checker.suite, checker.catalog);
    QHash<QStringList, QSet<QString>> usedOfTable;
    for (const ItemVariableUse &use : uses) {
        if (!use.usedColumns.isEmpty())
            usedOfTable[tableKeyOf(use)].unite({use.usedColumns.begin(), use.usedColumns.end()});
    }
    for (const ItemVariableUse &use : uses) {
        if (!use.unusedColumns.isEmpty())
            checkRowsAreUsed(checker, use, usedOfTable[tableKeyOf(use)]);
        for (const QString &name : use.unusedVariables)
            checker.warn(SuitePath(use.path) / "variables" / name,
                         fill(Tr::tr("nothing that \"%1\" runs uses its variable \"%2\""), use.item.name, name));
    }
}

/// The suite's other variables may be there only for reports and their names.
void checkFileVariablesAreUsed(Checker &checker)
{
    QStringList names;
    for (const auto &[name, value] : checker.suite.variables) {
        if (looksLikeDataFile(value, checker.catalog) && fileOfVariable(checker.suite, name).isEmpty())
            names.append(name);
    }
    for (const QString &name : unreadVariables(names, checker.suite, checker.catalog))
        checker.warn(listPath(PartKind::Variable) / name,
                     fill(Tr::tr("no case uses the variable \"%1\", so its file is not read through it"), name));
}

void checkProbesAreRun(Checker &checker)
{
    QStringList names;
    walk(effectivePlan(checker.suite), [&](const PlanItem &item) {
        for (const char *key : {"setup", "diagram", "teardown"})
            names.append(item.options[key].text());
    });
    const QList<const Diagram *> reached = diagramsReachedFrom(names, checker.suite);
    const QSet<const Diagram *> run(reached.begin(), reached.end());
    const auto isActive = [](const Probe &probe) { return probe.settings["mode"] != Value("inactive"); };
    for (const Diagram &diagram : checker.suite.diagrams) {
        if (diagram.library.isEmpty() && !run.contains(&diagram) && std::ranges::any_of(diagram.probes, isActive))
            checker.warn(diagramPath(diagram.name),
                         fill(Tr::tr("no case runs the diagram \"%1\", so its probes check nothing"), diagram.name));
    }
}

} // namespace

void checkUse(Checker &checker)
{
    // A misspelt name leaves the right one unused, and is the one mistake to report.
    if (hasErrors(checker.found))
        return;
    checkItemVariablesAreUsed(checker);
    checkFileVariablesAreUsed(checker);
    checkProbesAreRun(checker);
}

} // namespace pinwatch::validation
