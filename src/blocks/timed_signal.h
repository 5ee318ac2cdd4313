#pragma once

#include "blocks/families.h"

namespace pinwatch::blocks {

struct SignalPoint {
    double time = 0;
    double value = 0;
};

/// For blocks that work on the time between samples. Samples with one stamp are refused: no time would pass, so a
/// filter would ignore them and its output would look calm.
class RisingTimes {
public:
    void see(double time)
    {
        if (!(time > m_latest))
            throw Error("the time stamps must rise, but %1 s follows %2 s", time, m_latest);
        m_latest = time;
    }

private:
    double m_latest = -HUGE_VAL;
};

/// The base of blocks that do so with their first input.
class TimedSignal : public Block {
protected:
    SignalPoint nextPoint(const Firing &firing)
    {
        m_times.see(firing.time());
        return {firing.time(), firing.input(0).toDouble()};
    }

private:
    RisingTimes m_times;
};

} // namespace pinwatch::blocks
