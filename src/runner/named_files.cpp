#include "runner/named_files.h"

#include "suite/queries.h"

namespace pinwatch {

QStringList filesNamedBy(const Suite &suite, const RunOptions &options, const PlannedRun &plan)
{
    if (!options.casePatterns.isEmpty() || !options.tags.isEmpty() || !options.caseNames.isEmpty()) {
        const RunOptions everything{
            .suitePath = options.suitePath, .overrides = options.overrides, .each = options.each};
        return filesNamedBy(suite, everything, PlannedRun(suite, everything));
    }
    QSet<QString> paths;
    for (const PlanEntry &entry : plan.entries()) {
        const Scope &scope = entry.planned->foreseen;
        const auto add = [&](const Value &file) {
            if (file.isText() || scope.values()[referencedVariable(file)].isText())
                paths.insert(scope.resolvePath(file));
        };
        for (const auto &signal : entry.planned->item.signals)
            add(signal.value["file"]);
        for (const Diagram *diagram : diagramsOf(entry.work(), suite)) {
            for (const Step &step : diagram->steps)
                add(step.with["file"]);
        }
    }
    return paths.values();
}

} // namespace pinwatch
