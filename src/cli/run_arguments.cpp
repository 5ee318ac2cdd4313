#include "cli/run_arguments.h"

#include "cli/report_outputs.h"
#include "cli/terminal_prompter.h"
#include "reports/report_paths.h"
#include "runner/overrides.h"

namespace pinwatch::cli {
namespace {

ModeSwitch modeSwitchFrom(const QString &text)
{
    const QString name = text.section(':', 0, 0);
    const std::optional<ProbeMode> mode = probeModeNamed(name);
    if (!mode)
        throw Error("--mode takes one of %1, not \"%2\"", probeModeNames().join(", "), name);
    return {*mode, text.contains(':') ? text.section(':', 1) : "*"};
}

int jobsFrom(const QString &text)
{
    constexpr int most = 1024;
    const int jobs = text.toInt();
    if (jobs < 1 || jobs > most)
        throw Error("--jobs takes a whole number from 1 to %1, not \"%2\"", most, text);
    return jobs;
}

/// Those that are set for the sake of the reports: the unit's serial number, and what their paths name.
QStringList labelVariables(const QCommandLineParser &given)
{
    QStringList names{"serial"};
    for (const QCommandLineOption &report : ReportOutputs::options()) {
        for (const QString &pattern : given.values(report))
            names += variablesInPath(pattern);
    }
    return names;
}

} // namespace

QList<QCommandLineOption> selectionOptions()
{
    return {{"set", "Gives a declared variable another value.", "NAME=VALUE"},
            stationOption(),
            {"each", "Runs the cases once for each matching file, with the variable set to it.", "NAME=PATTERN"},
            {"case", "Runs only the cases or groups with a matching name; * and ? are wildcards.", "PATTERN"},
            {"tag", "Runs only the cases with one of the given tags.", "TAG"},
            {"mode", "Switches all probes, a group or one to inactive, recording or checking.", "MODE[:SELECTOR]"},
            {"jobs", "Runs independent cases on this many threads.", "N", "1"},
            strictOption()};
}

RunOptions runOptionsFrom(const QCommandLineParser &given, const LoadedSuite &loaded, const Catalog &catalog)
{
    RunOptions options{.suitePath = given.positionalArguments().first(),
                       .suiteText = loaded.bytes,
                       .casePatterns = given.values("case"),
                       .tags = given.values("tag"),
                       .jobs = jobsFrom(given.value("jobs")),
                       .prompter = terminalPrompter(),
                       .isStrict = given.isSet("strict")};
    Diagnostics repeated;
    for (const QString &assignment : given.values("set")) {
        const auto [name, text] = splitAssignment("set", assignment);
        if (options.overrides.contains(name))
            repeated.append(
                {Severity::Warning,
                 fill("--set gives \"%1\" several values, and only the last is used; --each runs on several files",
                      name)});
        options.overrides.set(name, overrideFromText(*loaded.suite, name, text));
    }
    for (const QString &assignment : given.values("each")) {
        const auto [name, pattern] = splitAssignment("each", assignment);
        const auto known = std::ranges::find(options.each, name, &EachFile::variable);
        (known == options.each.end() ? options.each.emplace_back(EachFile{name}) : *known).patterns.append(pattern);
    }
    for (const QString &text : given.values("mode"))
        options.modes.append(modeSwitchFrom(text));
    const Diagnostics unused = repeated + checkOverridesAreUsed(*loaded.suite, catalog, options, labelVariables(given));
    for (const Diagnostic &warning : unused)
        complain(warning.toString());
    options.diagnostics = loaded.diagnostics + unused;
    return options;
}

void applyShard(const QCommandLineParser &given, RunOptions &options)
{
    if (!given.isSet("shard"))
        return;
    const QString text = given.value("shard");
    options.shard = text.section('/', 0, 0).toInt();
    options.shardCount = text.section('/', 1).toInt();
    if (options.shard < 1 || options.shard > options.shardCount)
        throw Error("--shard takes K/N with K from 1 to N, not \"%1\"", text);
}

} // namespace pinwatch::cli
