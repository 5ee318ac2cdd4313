// Pairs the values of a probe with those of the pin that it is plotted `against`.
//
// The pin's latest value will not do where a list runs ahead of a slow measurement, or where the pin is read after the
// probe's. So each value of the nearest step that feeds both is followed along the wires, in queues that shadow the
// real ones. Only the pins on those ways pay for it.

#pragma once

#include "engine/ports.h"
#include "probes/pairing.h"

#include <unordered_map>

namespace pinwatch {

class CauseTracer {
public:
    /// The step is null for an input of the diagram.
    struct End {
        const OutputPort *port = nullptr;
        const StepRun *step = nullptr;
    };

    /// The steps must be wired and ranked.
    CauseTracer(ProbeRunner &probe, End probed, End against);

    /// The pins of which noteWritten() must hear.
    bool watches(const OutputPort &port) const { return m_writers.contains(&port); }
    void startAfresh();
    /// After the probes and the inputs on the pin have got the value.
    void noteWritten(const OutputPort &port, const Sample &sample);

private:
    using SharedCause = std::shared_ptr<Cause>;

    struct Shadow {
        /// Each with the number of firings that its step had begun when it came.
        std::deque<std::pair<SharedCause, qint64>> waiting;
        SharedCause taken;
    };

    void shadowInputsOf(const StepRun &step);
    SharedCause newCause();
    SharedCause causeAtOrigin(const OutputPort &port, double time);
    SharedCause causeOfFiring(const StepRun &step, const OutputPort &written);
    static void catchUp(Shadow &shadow, const InputPort &port, std::size_t notYetShadowed);
    QString unitOfPin() const;

    ProbeRunner &m_probe;
    End m_probed;
    End m_against;
    const StepRun *m_origin = nullptr;
    /// The step of each pin, if its values have a cause; else null.
    std::unordered_map<const OutputPort *, const StepRun *> m_writers;
    std::unordered_map<const InputPort *, Shadow> m_shadows;

    Value m_latest;
    qint64 m_causeCount = 0;
    /// What the origin writes to its several outputs at one time has one cause, as a row of a recording has.
    struct Row {
        SharedCause cause;
        qint64 firing = 0;
        double time = 0;
        std::vector<const OutputPort *> written;
    } m_row;
};

} // namespace pinwatch
