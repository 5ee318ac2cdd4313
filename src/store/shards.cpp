#include "store/shards.h"

#include "core/error.h"
#include "results/requirement_results.h"
#include "results/warnings.h"

#include <map>

namespace pinwatch {
namespace {

/// Empty if they are parts of one run.
QString differenceBetween(const RunInfo &one, const RunInfo &other)
{
    if (one.suiteHash != other.suiteHash)
        return "their suites differ";
    // Each machine may keep the files in another folder.
    const auto [own, others] =
        std::ranges::mismatch(one.linkedFiles, other.linkedFiles, {}, &LinkedFile::text, &LinkedFile::text);
    if (own != one.linkedFiles.end() || others != other.linkedFiles.end())
        return fill("they did not run with the same %1", (own != one.linkedFiles.end() ? own : others)->name);
    if (one.shardCount != other.shardCount)
        return fill("one is a part of %1 and the other of %2", one.shardCount, other.shardCount);
    if (one.programVersion != other.programVersion)
        return fill("one was run by Pinwatch %1 and the other by %2", one.programVersion, other.programVersion);
    if (!std::ranges::is_permutation(one.overrides, other.overrides))
        return "they were given different variables";
    if (one.modeSwitches != other.modeSwitches)
        return "their probes were switched to different modes";
    if (one.caseNames != other.caseNames)
        return "they were to run different cases";
    if (one.requirements != other.requirements)
        return "their lists of requirements differ";
    return {};
}

void refuseMissing(const std::map<int, const Shard *> &present, int count)
{
    constexpr qsizetype mostNamed = 20;
    QStringList missing;
    for (int number = 1; number <= count && missing.size() < mostNamed; ++number) {
        if (!present.contains(number))
            missing.append(fill("%1/%2", number, count));
    }
    const qsizetype unnamed = count - qsizetype(present.size()) - missing.size();
    if (!missing.isEmpty())
        throw Error(missing.size() == 1 ? "shard %1%2 is missing" : "shards %1%2 are missing", missing.join(", "),
                    unnamed > 0 ? fill(" and %1 more", unnamed) : QString());
}

std::map<int, const Shard *> byNumber(const QList<Shard> &shards)
{
    const Shard &first = shards.first();
    std::map<int, const Shard *> present;
    for (const Shard &shard : shards) {
        const RunInfo &info = shard.run.info;
        if (const QString difference = differenceBetween(first.run.info, info); !difference.isEmpty())
            throw Error("%1 and %2 are not shards of one run: %3", first.file, shard.file, difference);
        if (const auto [earlier, isNew] = present.emplace(info.shard, &shard); !isNew)
            throw Error("shard %1/%2 is repeated: it is in both %3 and %4", info.shard, info.shardCount,
                        earlier->second->file, shard.file);
    }
    refuseMissing(present, first.run.info.shardCount);
    return present;
}

/// What one shard leaves uncovered, another may cover.
Verdict verdictBeforeHoldingBack(const RunResult &run)
{
    if (!run.isHeldBackByWarnings && !run.isHeldBackByCoverage)
        return run.verdict;
    Verdict verdict = Verdict::None;
    for (const CaseResult &result : run.cases)
        verdict = std::max(verdict, result.verdict);
    return verdict;
}

} // namespace

RunResult mergeShards(const QList<Shard> &shards)
{
    const auto parts = byNumber(shards);
    RunResult whole{parts.begin()->second->run.info};
    whole.info.shard = whole.info.shardCount = 1;
    whole.info.caseIndices.clear();
    bool isStrict = false;
    for (const auto &[number, shard] : parts) {
        const RunResult &part = shard->run;
        whole.info.started = std::min(whole.info.started, part.info.started);
        whole.info.warnings += part.info.warnings;
        whole.info.files += part.info.files;
        isStrict = isStrict || part.isHeldBackByWarnings;
        whole.info.requiresCoverage = whole.info.requiresCoverage || part.info.requiresCoverage;
        whole.verdict = std::max(whole.verdict, verdictBeforeHoldingBack(part));
        whole.wasStopped = whole.wasStopped || part.wasStopped;
        whole.stopSignal = std::max(whole.stopSignal, part.stopSignal);
        whole.seconds += part.seconds;
        whole.cases += part.cases;
        whole.lessons += part.lessons;
    }
    std::ranges::sort(whole.cases, {}, &CaseResult::index);
    for (int index = 0; index < std::max(whole.cases.size(), whole.info.caseNames.size()); ++index) {
        if (whole.cases.size() != whole.info.caseNames.size() || whole.cases[index].index != index)
            throw Error("the shards did not split the plan alike: together they do not hold each case once");
        whole.info.caseIndices.append(index);
    }
    whole.info.warnings.removeDuplicates();
    whole.info.files.removeDuplicates();
    if (whole.info.requiresCoverage)
        holdBackForCoverage(whole);
    if (isStrict)
        holdBackForWarnings(whole);
    return whole;
}

} // namespace pinwatch
