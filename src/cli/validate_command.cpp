#include "cli/command.h"
#include "reports/console_report.h"
#include "runner/case_limits.h"
#include "runner/overrides.h"
#include "suite/validation.h"

namespace pinwatch::cli {
namespace {

bool findsItsLimits(const Suite &suite, const QString &path, const QCommandLineParser &given, const Catalog &catalog)
{
    RunOptions options{.suitePath = path};
    for (const QString &assignment : given.values("set")) {
        const auto [name, text] = splitAssignment("set", assignment);
        options.overrides.set(name, overrideFromText(suite, name, text));
    }
    const Diagnostics problems = foreseenLimitProblems(suite, catalog, options);
    for (const Diagnostic &problem : cappedForListing(problems))
        complain(problem.toString());
    return problems.isEmpty();
}

int validate(const QCommandLineParser &given, const Catalog &catalog)
{
    bool areAllValid = true;
    bool hasWarnings = false;
    for (const QString &path : given.positionalArguments()) {
        LoadedSuite loaded = loadAndComplain(path, catalog, linkingFrom(given));
        if (loaded.suite && !findsItsLimits(*loaded.suite, path, given, catalog))
            loaded.suite.reset();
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
    return {"validate",
            "SUITE...",
            "Lists errors and warnings, and runs nothing.",
            1,
            INT_MAX,
            {strictOption(), stationOption(), {"set", "Gives a declared variable another value.", "NAME=VALUE"}},
            validate};
}

} // namespace pinwatch::cli
