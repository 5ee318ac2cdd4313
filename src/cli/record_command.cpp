#include "cli/report_outputs.h"
#include "cli/run_arguments.h"
#include "cli/stoppable_run.h"
#include "core/file_guard.h"
#include "reports/output_files.h"
#include "results/warnings.h"
#include "runner/recording_rules.h"
#include "suite/libraries.h"
#include "suite/queries.h"

#include <QFileInfo>

namespace pinwatch::cli {
namespace {

QString targetOf(const QCommandLineParser &given)
{
    return given.isSet("output") ? given.value("output") : given.positionalArguments().first();
}

/// A recording can take hours, in which someone may have edited the suite. Their edit is kept.
LoadedSuite suiteAsItIsNow(const QString &path, const LoadedSuite &atStart, const Catalog &catalog)
{
    LoadedSuite now = QFileInfo(path).isFile() ? loadSuite(path, catalog) : atStart;
    if (!now.suite)
        throw Error("%1 was changed during the recording and no longer loads, so it was left as it is", path);
    return now;
}

/// What an earlier `record --output` of the same suite wrote may be replaced. Another suite is someone's work.
void refuseUnrelatedSuite(const QCommandLineParser &given, const Suite &suite, const Catalog &catalog)
{
    const std::optional<Suite> there =
        QFileInfo(targetOf(given)).isFile() ? loadSuite(targetOf(given), catalog).suite : std::nullopt;
    const auto namesIn = [&](const Suite &each) {
        Suite own = each;
        own.diagrams = diagramsOfLibrary(each, {});
        return namesOf(own.diagrams) + namesOf(own.plan) + namesOf(allProbes(own, catalog));
    };
    if (!there || given.isSet("force"))
        return;
    const QStringList own = namesIn(suite);
    for (const QString &name : namesIn(*there)) {
        if (!own.contains(name))
            throw Error("%1 is another suite, whose \"%2\" would be lost; --force replaces it", targetOf(given), name);
    }
}

void tellOfBackup(const QString &backup, const ReportOutputs &reports)
{
    if (!backup.isEmpty())
        reports.say(
            fill("Not every comment had a place in it; the text as it was is in %1\n", safeForTerminal(backup)));
}

/// Answers why some could not be written.
QStringList saveLibraries(const Suite &suite, const Catalog &catalog, const ReportOutputs &reports)
{
    QStringList failures;
    for (const LinkedFile &file : linkedFilesNow(suite, catalog)) {
        const QByteArray &previous = linkedOf(suite).fileAt(file.path)->text;
        if (file.text == previous)
            continue;
        try {
            const QString backup = saveLinkedFile(file, catalog, previous);
            reports.say(
                fill("Written to the library %1, and so for every suite that uses it\n", safeForTerminal(file.path)));
            tellOfBackup(backup, reports);
        } catch (const Error &error) {
            failures.append(error.message());
        }
    }
    return failures;
}

void saveOwnFile(const QCommandLineParser &given, const LoadedSuite &loaded, const RunResult &run,
                 const Catalog &catalog, const ReportOutputs &reports)
{
    const QString source = given.positionalArguments().first();
    const QString target = targetOf(given);
    reports.checkSuitePath(run.info.files);
    makeFolderOf(target);
    const QString backup = saveSuite(*loaded.suite, target, catalog, loaded.bytes, source);
    reports.say(fill("Written to %1\n", safeForTerminal(target)));
    if (QFileInfo(target).absolutePath() != QFileInfo(source).absolutePath())
        reports.say("That is another folder, and relative paths in the suite now start there.\n");
    tellOfBackup(backup, reports);
}

void saveLessons(const QCommandLineParser &given, const LoadedSuite &atStart, const RunResult &run,
                 const Catalog &catalog, const ReportOutputs &reports)
{
    const QString source = given.positionalArguments().first();
    LoadedSuite loaded = !isSameFile(targetOf(given), source) ? atStart : suiteAsItIsNow(source, atStart, catalog);
    bool hasOwnLesson = false;
    for (const Lesson &lesson : run.lessons) {
        if (!lesson.hasLearned())
            continue;
        hasOwnLesson =
            hasOwnLesson || !libraryOfDiagram(*loaded.suite, SuitePath(lesson.path).nameOf(PartKind::Diagram));
        const Settings *settings = probeSettingsAt(*loaded.suite, catalog, lesson.path);
        if (!settings || *settings != lesson.before)
            throw Error("the probe \"%1\" was changed during the recording, so %2 was left as it is", lesson.name,
                        source);
        applyLesson(*loaded.suite, catalog, lesson);
    }
    // The suite's lessons must not be lost to a library that cannot be written, nor the other way round.
    const QStringList failures = saveLibraries(*loaded.suite, catalog, reports);
    std::ranges::for_each(failures, complain);
    if (hasOwnLesson)
        saveOwnFile(given, loaded, run, catalog, reports);
    if (!failures.isEmpty())
        throw Error("what the probes of that library have learned is only listed above");
}

int conclude(const QCommandLineParser &given, const LoadedSuite &loaded, const RunResult &run, const Catalog &catalog,
             const ReportOutputs &reports)
{
    const bool hasWarnings = !warningsOf(run).isEmpty();
    if (run.verdict > Verdict::Success || hasWarnings)
        reports.say(summaryOf(run));
    if ((!run.isGoodRun() || (hasWarnings && given.isSet("strict"))) && !given.isSet("force")) {
        reports.say("This was not a good run, so nothing was learned. --force would learn from it all the same.\n");
        return exitCodeOf(std::max(run.verdict, Verdict::Inconclusive));
    }
    if (run.lessons.isEmpty()) {
        reports.say("No probe recorded. Limits that were typed in are left alone unless --probe names their probe.\n");
        return run.verdict > Verdict::Success ? exitCodeOf(run.verdict) : ExitNothingChecked;
    }
    reports.say(summaryOf(run.lessons));
    try {
        if (std::ranges::any_of(run.lessons, &Lesson::hasLearned))
            saveLessons(given, loaded, run, catalog, reports);
    } catch (const Error &error) {
        complain(error.message());
        return ExitError;
    }
    // A probe that never got to record, as in a trigger that never fired, has no lesson but leaves the run undecided.
    const bool isUndecided = run.verdict == Verdict::Inconclusive && !given.isSet("force");
    return std::ranges::all_of(run.lessons, &Lesson::hasLearned) && !isUndecided ? ExitSuccess : ExitInconclusive;
}

int record(const QCommandLineParser &given, const Catalog &catalog)
{
    const LoadedSuite loaded = loadAndComplain(given.positionalArguments().first(), catalog, linkingFrom(given), true);
    if (!loaded.suite)
        return ExitUsage;
    ReportOutputs reports(given, catalog);
    RunOptions options = runOptionsFrom(given, loaded, catalog);
    options.purpose = RunOptions::Purpose::Record;
    options.recordSelectors = given.values("probe");
    options.widen = given.isSet("widen");
    options.leavesLibrariesAlone = !isSameFile(targetOf(given), options.suitePath);
    if (isStream(targetOf(given)))
        throw Error("the suite cannot be written to %1; name a file with --output", targetOf(given));
    checkWritable(targetOf(given));
    if (!isSameFile(targetOf(given), options.suitePath)) {
        reports.makeWayForSuite(targetOf(given));
        refuseUnrelatedSuite(given, *loaded.suite, catalog);
    }
    reports.prepareFor(*loaded.suite, options);
    for (const QString &remark : remarksOnProbesLeftAlone(*loaded.suite, catalog, options))
        reports.say(safeForTerminal(remark) + '\n');

    const RunResult run = runStoppably(*loaded.suite, catalog, options, reports.listeners());
    const bool isReported = reports.write(run);
    const int code = conclude(given, loaded, run, catalog, reports);
    return exitCodeAfterSignals(isReported ? code : ExitError);
}

} // namespace

Command recordCommand()
{
    const QList<QCommandLineOption> own{
        {"probe", "Records exactly these probes, also over limits that were typed in.", "SELECTOR"},
        {"widen", "Only loosens the limits that are there."},
        {"force", "Learns also from a run that failed or was stopped, and lets --output replace another suite."},
        {"output", "Writes the suite there, and leaves the original alone.", "FILE"}};
    return {"record", "SUITE", "Learns limits from a good run and writes them into the suite.",
            1,        1,       own + selectionOptions() + ReportOutputs::options(),
            record,   true};
}

} // namespace pinwatch::cli
