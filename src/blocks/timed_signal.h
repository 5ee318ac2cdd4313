#pragma once

#include "blocks/families.h"

namespace pinwatch::blocks {

struct SignalPoint {
    double time = 0;
    double value = 0;
};

/// The base of blocks that work on the time between the samples of their first input. Samples with one stamp are
/// refused: no time would pass, so a filter would ignore them and its output would look calm.
class TimedSignal : public Block {
protected:
    SignalPoint nextPoint(const Firing &firing)
    {
        if (!(firing.time() > m_latest))
            throw Error("the time stamps must rise, but %1 s follows %2 s", firing.time(), m_latest);
        m_latest = firing.time();
        return {m_latest, firing.input(0).toDouble()};
    }

private:
    double m_latest = -HUGE_VAL;
};

} // namespace pinwatch::blocks
