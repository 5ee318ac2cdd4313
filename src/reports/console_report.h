#pragma once

#include "engine/prompt.h"
#include "presentation/run_pace.h"

#include <QSet>

#include <atomic>

namespace pinwatch {

/// A short summary that leads with what failed, where and why.
QString summaryOf(const RunResult &run);

/// What each probe learned, old and new values side by side, or why it did not.
QString summaryOf(const QList<Lesson> &lessons);

/// `text` with its control characters spelled out, so that a device's answer cannot steer the terminal.
QString safeForTerminal(const QString &text);

/// Keeps one line on a terminal up to date with the case that runs and, in a long run, the time left.
class TerminalProgress : public RunPace {
public:
    explicit TerminalProgress(std::FILE *terminal, RunPace pace = RunPace())
        : RunPace(std::move(pace)), m_terminal(terminal)
    {}

    void caseStarted(int index, const QString &name) override;
    void caseAdvanced(int index, double share) override;
    void caseFinished(const CaseResult &result) override;
    void runFinished(const RunResult &) override { show({}); }

    /// `prompter`, with the line kept off the terminal while one of its questions is open.
    Prompter makingWayFor(const Prompter &prompter);

private:
    void showCase();
    void show(const QString &line);

    std::FILE *m_terminal;
    QString m_caseName; ///< Of the latest to start
    qsizetype m_started = 0;
    QSet<int> m_notPassed;
    std::atomic<int> m_openQuestions = 0;
};

} // namespace pinwatch
