#include "cli/command.h"
#include "reports/console_report.h"

namespace pinwatch::cli {
namespace {

int validate(const QCommandLineParser &given, const Catalog &catalog)
{
    bool areAllValid = true;
    bool hasWarnings = false;
    for (const QString &path : given.positionalArguments()) {
        const LoadedSuite loaded = loadAndComplain(path, catalog);
        if (loaded.suite)
            print(fill("%1 has no errors.\n", safeForTerminal(path)));
        hasWarnings =
            hasWarnings || std::ranges::count(loaded.diagnostics, Severity::Warning, &Diagnostic::severity) > 0;
        areAllValid = areAllValid && loaded.suite;
    }
    if (!areAllValid)
        return ExitUsage;
    return hasWarnings && given.isSet("strict") ? ExitInconclusive : ExitSuccess;
}

} // namespace

Command validateCommand()
{
    return {"validate",       "SUITE...", "Lists errors and warnings, and runs nothing.", 1, INT_MAX,
            {strictOption()}, validate};
}

} // namespace pinwatch::cli
