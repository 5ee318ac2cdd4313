#include "cli/command.h"
#include "reports/console_report.h"
#include "reports/reference.h"
#include "runner/planned_run.h"

namespace pinwatch::cli {
namespace {

template <class Described> int listDescriptions(const QCommandLineParser &given, const Catalog &catalog)
{
    if (given.positionalArguments().size() > 1)
        throw Error("only \"list cases\" takes a suite");
    QList<QStringList> rows;
    for (const Described *each : catalog.all<Described>())
        rows.append({each->name, each->help});
    print(given.isSet("details") ? referenceOf(Described::family, catalog) : alignedColumns(rows));
    return ExitSuccess;
}

int listCases(const QCommandLineParser &given, const Catalog &catalog)
{
    const QString path = given.positionalArguments().value(1);
    if (path.isEmpty())
        throw Error("usage: pinwatch-cli list cases SUITE");
    const LoadedSuite loaded = loadAndComplain(path, catalog, linkingFrom(given));
    if (!loaded.suite)
        return ExitUsage;
    const RunOptions options{.suitePath = path, .casePatterns = given.values("case"), .tags = given.values("tag")};
    const PlannedRun plan(*loaded.suite, options);
    for (const PlanEntry &entry : plan.entries())
        print(safeForTerminal(entry.name) + '\n');
    return ExitSuccess;
}

int list(const QCommandLineParser &given, const Catalog &catalog)
{
    const OrderedMap<decltype(Command::run)> lists{
        {"blocks", listDescriptions<BlockDescription>},          {"probes", listDescriptions<ProbeDescription>},
        {"trace-steps", listDescriptions<TraceStepDescription>}, {"readers", listDescriptions<ReaderDescription>},
        {"devices", listDescriptions<DeviceDescription>},        {"cases", listCases}};
    const QString what = given.positionalArguments().first();
    if (!lists.contains(what))
        throw Error("list takes one of %1, not \"%2\"", lists.names().join(", "), what);
    return lists[what](given, catalog);
}

} // namespace

Command listCommand()
{
    return {"list",
            "WHAT [SUITE]",
            "Lists blocks, probes, trace-steps, readers, devices, or the cases of a suite.",
            1,
            2,
            {{"details", "Adds each one's parameters and pins, as Markdown."},
             stationOption(),
             {"case", "Lists only the cases with a matching name.", "PATTERN"},
             {"tag", "Lists only the cases with one of the given tags.", "TAG"}},
            list};
}

} // namespace pinwatch::cli
