// The scheduler of one diagram.
//
// Steps that have something to do are visited in sweeps, in the order in which values flow, until none has. Only then
// does a source go on: the one with the oldest next stamp. So the order never depends on timing.

#pragma once

#include "engine/cause_tracer.h"
#include "engine/open_steps.h"
#include "probes/probe_runner.h"

namespace pinwatch {

class DiagramRun {
public:
    /// `caller` is the step that runs the diagram as a block, or null.
    DiagramRun(const Diagram &diagram, Engine &engine, StepRun *caller);

    /// Begins, or begins afresh, with a value for each of the diagram's inputs.
    void start(const std::vector<Sample> &inputs);
    /// Does a little work, and tells what it needs in order to go on.
    Outlook advance();
    bool isOver() const { return m_isOver; }
    /// Abandons the firings that are open.
    void cancel();

    bool hasBrokenOff() const { return m_hasBrokenOff; }
    /// The first firing with the highest verdict, and the worst short of ERROR, since start().
    const StepResult &worst() const { return m_worst; }
    const Outcome &firstFailure() const { return m_firstFailure; }
    qint64 unmet() const { return m_unmet; }
    QList<StepResult> stepResults() const;
    Settings lastOutputs() const;
    /// These two are for a diagram that ran to its end. The first warns once for each input.
    void warnOfUnusedValues();
    /// The results of the checks that judged nothing, at any depth. An `expect` that was not judged gets a warning.
    QList<StepResult> findSilentChecks() const;
    void addUsed(StepsUsed &used) const;
    void addStates(QList<StepState> &states) const;

    // The rest is for StepRun and Turns.

    Engine &engine() const { return m_engine; }
    const QString &name() const { return m_diagram.name; }
    const Scope &scope() const { return m_scope; }
    /// The absolute form of a path that came to a step's input. One that was handed to the diagram starts where it was
    /// written, which for a library's diagram is another folder.
    QString pathAtInput(const Step &step, const QString &input, const Value &path) const;
    StepRun *caller() const { return m_caller; }
    const std::vector<std::unique_ptr<StepRun>> &steps() const { return m_steps; }
    bool hasBackgroundSteps() const { return m_hasBackgroundSteps; }
    /// Whether it, or a diagram that runs it, has a step that uses the bench.
    bool isNearBench() const { return m_usesBench || (m_caller && m_caller->diagram().isNearBench()); }
    bool isFedBy(const InputPort &port, const std::function<bool(const StepRun &)> &isSought);
    /// Whether values come from `above` to `step` or to a step that it is within.
    bool feeds(const StepRun &above, const StepRun &step);
    /// Begins or ends a step's wait for its turn.
    void setTurn(StepRun &step, StepRun::Turn turn);

    [[gnu::always_inline]] void deliver(OutputPort &port, const Sample &sample)
    {
        port.last = sample.value;
        port.wasWritten = true;
        if (!port.probes.empty())
            showToProbes(port, [&](ProbeRunner &probe) { return probe.observe(sample); });
        for (InputPort *target : port.targets)
            push(*target, sample);
        if (port.hasRareTakers) [[unlikely]]
            passToRareTakers(port, sample);
    }

    /// Whether nothing but this source and what it sets off can happen, and nobody watches single steps.
    bool isAloneAtWork(const StepRun &source) const;
    /// The part of deliver() that does not concern other steps.
    void deliverToProbes(OutputPort &port, const Strip &strip);

    void pop(InputPort &port, Sample &target)
    {
        port.queue.popInto(target);
        if (port.queue.size() + 1 >= InputQueue::room) [[unlikely]]
            noteShrunk(port);
    }

    void markReady(const StepRun &step)
    {
        m_ready[step.rank / 64] |= quint64(1) << (step.rank % 64);
        m_hasReady = true;
    }

    void noteOpen(StepRun &step);
    void noteResult(const StepResult &result, const Outcome &possibleFailure);
    void addUnmet(qint64 count) { m_unmet += count; }
    // Units, in origins.cpp.
    void spread(OutputPort &port, const SignalOrigin &origin);
    void spreadFromInput(int input, const SignalOrigin &origin);
    /// Several steps may run this diagram, on signals in different units, and all share its probes.
    void remindProbesOfOrigins();

    void breakOff() { m_hasBrokenOff = m_isOver = true; }

private:
    void push(InputPort &port, const Sample &sample)
    {
        if (port.role == InputPort::Role::Held) [[unlikely]] {
            port.held = sample;
            port.step->noteHeldValue();
        } else {
            port.queue.push(sample);
            if (port.queue.size() >= InputQueue::room) [[unlikely]]
                noteGrown(port);
        }
        markReady(*port.step);
    }

    /// `show` answers whether the probe ends the case.
    template <class Show> void showToProbes(const OutputPort &port, const Show &show)
    {
        try {
            for (ProbeRunner *probe : port.probes) {
                if (show(*probe)) [[unlikely]]
                    haltUnlessTeardown();
            }
        } catch (const Error &error) {
            // Such as a full disk. It is not the step's error, so the step's wiring must not get to handle it.
            m_engine.noteError(error.message());
            haltUnlessTeardown();
        } catch (const std::bad_alloc &failure) {
            m_engine.noteError(messageOf(failure));
            haltUnlessTeardown();
        }
    }

    // Wiring and the order of flow, in diagram_wiring.cpp.
    OutputPort &portOf(const Pin &pin);
    void wire();
    void rankSteps();
    void traceCauses();
    const std::vector<StepRun *> &ancestorsOf(const StepRun &step);

    // Back-pressure, in back_pressure.cpp.
    void noteGrown(InputPort &port);
    void noteShrunk(InputPort &port);
    void setFull(InputPort &port, bool isFull);
    bool makeRoom();
    bool willDrain(const InputPort &port, std::vector<const InputPort *> &asked);

    void haltUnlessTeardown();
    void passToRareTakers(const OutputPort &port, const Sample &sample);
    bool isStopping() const { return m_isOver || m_engine.isHalted(); }
    void startSteps();
    bool attendOpenSteps();
    void goOn(StepRun &source);
    void goOnWhileAlone(StepRun &source);
    void drain();
    void sweepOnce();
    bool isDrained() const;
    bool hasForegroundWork() const;
    Outlook outlook();

    const Diagram &m_diagram;
    Engine &m_engine;
    StepRun *m_caller;
    const Scope m_scope;
    std::vector<std::unique_ptr<StepRun>> m_steps; ///< In the order of the file
    QHash<QString, StepRun *> m_stepNamed;
    std::vector<StepRun *> m_ranked;
    std::vector<OutputPort> m_inputs;
    std::vector<const OutputPort *> m_outputs;
    std::vector<const OutputPort *> m_probedPorts;
    std::vector<CauseTracer> m_tracers;
    std::unordered_map<const StepRun *, std::vector<StepRun *>> m_ancestors;

    std::vector<quint64> m_ready; ///< A bit per rank
    bool m_hasReady = false;
    bool m_hasBackgroundSteps = false;
    bool m_usesBench = false;
    int m_awaitedTurns = 0;
    OpenSteps m_open;
    std::vector<StepRun *> m_attending;
    std::vector<InputPort *> m_fullPorts;
    bool m_hasStarted = false;
    bool m_sourceMayGoOn = false;
    quint64 m_epochAttended = 0;

    bool m_isOver = false;
    bool m_hasBrokenOff = false;
    StepResult m_worst;
    Outcome m_firstFailure;
    qint64 m_unmet = 0;
};

/// The steps that feed these ports at any distance, the nearest first. The search does not pass through `avoided`.
std::vector<StepRun *> stepsAbove(std::span<const InputPort> ports, const StepRun &avoided);

} // namespace pinwatch
