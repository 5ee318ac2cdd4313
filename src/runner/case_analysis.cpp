// A CaseRun's analysis, after its diagrams or again on what they left behind.

#include "analysis/analysis.h"
#include "core/secrets.h"
#include "runner/case_limits.h"
#include "runner/case_run.h"

namespace pinwatch {

void CaseRun::keepDiagramTraces()
{
    if (m_context.options.keep != KeptSamples::Samples)
        return;
    DiagramTraces traces = m_traces;
    traces.logEntries = m_result.log.size();
    traces.seconds = m_clock.realTime() - m_teardownSeconds;
    traces.fileStamps = stampsOfSignalFiles(m_work, m_scope);
    m_result.diagramTraces = std::make_shared<const DiagramTraces>(std::move(traces));
}

CaseResult CaseRun::judgeAgain(const CaseResult &earlier)
{
    m_result.probes = earlier.probes;
    m_result.steps = earlier.steps;
    m_result.sources = earlier.sources;
    m_result.traffic = earlier.traffic;
    m_result.figures = earlier.figures.mid(0, earlier.figuresOfDiagrams);
    m_result.figuresOfDiagrams = m_result.figures.size();
    m_result.ranToItsEnd = earlier.ranToItsEnd;
    m_result.beforeAnalysis = earlier.beforeAnalysis;
    m_result.diagramTraces = earlier.diagramTraces;
    raise(earlier.beforeAnalysis.verdict, earlier.beforeAnalysis.message);
    // Those that are the same keep the folder at which they start as paths.
    for (const auto &[name, value] : earlier.variables) {
        if (!m_scope.values().contains(name) || withoutSecrets(m_scope.values()[name]) != value)
            m_scope.define(name, value);
    }
    m_result.variables = m_scope.values();
    if (earlier.diagramTraces) {
        m_traces = *earlier.diagramTraces;
        for (const auto &[selector, mode] : earlier.diagramTraces->modeSwitches)
            switchProbes(selector, mode);
    }
    for (const LogEntry &entry : earlier.diagramTraces ? earlier.log.mid(0, m_traces.logEntries) : earlier.log)
        log(entry);

    if (!earlier.ranToItsEnd)
        raise(earlier.verdict, earlier.message);
    else if (const QString obstacle = obstacleToJudgingAgain(earlier); !obstacle.isEmpty())
        raise(std::max(earlier.verdict, Verdict::Inconclusive), "not judged again, because " + obstacle);
    else
        runAnalysis();
    m_bank.noteCaseOver();
    m_result.seconds = m_traces.seconds + m_clock.realTime();
    return m_result;
}

QString CaseRun::obstacleToJudgingAgain(const CaseResult &earlier) const
{
    if (m_work.analysis.isEmpty() && earlier.diagramTraces)
        return {};
    const auto lacksSamples = [](const ProbeResult &probe) { return probe.count > 0 && !probe.hasAllSamples; };
    if (!diagramsOf(m_work, suite()).isEmpty() &&
        (!earlier.diagramTraces || std::ranges::any_of(earlier.probes, lacksSamples)))
        return "not all that its diagrams left behind was kept; run it again";
    // A later case may have written the same file anew.
    const QHash<QString, QByteArray> stamps = stampsOfSignalFiles(m_work, m_scope);
    for (const auto &[file, stamp] : stamps.asKeyValueRange()) {
        if (m_traces.fileStamps.value(file, stamp) != stamp)
            return fill("%1 has changed since; run it again", file);
    }
    return {};
}

void CaseRun::runAnalysis()
{
    m_result.figuresOfDiagrams = m_result.figures.size();
    if (m_work.analysis.isEmpty() || !m_result.ranToItsEnd)
        return;
    const auto probeAt = [this](const QStringList &path) -> ProbeRunner & {
        ProbeRunner &probe = m_bank.at(path);
        m_bank.noteCase(probe, m_result.index);
        return probe;
    };
    const PlanItem work = withLimitsInAnalysis(m_context.limits, m_work, m_result.path, m_scope.values());
    AnalysisTask task{work, m_result.path, catalog(), m_scope, {}, probeAt, probeTerms(m_context.options.keep)};
    task.probeTables = m_traces.probeTables;
    for (const ProbeResult &probe : std::as_const(m_result.probes)) {
        if (probe.mode != ProbeMode::Inactive || probe.count > 0)
            task.probeSignals.append({probe.name, probe.unit, probe.samples});
    }
    try {
        takeAnalysis(analyse(task));
        warnOfProbesLeftOff();
    } catch (const Interrupted &) {
        if (m_context.control.isStopped())
            raise(Verdict::Inconclusive, stoppedMessage);
        else
            raise(Verdict::Error, fill("the case timed out after %1 s", timeout()));
    }
}

void CaseRun::takeAnalysis(const AnalysisResult &analysis)
{
    m_result.analysis = analysis.steps;
    m_result.signals = analysis.signals;
    m_result.figures += analysis.figures;
    for (const LogEntry &entry : analysis.log)
        log(entry);
    raise(analysis.outcome.verdict, analysis.outcome.verdict == Verdict::Error ? analysis.outcome.message : QString());
    m_hasTrippedGuard = m_hasTrippedGuard || analysis.hasTrippedGuard;
}

} // namespace pinwatch
