#pragma once

#include "presentation/run_pace.h"
#include "runner/runner.h"

#include <QMap>
#include <QThread>

#include <mutex>

namespace pinwatch {

/// What a run has done since it was last asked. However much that is, only the latest state of each thing is here.
struct RunNews {
    static constexpr qsizetype logLinesKept = 1000;

    std::optional<RunInfo> info;
    QMap<int, CaseResult> finishedCases;
    /// Of the case that is running, without its steps.
    std::optional<Progress> progress;
    QHash<QString, StepState> steps; ///< By stepKey()
    QList<LogEntry> log;             ///< The last lines
    qint64 logLinesDropped = 0;
    std::optional<Estimate> estimate; ///< As it is now, new or not

    /// The end: a result, or why the run broke off.
    std::optional<RunResult> result;
    QString failure;
};

/// "diagram.step", as RunControl takes it.
QString stepKey(const QString &diagram, const QString &step);

/// One run on a thread of its own. It posts no events: the window comes for the news when it has time.
class RunThread : public QThread, private RunListener {
public:
    using Work = std::function<RunResult(RunControl &, RunListener &)>;

    explicit RunThread(Work work);
    /// Stops the run and waits for its teardowns.
    ~RunThread() override;

    /// If the system refuses the thread, that is the news.
    void startOrFail();
    RunControl &control() { return m_control; }
    RunNews takeNews();

private:
    void run() override;

    void runStarted(const RunInfo &info) override;
    void caseStarted(int index, const QString &name) override;
    void caseAdvanced(int index, double share) override;
    void progressed(const Progress &progress) override;
    void logged(const LogEntry &entry) override;
    void caseFinished(const CaseResult &result) override;

    Work m_work;
    RunControl m_control;
    std::mutex m_mutex;
    RunNews m_news;
    RunPace m_pace;
};

} // namespace pinwatch
