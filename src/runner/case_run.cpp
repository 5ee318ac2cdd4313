#include "runner/case_run.h"

#include "analysis/analysis.h"
#include "core/secrets.h"
#include "probes/automatic_margin.h"
#include "runner/case_limits.h"
#include "suite/keys.h"
#include "suite/walk.h"

#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QThread>

namespace pinwatch {
namespace {

using Ending = DiagramResult::Ending;

const char *const stoppedMessage = "stopped before its end";

qsizetype automaticProbesOf(const PlanItem &work, const Suite &suite)
{
    qsizetype count = 0;
    walk(work.analysis, [&](const TraceStep &step) { count += qsizetype(hasAutomaticMargin(step.settings)); });
    for (const Diagram *diagram : diagramsOf(work, suite))
        count += std::ranges::count_if(diagram->probes, hasAutomaticMargin, &Probe::settings);
    return count;
}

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

CaseRun::CaseRun(const RunContext &context, ProbeBank &probes, DevicePool &devices, CaseResult blank, PlanItem work,
                 Settings options, Scope scope)
    : m_context(context), m_bank(probes), m_devices(devices), m_result(std::move(blank)), m_work(std::move(work)),
      m_options(std::move(options)), m_scope(std::move(scope)), m_clock(m_options["clock"] == Value("simulated")),
      m_checkpoint([this] { m_engine ? m_engine->checkpoint() : checkTime(); }),
      m_reserve(m_work.options["teardown"].isText() ? MemoryReserve::forTeardown : 0),
      m_automaticCount(automaticProbesOf(m_work, m_context.suite))
{}

CaseResult CaseRun::run()
{
    m_devices.setListener([this](const QString &device, bool isSent, const QString &text) {
        m_traffic.add(m_clock.after(0), device, isSent, text);
    });
    const auto stopListening = qScopeGuard([this] { m_devices.setListener({}); });
    m_result.ranToItsEnd = survive([this] {
        return runSetup() && findLimits() &&
               runDiagram(m_work.options["diagram"].text(), {false, timeout(), timeout()});
    });
    m_reserve.release();
    survive([this] { return confirmLimits(); });
    const double bodyEndedAt = m_clock.realTime();
    const bool isTornDown = runTeardown();
    m_teardownSeconds = m_clock.realTime() - bodyEndedAt;
    survive([&] {
        endProbes(!m_result.ranToItsEnd || !isTornDown);
        m_result.traffic = m_traffic.entries();
        return true;
    });
    m_result.variables = m_scope.values();
    m_result.beforeAnalysis = {m_result.verdict, {}, m_result.message};
    survive([this] {
        warnOfProbesLeftOff();
        keepDiagramTraces();
        runAnalysis();
        return true;
    });
    m_bank.noteCaseOver();
    dropUnwantedSamples();
    m_result.seconds = m_clock.realTime();
    return m_result;
}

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

double CaseRun::timeout() const
{
    return m_options.contains("timeout") ? m_options["timeout"].toDouble() : HUGE_VAL;
}

DeviceConnection &CaseRun::device(const QString &name)
{
    if (std::exchange(m_variablesOfDevices, m_scope.values()) != m_scope.values())
        m_devicesInUse.clear();
    if (DeviceConnection *known = m_devicesInUse.value(name))
        return *known;
    return **m_devicesInUse.insert(name, &m_devices.device(name, m_scope));
}

void CaseRun::checkTime() const
{
    if (m_context.control.isStopped() || m_traces.seconds + m_clock.realTime() - m_teardownSeconds > timeout())
        throw Interrupted();
}

bool CaseRun::survive(const std::function<bool()> &part)
{
    m_ranOutOfMemory = false;
    try {
        return part();
    } catch (const std::exception &failure) {
        m_reserve.release();
        m_ranOutOfMemory = dynamic_cast<const std::bad_alloc *>(&failure) != nullptr;
        const bool wasStopped = dynamic_cast<const Interrupted *>(&failure) && m_context.control.isStopped();
        try {
            raise(wasStopped ? Verdict::Inconclusive : Verdict::Error,
                  wasStopped ? stoppedMessage : messageOf(failure));
        } catch (const std::bad_alloc &) {
            m_result.verdict = Verdict::Error;
        }
        return false;
    }
}

bool CaseRun::runSetup()
{
    const QString &name = m_work.options["setup"].text();
    Settings outputs;
    const bool isComplete = runDiagram(name, {false, timeout(), timeout(), true}, &outputs);
    // Also after a failure: the teardown may need what the setup has found out so far.
    for (const auto &[output, value] : outputs)
        m_scope.declare({{output, asLiteral(value)}});
    const auto hasFailed = [](const ProbeRunner *probe) { return probe->result().verdict >= Verdict::Failed; };
    confirmLimits();
    // A probe that only the setup feeds has seen all that it will, so its verdict at the end counts here.
    if (!name.isEmpty())
        endProbesOnlyIn(name, !isComplete);
    for (ProbeRunner *probe : m_begun)
        probe->changeScope(m_scope);
    if (!isComplete || m_result.verdict >= Verdict::Failed || std::ranges::any_of(m_begun, hasFailed))
        return false;
    for (const QString &output : name.isEmpty() ? QStringList() : named(suite().diagrams, name)->outputs.names()) {
        if (!outputs.contains(output) && !m_context.options.overrides.contains(output)) {
            raise(Verdict::Error, fill("the setup wrote no value to its output \"%1\"", output));
            return false;
        }
    }
    return true;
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

bool CaseRun::runTeardown()
{
    const double limit = m_options["teardown-timeout"].toDouble();
    const Engine::Terms terms{true, m_clock.after(limit), m_clock.realTime() + limit};
    // Another job may have all the memory for a moment. Switching off twice is better than not at all.
    constexpr int mostAttempts = 3;
    constexpr int pauseMilliseconds = 200;
    for (int attempt = 1;; ++attempt) {
        const bool isComplete =
            survive([this, &terms] { return runDiagram(m_work.options["teardown"].text(), terms); });
        if (!m_ranOutOfMemory || attempt == mostAttempts)
            return isComplete;
        QThread::msleep(pauseMilliseconds);
    }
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

bool CaseRun::runDiagram(const QString &name, const Engine::Terms &terms, Settings *outputs)
{
    if (name.isEmpty())
        return true;
    // Not even probes that cannot begin keep a teardown from running.
    if (!survive([&] { return beginProbesOf(name); }) && !terms.isTeardown)
        return false;
    const Scope scopeAtStart = m_scope;
    m_tables.forgetRuns();
    Engine engine(*this, m_clock, m_context.control, terms);
    const QScopedValueRollback running(m_engine, &engine);
    const DiagramResult result = engine.run(*named(suite().diagrams, name));
    m_ranOutOfMemory = result.ranOutOfMemory;
    m_result.steps += result.steps;
    if (outputs)
        *outputs = result.outputs;

    const Outcome &outcome = result.outcome;
    raise(outcome.verdict, outcome.verdict == Verdict::Error    ? outcome.message
                           : outcome.verdict > Verdict::Success ? outcome.text
                                                                : QString());
    if (result.ending == Ending::Stopped)
        raise(Verdict::Inconclusive, stoppedMessage);
    if (result.ending == Ending::TimedOut)
        raise(Verdict::Error, terms.isTeardown
                                  ? fill("the teardown timed out after %1 s", m_options["teardown-timeout"].toDouble())
                                  : fill("the case timed out after %1 s", timeout()));
    findImpossibleTexts(name, scopeAtStart);
    return result.ending == Ending::Completed;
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

void CaseRun::raise(Verdict verdict, const QString &message)
{
    if (verdict > m_result.verdict || (verdict == m_result.verdict && m_result.message.isEmpty()))
        m_result.message = message.isEmpty() && m_result.message == stoppedMessage ? m_result.message : message;
    m_result.verdict = std::max(m_result.verdict, verdict);
}

void CaseRun::log(const LogEntry &entry)
{
    // Counted apart, so that neither chatter nor one step's warnings can crowd out another's.
    constexpr qsizetype most = 10'000;
    const qsizetype earlier = entry.isWarning ? m_warningsLogged[entry.source]++ : m_notesLogged++;
    if (earlier > most)
        return;
    if (earlier < most)
        m_result.log.append(entry);
    else if (entry.isWarning)
        m_result.log.append({entry.time, entry.source, fill("the log keeps only its first %1 warnings", most), true});
    else
        m_result.log.append({entry.time, {}, fill("the log keeps only warnings after the first %1 entries", most)});
    m_context.ledger.publish(&RunListener::logged, m_result.log.constLast());
}

void CaseRun::addFigure(const Figure &figure)
{
    constexpr qsizetype mostFigures = 1000;
    if (m_result.figures.size() >= mostFigures)
        throw Error("a case can have at most %1 figures", mostFigures);
    m_result.figures.append(figure);
}

void CaseRun::showProgress(const QList<StepState> &steps, bool isPaused)
{
    Progress progress{m_result.index, m_result.name, isPaused, !m_devices.isEmpty(), steps};
    for (const ProbeRunner *probe : m_begun)
        progress.probes.append(probe->result());
    progress.traffic = m_traffic.entries();
    m_context.ledger.publish(&RunListener::progressed, progress);
}

} // namespace pinwatch
