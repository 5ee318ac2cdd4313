#pragma once

#include "engine/prompt.h"
#include "results/listener.h"

#include <QSet>

#include <atomic>

namespace pinwatch {

/// A short summary that leads with what failed, where and why.
QString summaryOf(const RunResult &run);

/// What each probe learned, old and new values side by side, or why it did not.
QString summaryOf(const QList<Lesson> &lessons);

/// `text` with its control characters spelled out, so that a device's answer cannot steer the terminal.
QString safeForTerminal(const QString &text);

/// Keeps one line on a terminal up to date with the case that runs.
class TerminalProgress : public RunListener {
public:
    explicit TerminalProgress(std::FILE *terminal) : m_terminal(terminal) {}

    void runStarted(const RunInfo &info) override { m_total = info.caseIndices.size(); }
    void caseStarted(int index, const QString &name) override;
    void caseFinished(const CaseResult &result) override;
    void runFinished(const RunResult &) override { show({}); }

    /// `prompter`, with the line kept off the terminal while one of its questions is open.
    Prompter makingWayFor(const Prompter &prompter);

private:
    void show(const QString &line);

    std::FILE *m_terminal;
    qsizetype m_total = 0;
    qsizetype m_started = 0;
    QSet<int> m_notPassed;
    std::atomic<int> m_openQuestions = 0;
};

} // namespace pinwatch
