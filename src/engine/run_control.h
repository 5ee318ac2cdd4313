#pragma once

#include <QList>
#include <QSet>
#include <QString>

#include <atomic>
#include <mutex>

class QAbstractEventDispatcher;

namespace pinwatch {

/// How another thread steers a run. Each function returns at once. One object serves one run.
class RunControl {
public:
    /// Ends the run after its teardowns. It also ends a pause.
    void stop();
    /// Like stop(), for a signal such as SIGINT, which the result then names.
    void stopBySignal(int number);
    void pause();
    void resume();
    /// Lets one step fire or go on, then pauses.
    void singleStep();
    /// Pauses before each firing of these steps, given as "diagram.step".
    void setBreakpoints(const QSet<QString> &steps);

    bool isStopped() const { return m_stopped.load(std::memory_order_relaxed); }
    int stopSignal() const { return m_stopSignal; }

    // The rest is for the engine.

    /// Whether anything at all is asked of the engine. This is the only question on the hot path.
    bool wantsAttention() const { return m_attention.load(std::memory_order_relaxed); }
    /// Whether the step may go ahead now. `atBreakpoint` is true when it is first asked for a new firing.
    bool admits(const QString &step, bool atBreakpoint);
    /// While attached, the thread of `dispatcher` is woken by every request.
    void attach(QAbstractEventDispatcher *dispatcher);
    void detach(QAbstractEventDispatcher *dispatcher);

private:
    template <class Change> void request(const Change &change);

    std::atomic<bool> m_stopped = false;
    std::atomic<int> m_stopSignal = 0;
    std::atomic<bool> m_attention = false;
    std::mutex m_mutex;
    bool m_paused = false;
    int m_stepsAllowed = 0;
    QSet<QString> m_breakpoints;
    QList<QAbstractEventDispatcher *> m_dispatchers;
};

} // namespace pinwatch
