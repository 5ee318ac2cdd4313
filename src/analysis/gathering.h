#pragma once

#include "analysis/session.h"

namespace pinwatch::analysis {

/// Inside a trigger, a stored signal holds what its step made of the current range. This gathers those pieces into
/// the one signal that the steps after the trigger see.
class Gathering {
public:
    Gathering(Signal &signal, Session &session) : m_signal(signal), m_session(session) {}

    /// After each range.
    void addPiece();
    /// After the last range: makes the signal all the pieces, in the order of time.
    void replaceSignal();

private:
    Series untangled();

    Signal &m_signal;
    Session &m_session;
    Series m_samples;
    std::vector<qint64> m_pieceStarts;
    std::optional<Outcome> m_problem;
    qint64 m_firstTurn = 0;
    double m_latest = -HUGE_VAL;
    bool m_overlaps = false;
};

} // namespace pinwatch::analysis
