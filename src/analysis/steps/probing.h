#pragma once

#include "analysis/step.h"

namespace pinwatch::analysis {

/// The base of the kinds that check and learn through a probe. To the probe, each range is a case of its own.
class Probing : public Judge {
public:
    explicit Probing(Step &step);

    /// Ends the case or the run, if the probe's keys say so.
    void concluded(const Outcome &outcome) override;

protected:
    ProbeRunner &runner() { return m_runner; }
    void beginRange(const Range &range, const SignalOrigin &origin);
    JudgedProbe endRange(const Range &range, bool isCutShort);

private:
    ProbeRunner &m_runner;
    bool m_stops;
    bool m_hasWarned = false; ///< One range stands for all
};

} // namespace pinwatch::analysis
