#include "cli/report_outputs.h"
#include "results/requirement_results.h"
#include "results/warnings.h"
#include "store/shards.h"

namespace pinwatch::cli {
namespace {

int report(const QCommandLineParser &given, const Catalog &catalog)
{
    ReportOutputs reports(given, catalog);
    QList<Shard> shards;
    for (const QString &path : given.positionalArguments())
        shards.append({path, openSavedRun(path)});
    RunResult run = mergeShards(shards);
    if (given.isSet("require-coverage"))
        holdBackForCoverage(run);
    if (given.isSet("strict"))
        holdBackForWarnings(run);
    reports.prepareFor(run);
    const bool isReported = reports.write(run);
    reports.say(summaryOf(run.lessons) + summaryOf(run));
    if (!isReported)
        return ExitError;
    if (run.stopSignal != 0)
        return ExitBySignal + run.stopSignal;
    return exitCodeOf(run.wasStopped ? std::max(run.verdict, Verdict::Inconclusive) : run.verdict);
}

} // namespace

Command reportCommand()
{
    return {"report", "RUN...", "Writes reports from a saved run, or from all its shards.",
            1,        INT_MAX,  ReportOutputs::options() << strictOption() << coverageOption(),
            report,   true};
}

} // namespace pinwatch::cli
