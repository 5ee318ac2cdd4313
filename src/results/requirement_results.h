// What a run shows of each requirement. It is worked out from the cases, so it also holds for merged shards and for a
// saved run that was cut short.
//
// All of this points into the run, which must outlive it unchanged.

#pragma once

#include "results/results.h"

#include <QSet>

namespace pinwatch {

/// What one check says of the requirements that it names, over all cases.
struct CoverResult {
    /// Why a check gave no verdict in a case.
    enum class Silence { NotRun, Skipped, SwitchedOff, Recording, NoRange, AfterError, ExpectedToFail, NothingJudged };

    Cover cover;
    Verdict verdict = Verdict::None;
    QSet<int> judgedIn; ///< The indices of cases
    QSet<int> silentIn;
    Silence silence = Silence::NotRun; ///< In the first of `silentIn`
    /// It passed in a case that ended early, so more values may have been due.
    bool wasCutShort = false;

    /// Where it did worst; null without a verdict. A case has neither a probe nor a step.
    const CaseResult *worstCase = nullptr;
    const JudgedProbe *probe = nullptr;
    const TraceResult *step = nullptr;

    bool isWhole() const { return verdict != Verdict::None && silentIn.isEmpty() && !wasCutShort; }
};

struct RequirementResult {
    QString id;
    QString text;
    Verdict verdict = Verdict::None; ///< The highest of its checks
    QList<CoverResult> covers;

    bool isCovered() const { return verdict != Verdict::None; }
    /// Whether each of its checks gave a verdict wherever it was to run.
    bool isWhole() const { return isCovered() && std::ranges::all_of(covers, &CoverResult::isWhole); }
};

QList<RequirementResult> requirementResults(const QList<Requirement> &requirements, const QList<CaseResult> &cases);
QList<RequirementResult> requirementResults(const RunResult &run);

/// Makes a run INCONCLUSIVE that leaves a requirement uncovered and would otherwise pass. Its cases keep their
/// verdicts.
void holdBackForCoverage(RunResult &run);

} // namespace pinwatch
