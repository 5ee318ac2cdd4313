#include "cli/command.h"
#include "reports/console_report.h"
#include "suite/comparison.h"

namespace pinwatch::cli {
namespace {

/// A suite with mistakes can still be compared, as long as all of it was read.
std::optional<Suite> loadToCompare(const QString &path, const Catalog &catalog)
{
    const LoadedSuite loaded = loadSuite(path, catalog);
    for (const Diagnostic &diagnostic : loaded.suite ? Diagnostics() : loaded.diagnostics)
        complain(diagnostic.toString());
    return loaded.suite;
}

int diff(const QCommandLineParser &given, const Catalog &catalog)
{
    constexpr int same = 0;
    constexpr int different = 1;
    const std::optional<Suite> before = loadToCompare(given.positionalArguments().at(0), catalog);
    const std::optional<Suite> after = loadToCompare(given.positionalArguments().at(1), catalog);
    if (!before || !after)
        return ExitUsage;
    const QList<SuiteChange> changes = changesBetween(*before, *after, catalog);
    for (const SuiteChange &change : changes)
        print(safeForTerminal(change.toString()) + '\n');
    return changes.isEmpty() ? same : different;
}

} // namespace

Command diffCommand()
{
    return {"diff", "OLD NEW", "Lists what changed in meaning between two suites; exits 1 if anything did.", 2, 2,
            {},     diff};
}

} // namespace pinwatch::cli
