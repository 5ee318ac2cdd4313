#include "runner/whole_test.h"

#include "suite/queries.h"
#include "suite/suite_file.h"
#include "suite/walk.h"

namespace pinwatch {
namespace {

/// Whether `setting` is a variable that the overrides or the station have given one of `values`, which it would not
/// have had.
bool isTurnedTo(const Array &values, const Value &setting, const Scope &with, const Scope &without)
{
    const QString name = referencedVariable(setting);
    const Value &value = with.values()[name];
    return !name.isEmpty() && value != without.values()[name] && std::ranges::count(values, value) > 0;
}

/// A setting that may take checks out of a run, and the values with which it does.
struct OffSwitch {
    Value setting;
    Array values;
};

/// Those within diagrams and analyses that a variable sets.
QList<OffSwitch> offSwitchesOf(const Suite &suite, const Catalog &catalog)
{
    QList<OffSwitch> switches;
    const auto add = [&](const Value &setting, const Array &values) {
        if (!referencedVariable(setting).isEmpty())
            switches.append(OffSwitch{setting, values});
    };
    const Array notChecking{"inactive", "recording"};
    for (const ProbeSite &probe : allProbes(suite, catalog))
        add(probe.settings["mode"], notChecking);
    walk(
        suite, [&](const Step &step) { add(step.options["skip"], {true}); },
        [&](const TraceStep &step) { add(step.settings["enabled"], {false}); });
    return switches;
}

Suite withoutStationVariables(Suite suite)
{
    auto linked = std::make_shared<Linked>(linkedOf(suite));
    linked->station.variables = {};
    suite.linked = std::move(linked);
    return suite;
}

/// `suite` is as it is written, not assembled.
bool outsideValuesLeaveOutChecks(const Suite &suite, const Catalog &catalog, const RunOptions &options,
                                 const PlannedRun &plan)
{
    if (options.overrides.isEmpty() && linkedOf(suite).station.variables.isEmpty())
        return false;
    const QList<OffSwitch> switches = offSwitchesOf(suite, catalog);
    const auto mayBeSkipped = [](const PlanEntry &entry) { return entry.planned->options["skip"].isDictionary(); };
    if (switches.isEmpty() && std::ranges::none_of(plan.entries(), mayBeSkipped))
        return false;

    const RunOptions asWritten{.suitePath = options.suitePath};
    const PlannedRun usual(withoutStationVariables(suite), asWritten);
    QHash<QStringList, const Scope *> usualScopes;
    QHash<QString, const Scope *> usualScopesOfRows;
    for (const PlanEntry &entry : usual.entries()) {
        usualScopes.insert(entry.planned->path, &entry.planned->foreseen);
        usualScopesOfRows.insert(entry.planned->path.join('/') + entry.name, &entry.planned->foreseen);
    }
    return std::ranges::any_of(plan.entries(), [&](const PlanEntry &entry) {
        const PlannedItem &item = *entry.planned;
        const Scope &without = *usualScopesOfRows.value(item.path.join('/') + entry.name,
                                                        usualScopes.value(item.path, &usual.root().foreseen));
        const auto isSwitchedOff = [&](const OffSwitch &each) {
            return isTurnedTo(each.values, each.setting, item.foreseen, without);
        };
        return isTurnedTo({true}, item.options["skip"], item.foreseen, without) ||
               std::ranges::any_of(switches, isSwitchedOff);
    });
}

} // namespace

bool isWholeTest(const Suite &suite, const Catalog &catalog, const RunOptions &options, const PlannedRun &plan)
{
    try {
        return options.purpose != RunOptions::Purpose::Record && !plan.leavesOutCases() &&
               !outsideValuesLeaveOutChecks(suite, catalog, options, plan);
    } catch (const Error &) {
        return false;
    }
}

bool wasWholeTest(const RunResult &run, const Catalog &catalog)
{
    Linking linking;
    if (!run.info.linkedFiles.isEmpty())
        linking.saved = run.info.linkedFiles;
    const std::optional<Suite> suite = parseSuite(run.info.suiteText, run.info.suitePath, catalog, linking).suite;
    if (!suite)
        return false;
    try {
        const RunOptions options{.suitePath = run.info.suitePath, .overrides = run.info.overrides};
        const PlannedRun plan(*suite, options);
        const QSet<QString> names(run.info.caseNames.begin(), run.info.caseNames.end());
        const auto hasRun = [&](const PlanEntry &entry) {
            // Its rows may be files that are gone, or on another machine.
            const SuitePath path = entry.planned->path;
            const auto isWithin = [&](const CaseResult &result) { return SuitePath(result.path).isWithin(path); };
            return entry.planned->error.isEmpty() ? names.contains(entry.name)
                                                  : std::ranges::any_of(run.cases, isWithin);
        };
        return std::ranges::all_of(plan.entries(), hasRun) && isWholeTest(*suite, catalog, options, plan);
    } catch (const Error &) {
        return false;
    }
}

} // namespace pinwatch
