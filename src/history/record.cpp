#include "history/record.h"

#include "core/error.h"
#include "core/json.h"
#include "core/language.h"
#include "core/text.h"
#include "core/value_text.h"
#include "history/check_records.h"
#include "history/simulation.h"
#include "presentation/causes.h"
#include "presentation/sentences.h"

#include <QFileInfo>

namespace pinwatch::history {
namespace {

/// The suite's, with what setups and plan items made of them. One that took several other values, as that of a row
/// does, says nothing about the run.
Settings variablesOfRun(const RunResult &run)
{
    Settings changed;
    QSet<QString> varying;
    for (const CaseResult &result : run.cases) {
        for (const auto &[name, value] : result.variables) {
            if (value == run.info.variables[name])
                continue;
            if (!changed.contains(name))
                changed.append(name, value);
            else if (changed[name] != value)
                varying.insert(name);
        }
    }
    Settings all = run.info.variables;
    for (const auto &[name, value] : changed) {
        if (!varying.contains(name))
            all.set(name, value);
    }
    return all;
}

/// What follows the reason in `whyNoTry`, for a run that neither passed nor failed.
QString causeSuffixOf(const RunResult &run)
{
    constexpr qsizetype longestCause = 180;
    const bool hasNoCause = run.wasStopped || run.verdict == Verdict::Success || run.verdict == Verdict::Failed;
    const QStringList causes = hasNoCause ? QStringList() : reasonsForNoVerdict(run);
    if (causes.isEmpty())
        return {};
    const QString others = causes.size() > 1 ? fill(" (and %1 more)", causes.size() - 1) : QString();
    return ": " + storable(shortened(causes.first().simplified(), longestCause)) + others;
}

} // namespace

const QStringList &limitKindNames()
{
    static const QStringList names{"within", "outside", "varying", "upper"};
    return names;
}

QString RunRecord::startedInUtc() const
{
    return QDateTime::fromMSecsSinceEpoch(started, Qt::UTC).toString(Qt::ISODateWithMs);
}

Settings RunRecord::variableValues() const
{
    try {
        return fromJson(variables.toUtf8()).dictionary();
    } catch (const Error &) {
        // One damaged row must not hide the other runs.
        return {};
    }
}

QString storable(const QString &text)
{
    constexpr qsizetype longest = 250;
    constexpr qsizetype digits = 12;
    // Through UTF-8, which has no half of a surrogate pair.
    const auto clean = [](const QString &part) {
        return QString::fromUtf8(part.toUtf8()).replace(QChar::Null, QChar::ReplacementCharacter);
    };
    return text.size() <= longest ? clean(text)
                                  : clean(shortened(text, longest - digits)) + sha256InHex(text.toUtf8()).left(digits);
}

QString whyUndecided(const RunResult &run)
{
    const auto switchesOff = [](const QString &each) { return !each.startsWith("checking:"); };
    if (run.wasStopped)
        return "it was stopped";
    if (!run.lessons.isEmpty())
        return "probes were recording";
    if (std::ranges::any_of(run.info.modeSwitches, switchesOff))
        return "probes were switched off";
    if (run.info.shardCount > 1)
        return "it is one shard of the plan";
    if (!run.info.isWholeTest.value_or(false))
        return "cases or probes were left out";
    if (run.verdict != Verdict::Success && run.verdict != Verdict::Failed)
        return "it ended with " + verdictName(run.verdict);
    return {};
}

Record recordOf(const RunResult &run, const QString &savedRun)
{
    const QStringList ofSimulation = warningsOfSimulation(run); // In the user's language
    const Untranslated inEnglish;
    const RunInfo &info = run.info;
    QString reason = whyUndecided(run);
    if (!ofSimulation.isEmpty())
        reason = trialWithSimulator + (reason.isEmpty() ? reason : ", and " + reason);
    Record record{{.started = info.started.toMSecsSinceEpoch(),
                   .serial = storable(labelText(valueDuring(run, "serial"))),
                   .suite = storable(suiteNameOf(info)),
                   .station = storable(info.station),
                   .verdict = run.verdict,
                   .whyNoTry = reason + causeSuffixOf(run),
                   .seconds = run.seconds,
                   .suiteHash = storable(info.suiteHash),
                   .savedRun = savedRun.isEmpty() ? QString() : QFileInfo(savedRun).absoluteFilePath()}};
    record.simulatorWarnings = ofSimulation;
    Settings variables = variablesOfRun(run);
    if (!record.run.serial.isEmpty())
        variables.set("serial", record.run.serial);
    record.run.variables = toJson(variables);
    // The duration is counted in nanoseconds, so even runs that began together differ.
    const QString identity = fill("%1 %2 %3/%4 %5 %6", info.suiteHash, run.seconds, info.shard, info.shardCount,
                                  info.station, record.run.serial);
    record.run.key = sha256InHex(identity.toUtf8()).left(20);
    for (const CaseResult &result : run.cases)
        record.checks += checkRecordsOf(result, info);
    return record;
}

Record recordOfTrialInEditor(const RunResult &run)
{
    const Untranslated inEnglish;
    Record record = recordOf(run);
    record.run.whyNoTry = trialInEditor + causeSuffixOf(run);
    return record;
}

} // namespace pinwatch::history
