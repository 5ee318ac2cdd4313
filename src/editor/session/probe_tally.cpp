#include "editor/session/probe_tally.h"

#include "core/tr.h"
#include "suite/trace_step_kind.h"

#include <QSet>

namespace pinwatch {

QStringList probesAlwaysOff(const RunResult &run)
{
    QStringList off;
    QSet<QString> on;
    for (const CaseResult &result : run.cases) {
        for (const JudgedProbe &probe : result.probes) {
            if (probe.mode == ProbeMode::Inactive && probe.verdict == Verdict::None)
                off.append(probe.name);
            else
                on.insert(probe.name);
        }
    }
    off.removeDuplicates();
    off.removeIf([&](const QString &name) { return on.contains(name); });
    return off;
}

void ProbeTally::add(const CaseResult &result, const QHash<QString, SuitePath> &pinProbes, const Catalog &catalog)
{
    m_item = m_itemNumbers.value(result.path, int(m_itemNumbers.size()));
    m_itemNumbers.insert(result.path, m_item);
    m_isBadCase = result.verdict > Verdict::Success;
    m_badCases[m_item] += m_isBadCase;
    for (const JudgedProbe &probe : result.probes) {
        if (const auto path = pinProbes.constFind(probe.name); path != pinProbes.cend())
            addCheck(*path, checkOf(probe), probe);
    }
    addSteps(result.analysis, catalog);
}

void ProbeTally::addSteps(const QList<TraceResult> &steps, const Catalog &catalog)
{
    for (const TraceResult &step : steps) {
        if (kindNamed(step.kind, catalog).isProbe())
            addCheck(step.path, checkOf(step), step.probe.value_or(JudgedProbe()));
        addSteps(step.steps, catalog);
    }
}

void ProbeTally::addCheck(const SuitePath &path, const CheckResult &check, const ProbeResult &probe)
{
    auto &[status, worstExcess, checkedInBadCases] = m_probes[path];
    status.count += probe.count;
    status.violationCount += probe.violationCount;
    checkedInBadCases[m_item] += m_isBadCase && check.verdict != Verdict::None;
    const double excess = check.measurement ? check.measurement->excess() : -HUGE_VAL;
    if (worstExcess && std::pair(check.verdict, excess) <= std::pair(status.verdict, *worstExcess))
        return;
    worstExcess = excess;
    status.verdict = check.verdict;
    status.message = check.sentence();
    status.texts = check.measurement ? check.texts() : MeasuredTexts();
}

std::optional<ProbeStatus> ProbeTally::statusAt(const SuitePath &path) const
{
    const auto entry = m_probes.constFind(path);
    if (entry == m_probes.cend())
        return {};
    ProbeStatus status = entry->status;
    int unchecked = 0;
    for (const auto &[item, checked] : entry->checkedInBadCases.asKeyValueRange())
        unchecked += m_badCases.value(item) - checked;
    // A green badge would vouch for files that it has never seen.
    if (status.verdict == Verdict::Success && unchecked > 0) {
        status.verdict = Verdict::Inconclusive;
        status.message = fill(Tr::tr("It checked nothing in %1 of the cases that did not pass. In the others: %2"),
                              unchecked, status.message);
    }
    return status;
}

} // namespace pinwatch
