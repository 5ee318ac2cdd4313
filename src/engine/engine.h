// Runs one diagram to its end, on the calling thread.
//
// DiagramRun decides which step moves next and StepRun carries out a firing. What involves real time or other threads
// is here: waiting, timeouts, Stop, pausing, and showing progress.

#pragma once

#include "core/message_of.h"
#include "engine/block_host.h"
#include "engine/run_control.h"
#include "engine/turns.h"

#include <QBasicTimer>

namespace pinwatch {

class DiagramRun;
class ProbeRunner;
struct Outlook;

/// What the engine needs of the case that it works for, beyond what blocks do.
class EngineHost : public BlockHost {
public:
    virtual const Suite &suite() const = 0;
    virtual ProbeRunner &probe(const QString &name) = 0;
    virtual bool showsProgress() const = 0;
    virtual void showProgress(const QList<StepState> &steps, bool isPaused) = 0;
};

struct DiagramResult {
    enum class Ending {
        Completed,
        BrokeOff, ///< By a step's ERROR or a probe
        TimedOut,
        Stopped,
    };

    Ending ending = Ending::Completed;
    /// The highest of the steps', or the ERROR that ended the diagram.
    Outcome outcome;
    QList<StepResult> steps;
    Settings outputs; ///< The last value of each that had one
    bool ranOutOfMemory = false;
};

class Engine {
public:
    struct Terms {
        /// In a teardown, neither an ERROR nor a probe nor Stop ends anything.
        bool isTeardown = false;
        /// The diagram times out when the case's clock, or the real time, gets there.
        double clockDeadline = HUGE_VAL;
        double realDeadline = HUGE_VAL;
        /// Its outputs become variables, as a setup's do.
        bool keepsOutputs = false;
    };

    Engine(EngineHost &host, Clock &clock, RunControl &control, Terms terms);
    ~Engine();
    Q_DISABLE_COPY_MOVE(Engine)

    /// The diagram's inputs are the variables of their names. Throws only if memory runs out.
    DiagramResult run(const Diagram &diagram);

    /// Throws Interrupted after Stop, and when the diagram's or an open firing's time is up.
    void checkpoint();

    // The rest is for DiagramRun and StepRun.

    EngineHost &host() const { return m_host; }
    Clock &clock() const { return m_clock; }
    Turns &turns() { return m_turns; }
    bool isTeardown() const { return m_terms.isTeardown; }
    bool keepsOutputs() const { return m_terms.keepsOutputs; }

    bool isHalted() const { return m_ending != DiagramResult::Ending::Completed; }
    void halt(DiagramResult::Ending ending, const QString &error = {});
    /// An ERROR that is no step's. The first one counts.
    void noteError(const QString &error) { m_error = m_error.isEmpty() ? error : m_error; }

    /// `step` is empty if it is about none.
    void warn(const QString &step, const QString &text) { m_host.log({m_clock.now(), step, text, true}); }

    /// After enough moves, the engine's loop looks at the clock and at Stop.
    void countMove() { --m_movesLeft; }
    void countMoves(int count) { m_movesLeft -= count; }
    bool hasMovesLeft() const { return m_movesLeft > 0; }
    bool wantsAttention() const { return m_control.wantsAttention(); }
    /// Holds the thread while the run is paused. False if the step is not to move after all.
    bool admit(const QString &step, bool isNewFiring);

    /// Changes whenever a wait may have ended or a timeout struck.
    quint64 epoch() const { return m_epoch; }
    void noteWake() { ++m_epoch; }
    /// The real time when the engine last looked.
    double realTimeSeen() const { return m_realTimeSeen; }
    /// How far the case's clock may move.
    double horizon() const { return m_clock.isSimulated() ? m_clock.now() : m_realTimeSeen; }

    /// The earliest real deadline among the firings that are on the stack.
    double firingDeadline = HUGE_VAL;
    /// Values in queues beyond their first room.
    qint64 queuedBeyondRoom = 0;

private:
    DiagramResult conclude();
    Value inputNamed(const QString &name);
    void loop();
    bool waitsForOutside(const Outlook &outlook);
    void waitFor(double realTime);
    void stayAwakeUntil(double realTime);
    void awaitEvent(double atMostSeconds);
    void jumpTo(double clockTime);
    void poll();
    void showProgress(bool isPaused);

    EngineHost &m_host;
    Clock &m_clock;
    RunControl &m_control;
    const Terms m_terms;
    Turns m_turns;
    std::unique_ptr<DiagramRun> m_root;
    QBasicTimer m_alarm;

    DiagramResult::Ending m_ending = DiagramResult::Ending::Completed;
    QString m_error;
    int m_movesLeft = 0;
    quint64 m_epoch = 1;
    quint64 m_epochAtAdvance = 0;
    qint64 m_shortWaits = 0; ///< In a row
    double m_realTimeSeen = 0;
    double m_eventsHandledAt = 0;
    double m_progressShownAt = 0;
    QString m_steppedInto; ///< The step whose firing has just begun after a pause
    /// The jump that is being put off, and the real time until which it is.
    double m_graceBefore = -1;
    double m_graceEnds = 0;
};

} // namespace pinwatch
