#include "cli/command.h"
#include "reports/console_report.h"

namespace pinwatch::cli {
namespace {

int validate(const QCommandLineParser &given, const Catalog &catalog)
{
    bool areAllValid = true;
    for (const QString &path : given.positionalArguments()) {
        const LoadedSuite loaded = loadAndComplain(path, catalog);
        if (loaded.suite)
            print(fill("%1 has no errors.\n", safeForTerminal(path)));
        areAllValid = areAllValid && loaded.suite;
    }
    return areAllValid ? ExitSuccess : ExitUsage;
}

} // namespace

Command validateCommand()
{
    return {"validate", "SUITE...", "Lists errors and warnings, and runs nothing.", 1, INT_MAX, {}, validate};
}

} // namespace pinwatch::cli
