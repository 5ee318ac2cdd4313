#include "presentation/requirement_texts.h"

#include "core/text.h"
#include "core/tr.h"
#include "presentation/check_table.h"
#include "presentation/sentences.h"

namespace pinwatch {
namespace {

QString silenceText(CoverResult::Silence silence)
{
    using Silence = CoverResult::Silence;
    switch (silence) {
    case Silence::NotRun: return Tr::tr("not reached in this run");
    case Silence::Skipped: return Tr::tr("skipped");
    case Silence::SwitchedOff: return Tr::tr("switched off");
    case Silence::Recording: return Tr::tr("recording, not checking");
    case Silence::NoRange: return Tr::tr("the trigger never fired");
    case Silence::AfterError: return Tr::tr("a step around it ended in ERROR");
    case Silence::ExpectedToFail: return Tr::tr("expected to fail");
    case Silence::NothingJudged: break;
    }
    return Tr::tr("judged nothing");
}

QString worstOfCover(const CoverResult &result)
{
    const QString found = result.probe  ? checkOf(*result.probe).sentence()
                          : result.step ? checkOf(*result.step).sentence()
                                        : findingsOf(*result.worstCase).value(0);
    const QString said = found.isEmpty() ? verdictName(result.verdict) : shortened(found.simplified(), 200);
    if (result.judgedIn.size() == 1)
        return said;
    if (found.isEmpty() && result.verdict == Verdict::Success)
        return fill(Tr::tr("%1 in %2 cases"), said, result.judgedIn.size());
    return fill(Tr::tr("%1 (%2, the worst of %3 cases)"), said, result.worstCase->name, result.judgedIn.size());
}

} // namespace

QString coverText(const CoverResult &result)
{
    if (!result.worstCase)
        return silenceText(result.silence);
    if (result.silentIn.isEmpty())
        return fill(result.wasCutShort ? Tr::tr("%1; a case ended early") : "%1", worstOfCover(result));
    return fill(Tr::tr("%1; no verdict in %2 of %3 cases: %4"), worstOfCover(result), result.silentIn.size(),
                (result.judgedIn | result.silentIn).size(), silenceText(result.silence));
}

QString coverageText(const RequirementResult &result)
{
    return !result.isCovered() ? Tr::tr("not covered") : result.isWhole() ? QString() : Tr::tr("covered in part");
}

QString tallyOf(const QList<RequirementResult> &results)
{
    QStringList counts;
    const auto count = [&](const QString &pattern, const auto &fits) {
        if (const auto number = std::ranges::count_if(results, fits); number > 0)
            counts.append(fill(pattern, number));
    };
    for (const Verdict verdict : {Verdict::Error, Verdict::Failed, Verdict::Inconclusive})
        count("%1 " + verdictName(verdict), [&](const RequirementResult &each) { return each.verdict == verdict; });
    count("%1 " + verdictName(Verdict::Success),
          [](const RequirementResult &each) { return each.verdict == Verdict::Success && each.isWhole(); });
    count(Tr::tr("%1 covered in part"),
          [](const RequirementResult &each) { return each.verdict == Verdict::Success && !each.isWhole(); });
    count(Tr::tr("%1 not covered"), [](const RequirementResult &each) { return !each.isCovered(); });
    return fill(results.size() == 1 ? Tr::tr("%1 requirement: %2") : Tr::tr("%1 requirements: %2"), results.size(),
                counts.join(", "));
}

QString partialRunText(const RunInfo &info)
{
    if (info.shardCount > 1)
        return fill(Tr::tr("This is shard %1 of %2; the other shards may find worse."), info.shard, info.shardCount);
    return info.leavesOutCases ? Tr::tr("Only some cases were chosen; the others may find worse.") : QString();
}

} // namespace pinwatch
