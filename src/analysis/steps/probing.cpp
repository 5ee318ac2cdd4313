#include "analysis/steps/probing.h"

#include "suite/trace_step_kind.h"

namespace pinwatch::analysis {
namespace {

ProbeRunner &runnerOf(const Step &step)
{
    const Catalog &catalog = step.session.task.catalog;
    const QString type = kindOf(step.written, catalog).probeType(step.written.settings);
    if (!catalog.find<ProbeDescription>(type))
        throw Error("unknown probe type \"%1\"", type);
    return step.session.task.probeAt(step.result.path);
}

} // namespace

Probing::Probing(Step &step)
    : Judge(step), m_runner(runnerOf(step)),
      m_stops(m_runner.isGuard() || m_session.task.scope.resolve(step.written.settings["on-fail"]) == Value("stop"))
{}

void Probing::beginRange(const Range &range, const SignalOrigin &origin)
{
    ProbeRunner::Case terms = m_session.task.terms;
    if (m_step.isInTrigger)
        terms.name = fill("%1 at %2 s", terms.name, range.precision.tidy(range.from.time));
    m_runner.beginCase(terms, m_session.task.scope);
    m_runner.setOrigin(origin);
}

JudgedProbe Probing::endRange(const Range &range, bool isCutShort)
{
    m_runner.endCase(isCutShort);
    m_runner.clearMemory();
    for (const QString &warning : m_hasWarned ? QStringList() : m_runner.warnings()) {
        m_session.log(m_step.result.name, m_step.isInTrigger
                                              ? fill("from %1 s, %2", range.precision.tidy(range.from.time), warning)
                                              : warning);
        m_hasWarned = true;
    }
    return m_runner.result();
}

void Probing::concluded(const Outcome &outcome)
{
    if (!m_stops || outcome.verdict < Verdict::Failed)
        return;
    m_session.stopCause = fill("the probe \"%1\" ended the case", m_step.result.name);
    m_session.log(m_step.result.name, m_session.stopCause);
    if (!m_runner.isGuard())
        return;
    // No assertion can revalue a safety limit.
    m_session.result.hasTrippedGuard = true;
    keepWorse(m_session.result.outcome, outcome);
}

} // namespace pinwatch::analysis
