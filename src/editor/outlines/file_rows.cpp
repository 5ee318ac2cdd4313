#include "editor/outlines/file_rows.h"

#include "core/scope.h"
#include "editor/session/partial_runs.h"
#include "suite/graph.h"
#include "suite/plan_parts.h"
#include "suite/queries.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

/// logs/*.csv for logs/good.csv.
QString patternLike(const QString &file)
{
    const QString suffix = QFileInfo(file).suffix();
    return file.left(file.lastIndexOf('/') + 1) + "*." + (suffix.isEmpty() ? "csv" : suffix);
}

/// What a variable holds for the item now, as far as the suite says.
QString presentText(const QString &variable, const PlanItem &item, const Suite &suite)
{
    const Array &rows = item.options["each"].array();
    for (const Settings &declared : {rows.empty() ? Settings() : rows.front().dictionary(),
                                     item.options["variables"].dictionary(), suite.variables}) {
        if (declared.contains(variable))
            return declared[variable].text();
    }
    return {};
}

} // namespace

void runForEachFile(Suite &suite, const SuitePath &path)
{
    suite.plan = effectivePlan(suite);
    QList<CaseInput> inputs = caseInputs(suite, {});
    inputs.removeIf([&](const CaseInput &input) { return !input.casePath.isWithin(path); });
    const Value file = inputs.value(0).file;
    const bool isOneFile = std::ranges::all_of(inputs, [&](const CaseInput &input) { return input.file == file; });

    QString variable = isOneFile ? referencedVariable(file) : QString();
    const QString present =
        file.isText() ? file.text() : presentText(variable, *planPart<PlanItem>(suite.plan, path), suite);
    if (variable.isEmpty()) {
        variable = unusedName("file", declaredVariables(suite));
        if (isOneFile && !inputs.isEmpty()) {
            // Other cases that run the same diagram go on reading the file that they did.
            suite.variables.set(variable, file);
            for (const CaseInput &input : std::as_const(inputs))
                readFromVariable(suite, input, variable);
        }
    }
    changeablePart<PlanItem>(suite.plan, path)
        ->options.set("each", Dictionary{{"files", patternLike(present)}, {"as", variable}});
}

} // namespace pinwatch
