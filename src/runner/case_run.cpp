#include "runner/case_run.h"

#include "probes/automatic_margin.h"
#include "suite/keys.h"
#include "suite/walk.h"

#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QThread>

namespace pinwatch {
namespace {

using Ending = DiagramResult::Ending;

qsizetype automaticProbesOf(const PlanItem &work, const Suite &suite)
{
    qsizetype count = 0;
    walk(work.analysis, [&](const TraceStep &step) { count += qsizetype(hasAutomaticMargin(step.settings)); });
    for (const Diagram *diagram : diagramsOf(work, suite))
        count += std::ranges::count_if(diagram->probes, hasAutomaticMargin, &Probe::settings);
    return count;
}

} // namespace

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
