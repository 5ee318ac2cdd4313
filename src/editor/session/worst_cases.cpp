#include "editor/session/worst_cases.h"

#include "editor/session/run_session.h"

namespace pinwatch {
namespace {

const TraceResult *traceResultAt(const QList<TraceResult> &steps, const SuitePath &path)
{
    for (const TraceResult &step : steps) {
        if (path.isWithin(step.path))
            return path.keys() == step.path ? &step : traceResultAt(step.steps, path);
    }
    return nullptr;
}

std::optional<CheckResult> checkResultAt(const SuitePath &path, const QString &probeName, const CaseResult &result)
{
    if (const JudgedProbe *probe = probeName.isEmpty() ? nullptr : named(result.probes, probeName))
        return checkOf(*probe);
    if (const TraceResult *step = traceResultAt(result.analysis, path))
        return checkOf(*step);
    return {};
}

} // namespace

const CaseResult *worstCaseOf(const SuitePath &check, const RunSession &session)
{
    const QString probeName = check.nameOf(PartKind::Probe);
    const CaseResult *worstCase = nullptr;
    CheckResult worst;
    for (const CaseResult &result : session.cases()) {
        if (const auto found = checkResultAt(check, probeName, result);
            found && (!worstCase || found->isWorseThan(worst))) {
            worst = *found;
            worstCase = &result;
        }
    }
    return worstCase;
}

const CaseResult *passedSiblingOf(const CaseResult &result, const RunSession &session)
{
    if (result.verdict <= Verdict::Success)
        return nullptr;
    const auto found = std::ranges::find_if(session.cases(), [&](const CaseResult &other) {
        return other.verdict == Verdict::Success && other.path == result.path;
    });
    return found == session.cases().end() ? nullptr : &*found;
}

std::optional<PlotFocus> firstViolationOf(const SuitePath &check, const CaseResult &result)
{
    const std::optional<CheckResult> found = checkResultAt(check, check.nameOf(PartKind::Probe), result);
    if (found && found->probe && !found->probe->violations.isEmpty()) {
        const Violation &first = found->probe->violations.first();
        return PlotFocus{{first.time, first.time}, roundedMessage(first.message, *found->probe), first.index};
    }
    return found && found->step ? focusOf(*found->step) : std::nullopt;
}

} // namespace pinwatch
