#include "runner/named_files.h"

#include "suite/footprint.h"
#include "suite/linked.h"
#include "suite/queries.h"
#include "suite/requirements.h"

namespace pinwatch {

QStringList filesNamedBy(const Suite &suite, const Catalog &catalog, const RunOptions &options, const PlannedRun &plan)
{
    if (plan.leavesOutCases()) {
        const RunOptions everything{
            .suitePath = options.suitePath, .overrides = options.overrides, .each = options.each};
        return filesNamedBy(suite, catalog, everything, PlannedRun(suite, everything));
    }
    QStringList paths{requirementListFile(suite, options.suitePath)};
    for (const LinkedFile &file : linkedOf(suite).files)
        paths.append(file.path);
    for (const PlanEntry &entry : plan.entries()) {
        const Scope &scope = entry.planned->foreseen;
        for (const auto &signal : entry.planned->item.signals) {
            for (const auto &file : footprintOfSignal(signal.value, catalog).files)
                paths += knownPaths(file.value, scope);
        }
        for (const Diagram *diagram : diagramsOf(entry.work(), suite))
            paths += filesNamedBy(*diagram, catalog, scope);
    }
    paths.removeDuplicates();
    paths.removeOne(QString());
    return paths;
}

} // namespace pinwatch
