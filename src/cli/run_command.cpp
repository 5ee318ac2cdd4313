#include "cli/history_output.h"
#include "cli/report_outputs.h"
#include "cli/run_arguments.h"
#include "cli/stoppable_run.h"

namespace pinwatch::cli {
namespace {

int runPlan(const QCommandLineParser &given, const Catalog &catalog)
{
    const LoadedSuite loaded = loadAndComplain(given.positionalArguments().first(), catalog, linkingFrom(given));
    if (!loaded.suite)
        return ExitUsage;
    ReportOutputs reports(given, catalog);
    RunOptions options = runOptionsFrom(given, loaded, catalog);
    applyShard(given, options);
    options.requiresCoverage = given.isSet("require-coverage");
    const HistoryOutput history(given);
    for (const QString &file : history.files()) {
        reports.protect(file);
        options.reportPaths.append(file);
    }
    reports.prepareFor(*loaded.suite, options);
    // The history has the mean of all repetitions.
    options.listsEveryAttempt |= given.isSet("history");

    const RunResult run = runStoppably(*loaded.suite, catalog, options, reports.listeners());
    bool isReported = reports.write(run);
    isReported = history.add(run, reports.savedRun()) && isReported;
    reports.say(summaryOf(run));
    const bool isEmptyShard = options.shardCount > 1 && run.cases.isEmpty();
    return exitCodeAfterSignals(!isReported ? ExitError : isEmptyShard ? ExitSuccess : exitCodeOf(run.verdict));
}

} // namespace

Command runCommand()
{
    const QCommandLineOption shard("shard", "Runs only the K-th of N parts of the plan.", "K/N");
    return {"run",
            "SUITE",
            "Runs the plan and checks it.",
            1,
            1,
            selectionOptions() << shard << coverageOption() << HistoryOutput::option() << ReportOutputs::options(),
            runPlan,
            true};
}

} // namespace pinwatch::cli
