// What a ProbeRunner reports of a case: its verdict, warnings and measurement.

#include "probes/probe_runner.h"
#include "probes/probe_types.h"
#include "probes/probe_units.h"

namespace pinwatch {

bool ProbeRunner::expectsValues() const
{
    return modeInCase() == ProbeMode::Checking || m_tally.wasSwitchedOn || m_tally.checkedCount > 0;
}

Outcome ProbeRunner::outcome() const
{
    const Findings &findings = m_tally.findings;
    if (!m_tally.error.isEmpty())
        return {Verdict::Error, m_tally.error};
    if (findings.violationCount > 0)
        return {Verdict::Failed, findings.violations.first().message};
    if (!m_notLearned.isEmpty() && expectsValues())
        return {Verdict::Inconclusive, "nothing was learned: " + m_notLearned};
    if (!expectsValues())
        return {};
    if (!m_setupError.isEmpty())
        return {Verdict::Error, m_setupError};
    const bool isSilent = m_tally.checkedCount == 0;
    if (m_description->kind == ProbeKind::Collecting || (isSilent && !m_tally.isOver))
        return {};
    const Verdict ifUndecided = m_resolved["optional"].isTrue() ? Verdict::None : Verdict::Inconclusive;
    if (isSilent && (m_description->kind != ProbeKind::Counting || ifUndecided == Verdict::None))
        return {ifUndecided, "no value came"};
    return findings.undecided.isEmpty() ? Outcome{Verdict::Success} : Outcome{ifUndecided, findings.undecided};
}

QStringList ProbeRunner::warnings() const
{
    QStringList warnings;
    if (!m_tally.unitWarning.isEmpty())
        warnings.append(m_tally.unitWarning);
    const bool judgesCount = m_description->kind == ProbeKind::Counting;
    if (outcome().verdict == Verdict::Success && !m_tally.findings.isCutShort && !judgesCount)
        warnings += departuresFromLearned(m_resolved, m_tally.checkedCount, m_tally.origin);
    return warnings;
}

std::optional<Measurement> ProbeRunner::measurementFor(const ProbeResult &result) const
{
    if (!expectsValues() || !m_setupError.isEmpty())
        return {};
    std::optional<Measurement> measured;
    if (const auto *measuring = dynamic_cast<const Measuring *>(&*m_check))
        measured = measuring->measurement(result.unit);
    else if (m_description->kind == ProbeKind::SingleValue)
        measured = measurementByExtremes(result);
    if (measured && m_tally.notFinite)
        measured->see(*m_tally.notFinite);
    return measured;
}

JudgedProbe ProbeRunner::result() const
{
    const Outcome judged = outcome();
    const Findings &findings = m_tally.findings;
    JudgedProbe result =
        ProbeResult{.name = m_setup.name,
                    .type = m_setup.type,
                    .mode = modeInCase(),
                    .unit = findings.index > 0 ? m_tally.unit : m_resolved["unit"].text(),
                    .verdict = judged.verdict,
                    .message = judged.text,
                    .count = findings.index,
                    .violationCount = findings.violationCount,
                    .violations = findings.violations,
                    .statistics = m_tally.statistics.result(),
                    .last = findings.current.value,
                    .collected = m_tally.isOver ? m_tally.collected : m_check->collected(ProbeResult::collectedKept),
                    .samples = m_tally.samples.as(m_case.keep),
                    .hasAllSamples = m_case.keep == Keep::Samples};
    result.limitsOrigin = m_tableLimits.origin;
    result.stretches = m_tally.stretches;
    if (m_tally.pairing)
        result.against = m_tally.pairing->result(m_setup.settings["against"].text());
    result.violating = m_tally.violating.as(m_case.keep);
    for (const Parameter &parameter : m_description->parameters) {
        if (m_resolved.contains(parameter.name))
            result.parameters.append(parameter.name, m_resolved[parameter.name]);
    }
    if (m_maker->band && result.mode != ProbeMode::Recording)
        result.band = fittedToRun(m_maker->band(result.parameters, m_tally.firstTime), result.parameters,
                                  {m_tally.firstTime, findings.current.time});
    result.measurement = measurementFor(result);
    return result;
}

} // namespace pinwatch
