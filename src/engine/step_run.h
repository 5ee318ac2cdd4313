#pragma once

#include "engine/block.h"
#include "engine/engine.h"
#include "engine/ports.h"

namespace pinwatch {

struct Strip;
class StripBlock;

/// What the steps of a diagram, and of those that it uses, have done at least once.
struct StepsUsed {
    QSet<const Step *> fired;
    QSet<const Step *> judged;
};

/// One step while its diagram runs: its pins, and the course of each firing from its inputs to its verdict.
class StepRun final : public Firing {
public:
    StepRun(const Step &step, DiagramRun &diagram);
    ~StepRun() override;
    Q_DISABLE_COPY_MOVE(StepRun)

    // Wiring, for DiagramRun.
    std::vector<InputPort> ports;
    OutputPort &outputPort(const Pin &pin);
    std::span<OutputPort> outputPorts() { return m_outputs; }
    /// The pins that feed each of `ports`.
    const QList<Pins> &portSources() const { return m_portSources; }
    void finishWiring();

    // Scheduling, for DiagramRun.
    int fileOrder = 0;
    int rank = 0;         ///< Its place in the order in which values flow
    int fullTargets = 0;  ///< While there are any, it is paused
    int sourcesBelow = 0; ///< Open sources downstream, which go first
    bool countsAsSource = false;

    // Order on the bench, for Turns.
    enum class Turn : quint8 {
        NotNeeded,
        ToAsk, ///< Before each firing and, if it is a sweep, before each value
        Awaited,
        Granted,
    };
    Turn turn = Turn::NotNeeded;
    DiagramRun &diagram() const { return m_diagram; }
    const Contact &contact() const;
    bool overlaps() const;
    qint64 firings() const { return m_firings; }
    bool hasFired() const { return m_firings > 0; }
    /// Whether it is that step, or in a diagram that that step runs.
    bool isWithin(const StepRun &step) const;
    bool isFiredBy(const InputPort &port) const;
    std::span<const OutputPort> outputs() const { return m_outputs; }
    const OutputPort &donePort() const { return m_outputs[m_outputs.size() - ControlCount + Done]; }
    /// For when it has become a source.
    void noteSource();
    /// Of a source whose `turn` is needed: false if it has to wait before it goes on.
    bool takeTurnAsSource();

    const Step &step() const { return m_step; }
    bool firesAtStart() const { return m_trigger == Trigger::Start; }
    bool isBackground() const { return m_isBackground; }
    bool isOpen() const { return m_phase != Phase::Idle; }
    /// Whether an open source downstream goes before this one.
    bool givesWay() const { return sourcesBelow > 0 && m_phase != Phase::OwingDoneOverdue; }
    /// True if that was once too often.
    bool noteGaveWay();
    const Outlook &outlook() const { return m_outlook; }
    bool canFire() const;
    /// Whether the next firing waits for a value at this port.
    bool lacks(const InputPort &port) const;

    /// Acts on what has arrived: cancels, or begins a firing.
    void visit();
    void begin();
    void goOn();
    /// Resumes an open firing whose wait is over, or ends one whose time is up. False if neither is so.
    bool attend();
    /// Ends an open firing without a word, because the diagram ends.
    void abandon();
    void startAfresh();

    void noteHeldValue() { m_hasNewHeldValue = true; }
    const StepResult &result() const { return m_result; }
    /// These two also go through the diagram that it runs.
    void addUsed(StepsUsed &used) const;
    void addStates(QList<StepState> &states) const;

    // Many values at once, in strip_flow.cpp.
    std::size_t writeStrips(std::span<const Strip> outputs, std::size_t fromRow, std::size_t endRow);
    /// Null unless its block has been made, takes strips, and is all there is to a firing.
    StripBlock *stripBlock();
    std::span<OutputPort> ownOutputs() { return outputPorts().first(m_outputs.size() - ControlCount); }
    std::size_t inputCount() const { return m_inputs.size(); }
    void noteFirings(qint64 count, double lastTime)
    {
        m_firings += count;
        m_time = lastTime;
    }

    // Units, in origins.cpp.
    void announce(int output, const SignalOrigin &origin);
    void noteOrigin(const InputPort &port);

    void write(int output, const Sample &sample) override;
    bool isWatched(int output) const override;
    void judge(const Outcome &outcome) override;
    void continueAt(double stamp) override;
    void waitUntil(double clockTime) override;
    void waitForWake() override;
    void wake() override;

private:
    struct Details;
    using Role = InputPort::Role;
    enum ControlOutput { Done, ErrorMessage, Duration, ControlCount };
    enum class Trigger : quint8 { AllInputs, AnyInput, NewHeldValue, Start };
    /// A plain firing is only a call of its block. The others look after options, and a buffered one after outputs too.
    enum class Manner : quint8 { Plain, Careful, Buffered };
    enum class Phase : quint8 {
        Idle, ///< Also during a firing that ends within its first call
        Open, ///< The block has more to write, or waits
        BetweenAttempts,
        OwingDone,        ///< Over, but `done` must not overtake what it wrote
        OwingDoneOverdue, ///< It has given way to background sources for long enough
    };

    void readOptions();
    void addPorts();
    void takeInputs();
    void take(InputPort &port);
    void checkInput(const InputPort &port);
    void prepare();
    void beginAttempt();
    void call(bool isResuming);
    void callCarefully(bool isResuming);
    void callDiagram(bool isResuming);
    bool admitted(bool isNewFiring);
    void enter(Phase phase);
    bool isPlain() const { return m_manner == Manner::Plain; }
    bool owesDone() const { return m_phase >= Phase::OwingDone; }

    SignalOrigin originAt(const InputPort &port);
    void passOriginsInward();
    void showOriginsToBlock();
    void warnUnlessSeconds(const QString &pin, const QString &unit);
    void warnOfMixedUnits(const QString &one, const QString &other);

    void windUp();
    void stopBlock();
    void fail(const QString &message);
    void timeOut();
    void cancel();
    void finish();
    bool retries();
    void forgetFiring();
    StepResult evaluate(double seconds, bool isHandled) const;
    void record(const StepResult &result);
    void reportDone(bool wasSource);
    void payDone();
    void noteSourceEnded();
    OutputPort &controlPort(ControlOutput output) { return m_outputs[m_outputs.size() - ControlCount + output]; }
    void writeControl(ControlOutput output, const Value &value);
    double elapsed() const;
    void timeWaiting();
    double secondsWaited() const;

    const Step &m_step;
    DiagramRun &m_diagram;
    Engine &m_engine;
    std::unique_ptr<Block> m_block;
    std::vector<OutputPort> m_outputs; ///< The block's, then the control outputs
    InputPort *m_cancel = nullptr;
    Outlook m_outlook;

    Trigger m_trigger = Trigger::AllInputs;
    Manner m_manner = Manner::Plain;
    Phase m_phase = Phase::Idle;
    bool m_isBackground = false;
    // News that has yet to be acted on. Each can come in any phase.
    bool m_hasNewHeldValue = false;
    bool m_isWoken = false;
    bool m_asksToGoOn = false;
    bool m_hasOutcome = false;
    bool m_isTimed = false; ///< The open firing has had to wait
    qint64 m_firings = 0;

    QList<Pins> m_portSources;
    StepResult m_result;
    std::unique_ptr<Details> m_details;
};

} // namespace pinwatch
