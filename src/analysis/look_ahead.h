#pragma once

#include "analysis/signal.h"
#include "core/strip.h"
#include "smalltalk/strips.h"

#include <array>

namespace pinwatch::analysis {

/// A copy of the next samples of a signal, side by side. They are all finite numbers, or all Booleans.
class LookAhead {
public:
    /// Copies `most` samples at most, which are earlier than `time`. The cursor stays where it is.
    void fill(SignalCursor &cursor, std::size_t most, double time);
    /// Repeats a value that a signal holds. There are no times then.
    void fill(const Value &held, std::size_t count);

    /// Of Booleans, it has zeros and ones.
    Strip strip() const { return {m_size, m_times.data(), m_numbers.data(), m_isWhole.data()}; }
    smalltalk::SlotStrip slot() const { return {m_kind, m_numbers.data()}; }
    Value valueAt(std::size_t index) const;

private:
    std::size_t m_size = 0;
    smalltalk::StripKind m_kind = smalltalk::StripKind::Unknown;
    std::array<double, smalltalk::longestStrip> m_times{};
    std::array<double, smalltalk::longestStrip> m_numbers{};
    std::array<std::uint8_t, smalltalk::longestStrip> m_isWhole{};
};

} // namespace pinwatch::analysis
