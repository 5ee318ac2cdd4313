// The probes of a CaseRun's diagrams: beginning them, making sure of their limits, and taking their results.

#include "runner/case_limits.h"
#include "runner/case_run.h"
#include "suite/keys.h"

namespace pinwatch {
namespace {

Series sketchOf(const Series &samples)
{
    Sketch sketch;
    samples.forEach([&](const Sample &sample) { sketch.add({sample.time, heightOf(sample.value)}); });
    return sketch.toSeries();
}

} // namespace

QList<JudgedProbe> idleProbesOf(const PlanItem &work, const Suite &suite)
{
    QList<JudgedProbe> results;
    for (const Diagram *diagram : diagramsOf(work, suite)) {
        for (const Probe &probe : diagram->probes)
            results.append(
                ProbeResult{.name = probe.name,
                            .type = probe.type,
                            .mode = probeModeNamed(probe.settings["mode"].text()).value_or(ProbeMode::Checking),
                            .unit = probe.settings["unit"].text()});
    }
    return results;
}

bool CaseRun::findLimits()
{
    const QString problem = problemWithLimits(m_context.limits, suite(), m_work, m_result.path, m_scope.values());
    if (!problem.isEmpty())
        raise(Verdict::Error, problem);
    return problem.isEmpty();
}

bool CaseRun::confirmLimits()
{
    for (const ProbeRunner *probe : m_begun) {
        const ProbeRunner::Setup &setup = probe->setup();
        if (!setup.tableLimits || !probe->setupError().isEmpty() || probe->result().count == 0)
            continue;
        QString problem;
        try {
            if (const TableLimits now = setup.tableLimits(m_scope.values()); now.limits != probe->tableLimits().limits)
                problem =
                    fill("it judged by %1, but the variables were changed meanwhile and now choose %2; set them in "
                         "a setup that runs before the probe's diagram",
                         probe->tableLimits().origin, now.origin);
        } catch (const Error &error) {
            problem = error.message();
        }
        if (!problem.isEmpty()) {
            raise(Verdict::Error, fill("probe %1: %2", setup.name, problem));
            return false;
        }
    }
    return true;
}

void CaseRun::switchProbes(const QString &selector, ProbeMode mode)
{
    // A group's setup speaks for its group, and a case without probes of its own can only mean those of later cases.
    const PlanEntry &entry = m_context.plan.entries()[m_result.index];
    const int meantUntil = entry.role == PlanEntry::Role::GroupSetup ? entry.planned->endIndex
                           : idleProbesOf(m_work, suite()).isEmpty() && m_work.analysis.isEmpty() ? INT_MAX
                                                                                                  : 0;
    m_bank.switchTo(selector, mode, {m_result.name, meantUntil});
    m_traces.modeSwitches.remove(selector);
    m_traces.modeSwitches.append(selector, mode);
}

void CaseRun::warnOfProbesLeftOff()
{
    for (const auto &[probe, byCase] : m_bank.takeProbesLeftOff())
        log({m_clock.now(), probe,
             fill("the probe %1 checked nothing, because a step switched it off in %2 and none switched it on again",
                  probe, byCase),
             true});
}

void CaseRun::findImpossibleTexts(const QString &name, const Scope &scope)
{
    if (!m_tables.hasAny())
        return;
    const QList<const Diagram *> reached = diagramsReachedFrom({name}, suite());
    const auto errorAfterWarning = [this](const QString &source, const TextSlips &slips) {
        for (const QString &warning : slips.warnings)
            log({m_clock.now(), source, warning, true});
        return slips.error;
    };
    QString ofSteps;
    for (const Diagram *diagram : reached) {
        for (const Step &step : diagram->steps) {
            const QString problem = errorAfterWarning(step.name, m_tables.slipsOf(step, *diagram, reached));
            if (ofSteps.isEmpty() && !problem.isEmpty())
                ofSteps = fill("step %1: %2", step.name, problem);
        }
    }
    if (!ofSteps.isEmpty())
        raise(Verdict::Error, ofSteps);
    for (const Diagram *diagram : reached) {
        for (const Probe &probe : diagram->probes) {
            const TabledSignal signal = m_tables.atAnyOf({probe.pin}, *diagram, reached);
            QString problem;
            if (signal.table.texts) {
                m_traces.probeTables.insert(probe.name, signal.table);
                if (const ProbeResult seen = m_bank.onPin(probe.name).result(); seen.count > 0)
                    problem = errorAfterWarning(probe.name, slipsOfProbe(seen, signal, scope.values(), catalog()));
            }
            // Such a step may have decided what any later pin saw, and a probe's pass can meet a requirement.
            if (const Step *step = named(diagram->steps, probe.pin.step); !step || step->block != readingBlock)
                problem = problem.isEmpty() ? ofSteps : problem;
            if (!problem.isEmpty())
                m_impossibleTexts.insert(probe.name, problem);
        }
    }
}

ProbeRunner::Case CaseRun::probeTerms(KeptSamples keep) const
{
    // A run that saves nothing must still say that a recording probe checked nothing.
    const bool teaches = m_options["learn"].isTrue() || m_context.options.purpose == RunOptions::Purpose::Check;
    return {m_result.name, keep, teaches, m_checkpoint, m_automaticCount};
}

bool CaseRun::beginProbesOf(const QString &diagram)
{
    // As late as this, so that their parameters can be variables from the setup.
    const ProbeRunner::Case terms =
        probeTerms(m_work.analysis.isEmpty() ? m_context.options.keep : KeptSamples::Samples);
    bool areGuardsSound = true;
    for (const Diagram *reached : diagramsReachedFrom({diagram}, suite())) {
        if (m_begunDiagrams.contains(reached))
            continue;
        m_begunDiagrams.append(reached);
        for (const Probe &described : reached->probes) {
            ProbeRunner &probe = m_bank.onPin(described.name);
            m_bank.noteCase(probe, m_result.index);
            probe.beginCase(terms, m_scope);
            m_begun.push_back(&probe);
            areGuardsSound = areGuardsSound && (!probe.isGuard() || probe.setupError().isEmpty());
        }
    }
    return areGuardsSound;
}

void CaseRun::endProbesOnlyIn(const QString &setup, bool isCutShort)
{
    const QList<const Diagram *> later =
        diagramsReachedFrom({m_work.options["diagram"].text(), m_work.options["teardown"].text()}, suite());
    for (const Diagram *diagram : diagramsReachedFrom({setup}, suite())) {
        for (const Probe &probe : later.contains(diagram) ? QList<Probe>() : diagram->probes)
            endProbe(m_bank.onPin(probe.name), isCutShort);
    }
}

void CaseRun::endProbe(ProbeRunner &probe, bool isCutShort)
{
    try {
        if (const QString name = probe.partner(); !name.isEmpty()) {
            const auto partner =
                std::ranges::find_if(m_begun, [&](const ProbeRunner *each) { return each->setup().name == name; });
            if (partner != m_begun.end())
                probe.takeMeanOf(**partner);
        }
        probe.endCase(isCutShort);
    } catch (const std::exception &failure) {
        raise(Verdict::Error, messageOf(failure));
    }
}

void CaseRun::endProbes(bool isCutShort)
{
    QHash<QString, ProbeRunner *> begun;
    for (ProbeRunner *probe : m_begun) {
        endProbe(*probe, isCutShort);
        begun.insert(probe->setup().name, probe);
    }
    m_result.probes = idleProbesOf(m_work, suite());
    // A short file gives the same warning to every probe.
    OrderedMap<QStringList> probesByWarning;
    for (JudgedProbe &result : m_result.probes) {
        const ProbeRunner *probe = begun.value(result.name);
        if (!probe)
            continue;
        result = probe->result();
        if (result.verdict == Verdict::Success && m_impossibleTexts.contains(result.name)) {
            result.verdict = Verdict::Error;
            result.message = m_impossibleTexts[result.name];
        }
        for (const QString &warning : probe->warnings())
            probesByWarning.set(warning, probesByWarning[warning] + QStringList{result.name});
        raise(result.verdict,
              result.verdict == Verdict::Error ? fill("probe %1: %2", result.name, result.message) : QString());
        m_hasTrippedGuard = m_hasTrippedGuard || (probe->isGuard() && result.verdict >= Verdict::Failed);
    }
    for (const auto &[warning, names] : probesByWarning)
        log({m_clock.now(), names.size() == 1 ? names.first() : fill("%1 and %2 more", names.first(), names.size() - 1),
             warning, true});
}

void CaseRun::dropUnwantedSamples()
{
    const KeptSamples keep = m_context.options.keep;
    for (JudgedProbe &probe : m_result.probes) {
        if (probe.hasAllSamples && keep != KeptSamples::Samples) {
            probe.samples = keep == KeptSamples::Sketch ? sketchOf(probe.samples) : Series();
            probe.violating = keep == KeptSamples::Sketch ? sketchOf(probe.violating) : Series();
            probe.hasAllSamples = false;
        }
    }
}

} // namespace pinwatch
