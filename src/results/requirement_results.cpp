#include "results/requirement_results.h"

#include <QHash>

#include <cmath>

namespace pinwatch {
namespace {

using Silence = CoverResult::Silence;

/// What a check says in one attempt at one case.
struct Evidence {
    Verdict verdict = Verdict::None;
    Silence silence = Silence::NothingJudged;
    const JudgedProbe *probe = nullptr;
    const TraceResult *step = nullptr;
    bool isCutShort = false;

    /// For a pass that shows nothing of the system under test.
    void discountPass(Silence why)
    {
        if (verdict <= Verdict::Success)
            *this = {Verdict::None, why};
    }
};

double excessOfCover(const JudgedProbe *probe, const TraceResult *step)
{
    if (probe && probe->measurement)
        return probe->measurement->excess();
    return step && step->measurement ? step->measurement->excess() : -HUGE_VAL;
}

void discountByMode(Evidence &evidence, const JudgedProbe &probe)
{
    if (probe.mode == ProbeMode::Recording)
        evidence.discountPass(Silence::Recording);
    // One that a step switched off later has judged until then.
    else if (probe.mode == ProbeMode::Inactive && evidence.verdict == Verdict::None)
        evidence.silence = Silence::SwitchedOff;
}

/// An ERROR that was expected is a refusal that the test wants, as of an invalid command.
bool isExcusedFailure(const std::optional<Verdict> &revaluedFrom)
{
    return revaluedFrom && *revaluedFrom != Verdict::Error;
}

/// Whether an assertion wants, or has put up with, something else than a pass of its step.
bool expectsNoPass(const TraceResult &step)
{
    const auto excludesPass = [](const ExpectationResult &each) {
        return each.key == "verdict" && !each.expected.contains(verdictName(Verdict::Success));
    };
    return step.asserts && ((step.outcome.verdict == Verdict::Success && step.revaluedFrom) ||
                            std::ranges::any_of(step.expectations, excludesPass));
}

bool neverFired(const TraceResult &step)
{
    return step.findsRanges && step.rangeCount == 0 && !step.steps.isEmpty();
}

/// Finds out whether some checks have passed, and none of them in a way that shows anything of the system under test.
class Passes {
public:
    /// `hollow` is why this pass shows nothing, if that is so.
    void add(const std::optional<Silence> &hollow)
    {
        m_hasSound = m_hasSound || !hollow;
        m_first = m_first ? m_first : hollow;
    }
    void add(const JudgedProbe &probe)
    {
        add(probe.mode == ProbeMode::Recording ? std::optional(Silence::Recording) : std::nullopt);
    }
    void add(const TraceResult &step);
    void addAll(const QList<TraceResult> &steps)
    {
        for (const TraceResult &step : steps)
            add(step);
    }

    std::optional<Silence> whyHollow() const { return m_hasSound ? std::nullopt : m_first; }

private:
    bool m_hasSound = false;
    std::optional<Silence> m_first;
};

void Passes::add(const TraceResult &step)
{
    if (step.outcome.verdict != Verdict::Success)
        return;
    if (step.revaluedFrom)
        return add(isExcusedFailure(step.revaluedFrom) ? std::optional(Silence::ExpectedToFail) : std::nullopt);
    if (neverFired(step))
        return add(Silence::NoRange);
    if (step.probe)
        return add(*step.probe);
    Passes inner;
    inner.addAll(step.steps);
    add(inner.whyHollow());
}

std::optional<Silence> whyHollow(const TraceResult &step)
{
    Passes passes;
    passes.add(step);
    return passes.whyHollow();
}

std::optional<Silence> whyHollow(const CaseResult &result)
{
    Passes passes;
    for (const JudgedProbe &probe : result.probes) {
        if (probe.verdict == Verdict::Success)
            passes.add(probe);
    }
    for (const StepResult &step : result.steps) {
        if (step.outcome.verdict == Verdict::Success)
            passes.add(isExcusedFailure(step.revaluedFrom) ? std::optional(Silence::ExpectedToFail) : std::nullopt);
    }
    passes.addAll(result.analysis);
    return passes.whyHollow();
}

class CoverTally {
public:
    explicit CoverTally(const QList<Requirement> &requirements)
    {
        for (const Requirement &requirement : requirements) {
            for (const Cover &cover : requirement.covers) {
                if (m_byPath.contains(cover.path))
                    continue;
                m_byPath.insert(cover.path, {cover});
                if (cover.casePath.isEmpty())
                    m_pathOfProbe.insert(cover.name, cover.path);
                else if (cover.casePath != cover.path)
                    m_stepsOfCase[cover.casePath].append(cover.path);
            }
        }
    }

    CoverResult resultOf(const Cover &cover) const { return m_byPath.value(cover.path); }

    void addCase(const CaseResult &result)
    {
        m_case = &result;
        m_isSkipped = result.verdict == Verdict::None && !result.ranToItsEnd;
        Evidence own{result.verdict};
        if (const std::optional<Silence> why = whyHollow(result))
            own.discountPass(*why);
        note(result.path, own);
        addChecks(result);
        // The attempt that counts is only the worst: another repeat may have broken another check.
        for (qsizetype i = 0; result.verdict > Verdict::Success && i < result.attempts.size(); ++i)
            addChecks(result.attempts[i]);
    }

private:
    /// What the steps around a trace step mean for it.
    struct Around {
        bool isWithoutRange = false;
        bool isDisabled = false;
        bool hasErred = false;
        bool expectsNoPass = false;
        bool isExcused = false;
    };

    void addChecks(const CaseResult &attempt)
    {
        for (const JudgedProbe &probe : attempt.probes) {
            Evidence evidence{probe.verdict, attempt.ranToItsEnd ? Silence::NothingJudged : Silence::NotRun, &probe};
            evidence.isCutShort = !attempt.ranToItsEnd;
            discountByMode(evidence, probe);
            note(m_pathOfProbe.value(probe.name), evidence);
        }
        addSteps(attempt.analysis, {});
        if (attempt.analysis.isEmpty()) {
            for (const QStringList &path : m_stepsOfCase.value(m_case->path))
                note(path, {Verdict::None, Silence::NotRun});
        }
    }

    void addSteps(const QList<TraceResult> &steps, Around outer)
    {
        for (const TraceResult &step : steps) {
            Around around = outer;
            around.isDisabled |= step.outcome.verdict == Verdict::None && step.outcome.text == "disabled";
            around.isWithoutRange |= neverFired(step);
            if (m_byPath.contains(step.path))
                note(step.path, evidenceOf(step, around));
            around.hasErred =
                step.outcome.verdict == Verdict::Error || (outer.hasErred && step.outcome.verdict == Verdict::None);
            if (expectsNoPass(step)) {
                around.expectsNoPass = true;
                around.isExcused |= step.outcome.verdict == Verdict::Success;
            }
            addSteps(step.steps, around);
        }
    }

    static Evidence evidenceOf(const TraceResult &step, Around around)
    {
        Evidence evidence{around.isExcused ? Verdict::None : step.outcome.verdict, Silence::NothingJudged, nullptr,
                          &step};
        // An id on the assertion itself says that the expected outcome is what is required.
        if (const std::optional<Silence> why = whyHollow(step);
            why && !(step.asserts && why == Silence::ExpectedToFail))
            evidence.discountPass(*why);
        if (around.expectsNoPass)
            evidence.discountPass(Silence::ExpectedToFail);
        if (step.probe)
            discountByMode(evidence, *step.probe);
        if (around.hasErred && evidence.silence == Silence::NothingJudged)
            evidence.silence = Silence::AfterError;
        if (around.isWithoutRange)
            evidence.discountPass(around.hasErred ? Silence::AfterError : Silence::NoRange);
        if (around.isDisabled)
            evidence.discountPass(Silence::SwitchedOff);
        return evidence;
    }

    void note(const QStringList &path, Evidence evidence)
    {
        const auto found = m_byPath.find(path);
        if (found == m_byPath.end())
            return;
        CoverResult &result = *found;
        // Which checks failed in the attempts that were only counted is not known.
        if (evidence.verdict == Verdict::Success && m_case->verdict > Verdict::Success &&
            m_case->unlistedAttempts.notPassed > 0)
            evidence = {Verdict::Inconclusive};
        if (evidence.verdict == Verdict::None) {
            if (result.silentIn.isEmpty())
                result.silence = m_isSkipped ? Silence::Skipped : evidence.silence;
            result.silentIn.insert(m_case->index);
            return;
        }
        result.judgedIn.insert(m_case->index);
        result.wasCutShort |= evidence.isCutShort && evidence.verdict == Verdict::Success;
        if (std::pair(evidence.verdict, excessOfCover(evidence.probe, evidence.step)) >
            std::pair(result.verdict, excessOfCover(result.probe, result.step))) {
            result.verdict = evidence.verdict;
            result.worstCase = m_case;
            result.probe = evidence.probe;
            result.step = evidence.step;
        }
    }

    QHash<QStringList, CoverResult> m_byPath;
    QHash<QString, QStringList> m_pathOfProbe;
    QHash<QStringList, QList<QStringList>> m_stepsOfCase;
    const CaseResult *m_case = nullptr;
    bool m_isSkipped = false;
};

} // namespace

QList<RequirementResult> requirementResults(const QList<Requirement> &requirements, const QList<CaseResult> &cases)
{
    if (requirements.isEmpty())
        return {};
    CoverTally tally(requirements);
    for (const CaseResult &result : cases)
        tally.addCase(result);
    QList<RequirementResult> results;
    for (const Requirement &requirement : requirements) {
        RequirementResult &result = results.emplace_back(RequirementResult{requirement.id, requirement.text});
        for (const Cover &cover : requirement.covers)
            result.verdict = std::max(result.verdict, result.covers.emplace_back(tally.resultOf(cover)).verdict);
    }
    return results;
}

QList<RequirementResult> requirementResults(const RunResult &run)
{
    return requirementResults(run.info.requirements, run.cases);
}

void holdBackForCoverage(RunResult &run)
{
    run.info.requiresCoverage = true;
    if (run.info.requirements.isEmpty()) {
        run.info.warnings.append("coverage is required, but the suite has no requirements");
        run.info.warnings.removeDuplicates();
    }
    if (run.verdict > Verdict::Success || std::ranges::all_of(requirementResults(run), &RequirementResult::isCovered))
        return;
    run.verdict = Verdict::Inconclusive;
    run.isHeldBackByCoverage = true;
}

} // namespace pinwatch
