#pragma once

#include <algorithm>
#include <chrono>

namespace pinwatch {

/// A case's clock, in seconds from 0. It moves only when a wait ends, so that a run without waits is repeatable.
class Clock {
public:
    explicit Clock(bool isSimulated = false) : m_isSimulated(isSimulated) {}

    bool isSimulated() const { return m_isSimulated; }
    double now() const { return m_now; }

    /// When a wait of that length ends if it starts at this moment, however long ago the clock last moved.
    double after(double seconds) const { return (m_isSimulated ? m_now : realTime()) + seconds; }

    /// The real time since the case began, less what it was paused.
    double realTime() const { return std::chrono::duration<double>(Steady::now() - m_start).count() - m_paused; }

    void moveTo(double time) { m_now = std::max(m_now, time); }
    void discount(double pausedSeconds) { m_paused += pausedSeconds; }

private:
    using Steady = std::chrono::steady_clock;

    bool m_isSimulated;
    Steady::time_point m_start = Steady::now();
    double m_now = 0;
    double m_paused = 0;
};

} // namespace pinwatch
