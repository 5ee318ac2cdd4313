#pragma once

#include "blocks/families.h"

namespace pinwatch::blocks {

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

} // namespace pinwatch::blocks
