#include "runner/case_limits.h"

#include "suite/walk.h"

namespace pinwatch {

QString problemWithLimits(const LimitTables &tables, const Suite &suite, const PlanItem &work, const SuitePath &path,
                          const Settings &variables)
{
    QString problem;
    const auto check = [&](const SuitePath &probe, const QString &name, const Settings &settings) {
        const bool isOff = settings["mode"] == Value("inactive") && !settings["guard"].isTrue();
        try {
            if (problem.isEmpty() && !isOff && settings["enabled"] != Value(false)) {
                tables.checkChoices(probe, variables);
                tables.limitsFor(probe, variables);
            }
        } catch (const Error &error) {
            problem = fill("probe %1: %2", name, error.message());
        }
    };
    for (const Diagram *diagram : tables.isEmpty() ? QList<const Diagram *>() : diagramsOf(work, suite)) {
        for (const Probe &probe : diagram->probes)
            check(probePath(diagram->name, probe.name), probe.name, probe.settings);
    }
    // A branch may never be taken for this variant, so its probes find out for themselves.
    for (qsizetype index = 0; index < work.analysis.size() && !tables.isEmpty(); ++index) {
        const Settings &settings = work.analysis[index].settings;
        check(path.list(PartKind::TraceStep) / index, settings[settings.contains("name") ? "name" : "signal"].text(),
              settings);
    }
    return problem;
}

PlanItem withLimitsInAnalysis(const LimitTables &tables, PlanItem work, const SuitePath &path,
                              const Settings &variables)
{
    if (tables.isEmpty())
        return work;
    walkAt(path.list(PartKind::TraceStep), work.analysis, [&](TraceStep &step, const SuitePath &here) {
        try {
            step.settings = withLimits(step.settings, tables.limitsFor(here, variables).limits);
        } catch (const Error &) {
            // The probe tells of that, and has no limits to show.
            for (const QString &key : tables.keysOf(here))
                step.settings.remove(key);
        }
    });
    return work;
}

Diagnostics foreseenLimitProblems(const Suite &given, const Catalog &catalog, const RunOptions &options)
{
    const Suite suite = assembled(given);
    const LimitTables tables(suite, catalog);
    if (tables.isEmpty())
        return {};
    const QStringList selectors = selectorVariables(suite);
    const PlannedRun plan(suite, options);
    QStringList messages;
    for (const PlanEntry &entry : plan.entries()) {
        const PlannedItem &planned = *entry.planned;
        const Settings &variables = planned.foreseen.values();
        // An empty one waits for --set or a station, and a setup may give any of them a value.
        const auto isOpen = [&](const QString &name) {
            return planned.unforeseen.contains(name) ||
                   (variables.contains(name) && (variables[name].isNil() || variables[name] == Value("")));
        };
        if (!planned.item.options["setup"].isText() && planned.options["skip"].isNil() &&
            std::ranges::none_of(selectors, isOpen))
            messages.append(problemWithLimits(tables, suite, entry.work(), planned.path, variables));
    }
    messages.removeDuplicates();
    messages.removeOne(QString());
    Diagnostics problems;
    for (const QString &message : std::as_const(messages))
        problems.append({.message = message, .file = options.suitePath});
    return problems;
}

} // namespace pinwatch
