// The two ends of a wire while a diagram runs. Names have been resolved to pointers by then.

#pragma once

#include "core/parameter.h"
#include "engine/input_queue.h"
#include "probes/signal_origin.h"

namespace pinwatch {

class ProbeRunner;
class StepRun;
struct OutputPort;

struct InputPort {
    enum class Role { Queued, Held, Enable, Cancel };

    StepRun *step = nullptr;
    Role role = Role::Queued;
    int slot = -1;                        ///< Among the block's inputs
    const Parameter *checkedAs = nullptr; ///< If it takes only some values
    InputQueue queue;
    /// From this length on, the steps that feed it are paused. It is raised when nothing else can move.
    std::size_t limit = InputQueue::room;
    bool isFull = false;
    bool wasWarnedOf = false; ///< That values were left in it
    std::optional<Sample> held;
    QString name;
    std::vector<StepRun *> feeders;
    std::vector<const OutputPort *> sources;

    bool hasValue() const { return role == Role::Held ? held.has_value() : !queue.isEmpty(); }
};

struct OutputPort {
    std::vector<ProbeRunner *> probes;
    std::vector<InputPort *> targets;
    /// The diagram's outputs that show this pin.
    std::vector<int> diagramOutputs;
    Value last;
    bool wasWritten = false;
    bool hasRareTakers = false; ///< Outputs of the diagram, or tracers
    bool isSpreading = false;   ///< Its origin
    std::shared_ptr<const SignalOrigin> origin;
    bool isPlottedAgainst = false;

    bool isUsed() const { return !probes.empty() || !targets.empty() || !diagramOutputs.empty() || isPlottedAgainst; }
};

/// What an open firing, or a whole diagram, needs in order to go on.
struct Outlook {
    static constexpr double lastOfAll = std::numeric_limits<double>::max();

    double stamp = HUGE_VAL;  ///< Of the next value, if it can write one now
    double wakeAt = HUGE_VAL; ///< On the case's clock
    bool waitsForWake = false;
    bool waitsInBackgroundOnly = false; ///< Of a diagram that waits for a wake
    bool waitsForTurn = false;          ///< Of a diagram in which a step does
    /// The earliest timeouts within it.
    double clockDeadline = HUGE_VAL;
    double realDeadline = HUGE_VAL;

    bool hasSource() const { return stamp != HUGE_VAL; }
    bool isWaiting() const { return waitsForWake || wakeAt != HUGE_VAL; }
    bool needsWatching() const
    {
        return isWaiting() || waitsForTurn || clockDeadline != HUGE_VAL || realDeadline != HUGE_VAL;
    }
};

} // namespace pinwatch
