#include "editor/session/run_session.h"

#include "editor/document/document.h"
#include "editor/session/run_thread.h"
#include "editor/session/signal_session.h"
#include "results/warnings.h"
#include "runner/probe_memories.h"

#include <QElapsedTimer>

namespace pinwatch {
namespace {

constexpr int drainMilliseconds = 50;
/// The pause after showing news is at least this many times as long as showing them took.
constexpr int restPerWork = 8;

QString keyOfStepAt(const SuitePath &path)
{
    return stepKey(path.nameOf(PartKind::Diagram), path.name());
}

} // namespace

RunSession::RunSession(Document &document, QObject *parent)
    : QObject(parent), m_document(document), m_memories(std::make_shared<ProbeMemories>())
{
    m_drainTimer.setSingleShot(true);
    connect(&m_drainTimer, &QTimer::timeout, this, &RunSession::drain);
    connect(&document, &Document::replaced, this, &RunSession::abandon);
    connect(&document, &Document::renamed, this, &RunSession::followRename);
    // Saving elsewhere spells the same files in another way, which is no edit.
    connect(&document, &Document::relocating, this,
            [this](const std::function<void(Suite &)> &adapt) { adapt(m_ranSuite); });
    connect(&document, &Document::changed, this, [this] {
        m_edits.reset();
        if (hasBreakpoints() || !m_cases.isEmpty())
            Q_EMIT updated();
    });
    m_signalSession = std::make_unique<SignalSession>(document, *this);
}

RunSession::~RunSession() = default;

const Catalog &RunSession::catalog() const
{
    return m_document.catalog();
}

const CaseResult *RunSession::caseWithIndex(int index) const
{
    const auto found = m_cases.constFind(index);
    return found == m_cases.cend() ? nullptr : &*found;
}

void RunSession::start(const Suite &suite, RunOptions options)
{
    if (isActive())
        return;
    // Judging the analysis again leaves the diagrams' results as they are.
    const auto steps = options.earlier ? m_steps : QHash<QString, StepState>();
    if (!options.earlier)
        Q_EMIT aboutToStart();
    clear();
    m_steps = steps;
    options.suitePath = m_document.path();
    options.keep = RunOptions::Keep::Samples;
    options.live = true;
    options.memories = m_memories;
    m_options = options;
    m_options.earlier.reset();
    noteRanSuite();

    m_thread = std::make_unique<RunThread>(
        [suite, options, &catalog = m_document.catalog()](RunControl &control, RunListener &listener) {
            return runSuite(suite, catalog, options, control, {&listener});
        });
    m_thread->control().setBreakpoints(m_breakpoints);
    connect(m_thread.get(), &QThread::finished, this, &RunSession::drain, Qt::QueuedConnection);
    m_thread->startOrFail();
    m_drainTimer.start(drainMilliseconds);
    setState(State::Running);
}

void RunSession::present(const RunResult &run)
{
    if (isActive())
        return;
    clear();
    noteRanSuite();
    RunNews news{.info = run.info, .result = run};
    for (const CaseResult &result : run.cases)
        news.log += result.log;
    news.logLinesDropped = std::max<qint64>(0, news.log.size() - RunNews::logLinesKept);
    news.log.remove(0, news.logLinesDropped);
    finish(news);
}

void RunSession::noteRanSuite()
{
    m_ranSuite = m_document.suite();
    m_renames.clear();
    m_edits.reset();
    for (const ProbeSite &probe : allProbes(m_ranSuite, m_document.catalog())) {
        if (probe.isOnPin())
            m_probePaths.insert(probe.name, probe.path);
    }
}

SuitePath RunSession::probePath(const QString &probe) const
{
    // A saved run may come with a suite that this version cannot read.
    return m_probePaths.value(probe, pinwatch::probePath({}, probe));
}

void RunSession::stop()
{
    if (!m_thread)
        return;
    m_thread->control().stop();
    setState(State::Stopping);
}

void RunSession::pause()
{
    if (m_state == State::Running)
        m_thread->control().pause();
}

void RunSession::resume()
{
    if (m_state != State::Paused)
        return;
    m_thread->control().resume();
    setState(State::Running);
}

void RunSession::singleStep()
{
    if (m_state == State::Paused)
        m_thread->control().singleStep();
}

void RunSession::drain()
{
    if (!m_thread)
        return;
    QElapsedTimer work;
    work.start();
    RunNews news = m_thread->takeNews();
    if (news.result || !news.failure.isEmpty())
        return finish(news);
    if (!m_isAbandoned)
        absorb(news);
    m_drainTimer.start(std::max(drainMilliseconds, restPerWork * int(work.elapsed())));
}

void RunSession::absorb(RunNews &news)
{
    if (news.info)
        m_info = *news.info;
    if (!news.log.isEmpty())
        Q_EMIT logged(news.log, news.logLinesDropped);
    m_steps.insert(news.steps);
    m_cases.insert(news.finishedCases);
    QList<int> changed = news.finishedCases.keys();
    if (m_progress && news.finishedCases.contains(m_progress->caseIndex))
        m_progress.reset();
    if (news.progress) {
        m_progress = news.progress;
        const int index = m_progress->caseIndex;
        m_cases.insert(index, {.index = index, .name = m_progress->caseName, .probes = m_progress->probes});
        changed.append(index);
        if (m_state != State::Stopping)
            setState(m_progress->isPaused ? State::Paused : State::Running);
    }
    if (std::exchange(m_estimate, news.estimate) != news.estimate && changed.isEmpty())
        Q_EMIT updated();
    if (changed.isEmpty())
        return;
    tallyProbes(news.finishedCases);
    Q_EMIT casesChanged(changed);
    Q_EMIT updated();
    for (const StepState &step : std::as_const(news.steps)) {
        if (m_state == State::Paused && step.activity == StepState::Activity::Paused)
            return Q_EMIT pausedAt(step.diagram, step.step);
    }
}

void RunSession::finish(RunNews &news)
{
    m_thread.reset();
    m_drainTimer.stop();
    m_estimate = news.estimate = std::nullopt;
    if (std::exchange(m_isAbandoned, false))
        return setState(State::Idle);

    m_progress.reset();
    news.progress.reset();
    m_steps.insert(std::exchange(news.steps, {}));
    for (StepState &step : m_steps)
        step.activity = StepState::Activity::Idle;
    m_result = news.result;
    if (m_result) {
        m_warningCount = warningsOf(*m_result).size();
        for (const CaseResult &result : std::as_const(m_result->cases))
            news.finishedCases.insert(result.index, result);
        absorb(news);
    } else {
        // Half a run must not be left on view as if it had passed.
        clear();
    }
    setState(State::Idle);
    if (m_result)
        Q_EMIT finished();
    else
        Q_EMIT failed(news.failure);
}

void RunSession::tallyProbes(const QMap<int, CaseResult> &finished)
{
    // What a case has added cannot be taken back, so one that comes again starts the count over.
    const bool startsOver = std::any_of(finished.keyBegin(), finished.keyEnd(),
                                        [this](int index) { return m_talliedCases.contains(index); });
    if (startsOver)
        m_finishedTally = {};
    const int running = m_progress ? m_progress->caseIndex : -1;
    for (const CaseResult &result : startsOver ? std::as_const(m_cases) : finished) {
        if (result.index == running)
            continue;
        m_finishedTally.add(result, m_probePaths, catalog());
        m_talliedCases.insert(result.index);
    }
    m_tally = m_finishedTally;
    if (m_progress)
        m_tally.add(*m_cases.constFind(running), m_probePaths, catalog());
}

void RunSession::clear()
{
    m_info = {};
    m_cases.clear();
    m_progress.reset();
    m_result.reset();
    m_warningCount = 0;
    m_steps.clear();
    m_probePaths.clear();
    m_finishedTally = m_tally = {};
    m_talliedCases.clear();
    Q_EMIT cleared();
    Q_EMIT updated();
}

void RunSession::abandon()
{
    m_isAbandoned = isActive();
    stop();
    m_memories = std::make_shared<ProbeMemories>();
    m_breakpoints.clear();
    clear();
}

void RunSession::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        Q_EMIT stateChanged();
}

const EditsSinceRun &RunSession::edits() const
{
    if (!m_edits)
        m_edits.emplace(m_ranSuite, m_document.suite());
    return *m_edits;
}

SuitePath RunSession::pathNow(SuitePath pathInRun) const
{
    for (const Rename &rename : m_renames)
        pathInRun = rename.follow(pathInRun);
    return pathInRun;
}

SuitePath RunSession::pathInRun(SuitePath pathNow) const
{
    for (auto rename = m_renames.crbegin(); rename != m_renames.crend(); ++rename)
        pathNow = rename->follow(pathNow);
    return pathNow;
}

Suite RunSession::ranSuiteRenamed() const
{
    Suite suite = m_ranSuite;
    for (const Rename &rename : m_renames)
        applyRename(suite, m_document.catalog(), rename);
    return suite;
}

const StepState *RunSession::stepState(const QString &diagram, const QString &step) const
{
    if (m_steps.isEmpty())
        return nullptr;
    const auto found = m_steps.constFind(keyOfStepAt(pathInRun(stepPath(diagram, step))));
    return found == m_steps.cend() ? nullptr : &*found;
}

std::optional<ProbeStatus> RunSession::probeStatus(const QString &probe) const
{
    QString name = probe;
    for (auto rename = m_renames.crbegin(); rename != m_renames.crend(); ++rename) {
        if (rename->path.is(PartKind::Probe))
            name = rename->follow(rename->path.above() / name).name();
    }
    return probeStatusAt(pathNow(probePath(name)));
}

std::optional<ProbeStatus> RunSession::probeStatusAt(const SuitePath &path) const
{
    const SuitePath ran = pathInRun(path);
    std::optional<ProbeStatus> status = m_tally.statusAt(ran);
    if (status)
        status->isStale = edits().touchProbe(ran);
    return status;
}

void RunSession::resetProbe(const ProbeSite &probe)
{
    m_memories->forget(probe.name);
    m_finishedTally.remove(pathInRun(probe.path));
    if (m_tally.remove(pathInRun(probe.path)))
        Q_EMIT updated();
}

bool RunSession::hasBreakpoint(const QString &diagram, const QString &step) const
{
    return !m_breakpoints.isEmpty() && m_breakpoints.contains(stepKey(diagram, step));
}

void RunSession::setBreakpoint(const QString &diagram, const QString &step, bool isSet)
{
    if (isSet)
        m_breakpoints.insert(stepKey(diagram, step));
    else
        m_breakpoints.remove(stepKey(diagram, step));
    applyBreakpoints();
}

void RunSession::clearBreakpoints()
{
    m_breakpoints.clear();
    applyBreakpoints();
}

/// A run under way keeps its breakpoints, since its copy of the suite has the old names.
void RunSession::followRename(const Rename &rename)
{
    m_edits.reset();
    if (!m_renames.isEmpty() && m_renames.last() == rename.undone())
        m_renames.removeLast();
    else
        m_renames.append(rename);
    for (const QString &key : std::exchange(m_breakpoints, {}))
        m_breakpoints.insert(keyOfStepAt(rename.follow(stepPath(key.section('.', 0, -2), key.section('.', -1)))));
}

void RunSession::applyBreakpoints()
{
    if (m_thread)
        m_thread->control().setBreakpoints(m_breakpoints);
    Q_EMIT updated();
}

} // namespace pinwatch
