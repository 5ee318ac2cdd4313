// What a block is made of.
//
// A firing begins with Block::fire(). If that returns without asking to go on, the firing is over. A source asks with
// continueAt() and writes one value or row per resume(); a block that waits asks with waitUntil() or waitForWake().
// Nothing may block the thread, which all steps share. An Error that a block throws is the firing's ERROR.
//
// A block with a setting called `optional` is a check. Like a probe, it is INCONCLUSIVE if its diagram ends before it
// has judged anything, unless that setting is true.

#pragma once

#include "engine/block_host.h"

#include <span>

namespace pinwatch {

/// What a block sees of its step. The object lasts as long as the block does.
class Firing {
public:
    /// Inputs are numbered in the order of the parameters that are marked as such. A value suits its parameter's type
    /// (though a number may be NaN if the parameter has no bounds), or is nil if the input is optional and not given.
    const Value &input(int index) const { return m_inputs[index].value; }

    /// The latest stamp among the inputs; without any, or once the firing has waited, the case's clock.
    double time() const { return m_time; }

    /// Outputs are numbered in the order of the signature.
    void write(int output, Value value) { write(output, Sample{m_time, std::move(value)}); }
    virtual void write(int output, const Sample &sample) = 0;

    /// Whether a value written there now would reach a step, an active probe or a setup's variable.
    virtual bool isWatched(int output) const = 0;

    /// Gives the firing a verdict. Of several, the highest counts.
    virtual void judge(const Outcome &outcome) = 0;

    /// There is more to write, and the next value has this stamp. The source with the oldest is resumed first.
    virtual void continueAt(double stamp) = 0;
    /// Resumes when the case's clock gets there; see Clock::after().
    virtual void waitUntil(double clockTime) = 0;
    /// Resumes after wake(). Meanwhile the thread's event loop runs, so Qt's sockets, processes and timers work.
    virtual void waitForWake() = 0;
    /// For signal handlers on the engine's thread. It may cause a resume() that finds nothing to do.
    virtual void wake() = 0;

protected:
    virtual ~Firing() = default;

    std::vector<Sample> m_inputs;
    double m_time = 0;
};

class Block {
public:
    virtual ~Block() = default;

    virtual void fire(Firing &firing) = 0;
    virtual void resume(Firing &) {}
    /// Before cancel(), if the run goes on: the last chance to write and judge what has already come from outside.
    virtual void windUp(Firing &) {}
    /// The firing ends early: it was cancelled, timed out, was stopped or threw. Must not throw.
    virtual void cancel() {}
    /// A diagram that is used as a block runs afresh each time. True if this object is as good as new, which saves
    /// making another.
    virtual bool startAfresh() { return false; }
};

/// What a block is made from, at its step's first firing. Only the host may be kept by reference.
struct BlockSetup {
    const QString &step;
    /// Resolved, checked against their types, and with the defaults.
    const Settings &settings;
    const Signature &signature;
    const QStringList &wiredInputs;
    /// Those that are wired, probed, or outputs of the diagram.
    const QStringList &usedOutputs;
    /// The variables as they were when the diagram started.
    const Scope &scope;
    BlockHost &host;
};

/// What a block is registered with.
using BlockMaker = std::function<std::unique_ptr<Block>(const BlockSetup &)>;

/// The maker of a block whose constructor takes the BlockSetup, or nothing.
template <class Made> BlockMaker makerOf()
{
    return []([[maybe_unused]] const BlockSetup &setup) {
        if constexpr (std::is_constructible_v<Made, const BlockSetup &>)
            return std::make_unique<Made>(setup);
        else
            return std::make_unique<Made>();
    };
}

/// The maker of a block that remembers nothing and never waits: `fire` takes the Firing.
template <class Fire> BlockMaker makerOf(Fire fire)
{
    class Stateless final : public Block {
    public:
        explicit Stateless(Fire function) : m_fire(std::move(function)) {}
        void fire(Firing &firing) override { m_fire(firing); }
        bool startAfresh() override { return true; }

    private:
        Fire m_fire;
    };
    return [fire](const BlockSetup &) { return std::make_unique<Stateless>(fire); };
}

} // namespace pinwatch
