#include "runner/runner.h"

#include "core/file_guard.h"
#include "core/language.h"
#include "core/secrets.h"
#include "core/text.h"
#include "core/threads.h"
#include "core/tr.h"
#include "core/version.h"
#include "results/requirement_results.h"
#include "results/warnings.h"
#include "runner/memory_reserve.h"
#include "runner/named_files.h"
#include "runner/recording_rules.h"
#include "runner/unit_run.h"
#include "runner/units.h"
#include "runner/whole_test.h"
#include "suite/requirements.h"
#include "suite/suite_file.h"
#include "suite/validation.h"
#include "suite/walk.h"

#include <QElapsedTimer>
#include <QSysInfo>

#include <latch>
#include <numeric>

#include <sys/resource.h>

namespace pinwatch {
namespace {

using Units = std::vector<std::vector<int>>;

void checkSelectors(const Suite &suite, const Catalog &catalog, const RunOptions &options)
{
    const QStringList known = allSelectors(suite, catalog);
    QStringList given = options.recordSelectors;
    for (const ModeSwitch &each : options.modes)
        given.append(each.selector);
    for (const QString &selector : std::as_const(given)) {
        if (!known.contains(selector))
            throw Error(Tr::tr("there is no probe or group of probes \"%1\"%2"), selector, suggestion(selector, known));
    }
}

/// A device may print a password before the step that sends it has run.
void noteSecretsOf(const Suite &suite)
{
    const auto note = [](const Settings &settings) {
        for (const QString &variable : referencedVariables(settings))
            noteSecret(environmentName(variable));
    };
    note(suite.variables);
    walk(
        suite, [&](const Device &device) { note(device.settings); }, [&](const Step &step) { note(step.with); },
        [&](const Probe &probe) { note(probe.settings); }, [&](const PlanItem &item) { note(item.options); },
        [&](const TraceStep &step) { note(step.settings); });
}

QHash<QStringList, qsizetype> indexOf(const QList<ProbeSite> &probes)
{
    QHash<QStringList, qsizetype> index;
    for (qsizetype i = 0; i < probes.size(); ++i) {
        index.insert(probes[i].path.keys(), i);
        if (probes[i].isOnPin())
            index.insert({probes[i].name}, i);
    }
    return index;
}

QStringList warningsAboutSuite(const RunContext &context)
{
    const std::optional<Diagnostics> &given = context.options.diagnostics;
    QStringList warnings;
    for (Diagnostic each : given ? *given : validateSuite(context.suite, context.catalog)) {
        // A probe without limits is about to learn them, or else gives a verdict of its own.
        if (each.severity != Severity::Warning || each.isMendedByRecording)
            continue;
        each.severity = Severity::Notice;
        const bool needsPlace = each.line == 0 && !each.path.isEmpty();
        warnings.append(needsPlace ? each.path.join(" > ") + ": " + each.message : each.toString());
    }
    warnings.removeDuplicates();
    return warnings;
}

/// The list may have changed since the suite was loaded.
void addRequirements(const RunContext &context, RunInfo &info)
{
    const RunOptions &options = context.options;
    const SuiteRequirements found = requirementsOf(context.suite, context.catalog, options.suitePath);
    if (!found.problems.isEmpty())
        throw Error(found.problems.first().message);
    info.requirements = found.all;
    info.requiresCoverage = options.requiresCoverage;
    info.leavesOutCases = !found.all.isEmpty() && context.plan.leavesOutCases();
}

RunInfo infoOf(const RunContext &context, const Suite &written)
{
    const RunOptions &options = context.options;
    RunInfo info{.suitePath = options.suitePath,
                 .suiteText = options.suiteText.isEmpty() ? suiteText(written, context.catalog) : options.suiteText,
                 .programVersion = programVersion(),
                 .started = QDateTime::currentDateTimeUtc(),
                 .shard = options.shard,
                 .shardCount = options.shardCount};
    info.suiteHash = sha256InHex(info.suiteText);
    info.variables = context.plan.root().foreseen.values();
    for (const EachFile &each : options.each)
        info.variables.remove(each.variable);
    info.linkedFiles = linkedFilesNow(written, context.catalog);
    info.overrides = options.overrides;
    info.description = context.suite.description;
    info.station = QSysInfo::machineHostName();
    info.isWholeTest = isWholeTest(written, context.catalog, options, context.plan);
    info.warnings = warningsAboutSuite(context);
    for (const ModeSwitch &each : options.modes)
        info.modeSwitches.append(probeModeName(each.mode) + ':' + each.selector);
    for (const PlanEntry &entry : context.plan.entries())
        info.caseNames.append(entry.name);
    addRequirements(context, info);
    return info;
}

Units unitsOfThisShard(const RunContext &context)
{
    const RunOptions &options = context.options;
    // Earlier results are matched by name and in order, which only one unit can do.
    if ((options.jobs <= 1 || options.earlier) && options.shardCount <= 1) {
        std::vector<int> all(context.plan.entries().size());
        std::iota(all.begin(), all.end(), 0);
        return {all};
    }
    const Units all = splitIntoUnits(context);
    Units own;
    for (std::size_t i = options.shard - 1; i < all.size(); i += options.shardCount)
        own.push_back(all[i]);
    return own;
}

/// Under `ulimit -v`. A thread that has started can still starve the others, since malloc sets aside addresses for
/// each.
int helpersThatFit(int wanted, std::size_t roomForCases)
{
    constexpr rlim_t ofMalloc = 128 << 20;
    rlimit addresses{};
    if (getrlimit(RLIMIT_AS, &addresses) != 0 || addresses.rlim_cur == RLIM_INFINITY)
        return wanted;
    const rlim_t spare = addresses.rlim_cur - std::min<rlim_t>(addresses.rlim_cur, roomForCases);
    return int(std::min<rlim_t>(wanted, spare / (runStackSize + ofMalloc)));
}

/// As many of `count` threads as the system grants. They are numbered from 1.
std::vector<std::unique_ptr<QThread>> startHelpers(int count, const std::function<void(int)> &work)
{
    // Their stacks must not take the room that the cases need.
    constexpr std::size_t roomForCases = 256 << 20;
    count = helpersThatFit(count, roomForCases);
    const MemoryReserve reserve(count > 0 ? roomForCases : 0);
    std::vector<std::unique_ptr<QThread>> helpers;
    helpers.reserve(count);
    try {
        while (std::ssize(helpers) < count) {
            std::unique_ptr<QThread> helper(QThread::create(work, int(helpers.size()) + 1));
            helper->setStackSize(runStackSize);
            if (!tryToStart(*helper))
                break;
            helpers.push_back(std::move(helper));
        }
    } catch (const std::bad_alloc &) {
        // Those that have started share the work.
    }
    return helpers;
}

void runSideBySide(const RunContext &context, const Units &units, FileGuard &guard)
{
    const int workerCount = std::max(1, std::min(context.options.jobs, static_cast<int>(units.size())));
    std::atomic<std::size_t> next = 0;
    std::latch begun(1);
    std::latch finished(workerCount); // ThreadSanitizer cannot see the order that QThread::wait() gives.
    std::vector<std::exception_ptr> failures(workerCount);
    const auto work = [&](int worker) {
        begun.wait();
        try {
            const Untranslated inEnglish;
            const FileGuard::InForce guarded(guard);
            for (std::size_t unit = next++; unit < units.size(); unit = next++)
                runUnit(context, units[unit]);
        } catch (...) {
            // The others get to their teardowns before this is told.
            failures[worker] = std::current_exception();
            context.control.stop();
        }
        finished.count_down();
    };
    const auto helpers = startHelpers(workerCount - 1, work);
    begun.count_down();
    finished.count_down(workerCount - 1 - std::ssize(helpers));
    work(0);
    finished.wait();
    for (const auto &helper : helpers)
        helper->wait();
    for (const std::exception_ptr &failure : failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}

} // namespace

RunResult runSuite(const Suite &written, const Catalog &catalog, const RunOptions &options, RunControl &control,
                   const QList<RunListener *> &listeners)
{
    const Suite suite = assembled(written);
    checkSelectors(suite, catalog, options);
    refuseRivalLessons(suite, catalog, options);
    noteSecretsOf(suite);
    // What is wrong with an item's rows becomes the message of its case.
    std::optional<Untranslated> inEnglish(std::in_place);
    PlannedRun plan(suite, options);
    plan.refuseUnreadFiles(catalog);
    inEnglish.reset();
    Ledger ledger(listeners);
    const QList<ProbeSite> probes = allProbes(suite, catalog);
    const RunContext context{suite, catalog, options, plan, probes, indexOf(probes), control, ledger};
    const Units units = unitsOfThisShard(context);

    RunResult result{masked(infoOf(context, written))};
    for (const std::vector<int> &unit : units)
        result.info.caseIndices += QList<int>(unit.begin(), unit.end());
    std::ranges::sort(result.info.caseIndices);
    FileGuard guard(catalog, filesNamedBy(suite, catalog, options, plan));
    guard.protect(options.suitePath, "the suite");
    for (const LinkedFile &file : linkedOf(suite).files)
        guard.protect(file.path, "a file that the suite is read from");
    for (const QString &path : options.reportPaths)
        guard.protect(path, "a report of this run");
    result.info.files = guard.usedFiles();
    QElapsedTimer timer;
    timer.start();
    ledger.publish(&RunListener::runStarted, result.info);
    runSideBySide(context, units, guard);
    result.info.files = guard.usedFiles();

    ledger.closeInto(result);
    std::ranges::sort(result.lessons, {}, [&](const Lesson &lesson) { return context.probeIndex[lesson.path]; });
    result.wasStopped = control.isStopped();
    if (result.wasStopped) {
        result.verdict = std::max(result.verdict, Verdict::Inconclusive);
        result.stopSignal = control.stopSignal();
    }
    if (options.requiresCoverage)
        holdBackForCoverage(result);
    if (options.isStrict)
        holdBackForWarnings(result);
    result.seconds = double(timer.nsecsElapsed()) / 1e9;
    ledger.publish(&RunListener::runFinished, result);
    return result;
}

bool applyLesson(Suite &suite, const Catalog &catalog, const Lesson &lesson)
{
    Settings *settings = probeSettingsAt(suite, catalog, lesson.path);
    if (!settings)
        return false;
    // Only what the lesson changes, so that an edit made during the run is kept.
    for (const auto &[name, value] : lesson.before) {
        if (!lesson.after.contains(name))
            settings->remove(name);
    }
    for (const auto &[name, value] : lesson.after) {
        if (lesson.parameters.contains(name) || value != lesson.before[name])
            settings->set(name, value);
    }
    return true;
}

} // namespace pinwatch
