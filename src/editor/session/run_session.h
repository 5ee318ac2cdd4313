#pragma once

#include "editor/session/edits_since_run.h"
#include "editor/session/probe_tally.h"
#include "presentation/run_pace.h"
#include "runner/run_options.h"
#include "suite/renaming.h"

#include <QMap>
#include <QObject>
#include <QSet>
#include <QTimer>

#include <memory>

namespace pinwatch {

class Document;
class RunThread;
class SignalSession;
struct RunNews;

/// The runs of one window, one at a time, and what the latest has found. It lives on the window's thread.
class RunSession : public QObject {
    Q_OBJECT
public:
    enum class State { Idle, Running, Paused, Stopping };

    explicit RunSession(Document &document, QObject *parent = nullptr);
    ~RunSession() override;

    const Catalog &catalog() const;
    /// The signals of the run and of the files beside it, with the reference and the time cursors.
    SignalSession &signalSession() const { return *m_signalSession; }

    State state() const { return m_state; }
    bool isActive() const { return m_state != State::Idle; }

    /// Runs `suite`: the document's, or one made from it in which everything is still at the same path.
    void start(const Suite &suite, RunOptions options);
    /// Shows a saved run of the document's suite as if it had just ended.
    void present(const RunResult &run);
    void stop();
    void pause();
    void resume();
    void singleStep();

    /// The cases of the latest run by their index, with the one that is running as far as it has come.
    const QMap<int, CaseResult> &cases() const { return m_cases; }
    /// Null if it is not among them.
    const CaseResult *caseWithIndex(int index) const;
    /// Null between cases. Its steps are left out; see stepStates().
    const Progress *progress() const { return m_progress ? &*m_progress : nullptr; }
    /// How far a long run has come.
    const std::optional<Estimate> &estimate() const { return m_estimate; }
    const RunInfo &info() const { return m_info; }
    /// Null until the latest run has ended.
    const RunResult *result() const { return m_result ? &*m_result : nullptr; }
    /// Of the latest run, once it has ended.
    qsizetype warningCount() const { return m_warningCount; }
    const RunOptions &options() const { return m_options; }
    /// The document's suite as it was when the latest run began.
    const Suite &ranSuite() const { return m_ranSuite; }
    const EditsSinceRun &edits() const;
    /// Results keep the names that they were made under. These lead across what was renamed since.
    SuitePath pathNow(SuitePath pathInRun) const;
    SuitePath pathInRun(SuitePath pathNow) const;
    Suite ranSuiteRenamed() const;

    const QHash<QString, StepState> &stepStates() const { return m_steps; }
    /// Null if the latest run has not reached the step. The pointer lasts until updated().
    const StepState *stepState(const QString &diagram, const QString &step) const;
    /// Nothing if the latest run has not reached the probe.
    std::optional<ProbeStatus> probeStatus(const QString &probe) const;
    std::optional<ProbeStatus> probeStatusAt(const SuitePath &path) const;
    /// Where a probe on a pin was when the latest run began.
    SuitePath probePath(const QString &probe) const;
    /// Whether steps, variables, devices or the plan were edited since the latest run began.
    bool isStale() const { return edits().touchFlow(); }

    /// Clears what a probe remembers, and its status.
    void resetProbe(const ProbeSite &probe);

    bool hasBreakpoint(const QString &diagram, const QString &step) const;
    bool hasBreakpoints() const { return !m_breakpoints.isEmpty(); }
    void setBreakpoint(const QString &diagram, const QString &step, bool isSet);
    void clearBreakpoints();

Q_SIGNALS:
    void stateChanged();
    /// Step states, probe statuses, their staleness or the breakpoints have changed. Merged while a run goes on.
    void updated();
    /// The latest run's results are still there, and about to make way for those of a new one.
    void aboutToStart();
    /// There are no results any more.
    void cleared();
    void casesChanged(const QList<int> &indices);
    void logged(const QList<LogEntry> &entries, qint64 linesDropped);
    /// The run has come to rest before this step.
    void pausedAt(const QString &diagram, const QString &step);
    void finished();
    /// The run could not begin, or broke off without a result.
    void failed(const QString &cause);

private:
    void noteRanSuite();
    void drain();
    void absorb(RunNews &news);
    void finish(RunNews &news);
    void tallyProbes(const QMap<int, CaseResult> &finished);
    void clear();
    void abandon();
    void setState(State state);
    void followRename(const Rename &rename);
    void applyBreakpoints();

    Document &m_document;
    State m_state = State::Idle;
    std::unique_ptr<RunThread> m_thread;
    QTimer m_drainTimer;
    bool m_isAbandoned = false; ///< The run is of a suite that has since been closed
    std::shared_ptr<ProbeMemories> m_memories;
    QSet<QString> m_breakpoints;

    Suite m_ranSuite;
    QList<Rename> m_renames; ///< Since the latest run began
    RunOptions m_options;
    RunInfo m_info;
    QMap<int, CaseResult> m_cases;
    std::optional<Progress> m_progress;
    std::optional<Estimate> m_estimate;
    std::optional<RunResult> m_result;
    qsizetype m_warningCount = 0;
    QHash<QString, StepState> m_steps;
    QHash<QString, SuitePath> m_probePaths;
    ProbeTally m_finishedTally;
    QSet<int> m_talliedCases;
    ProbeTally m_tally; ///< With the case that is running
    mutable std::optional<EditsSinceRun> m_edits;
    std::unique_ptr<SignalSession> m_signalSession;
};

} // namespace pinwatch
