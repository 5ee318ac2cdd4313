#pragma once

#include "analysis/signal.h"
#include "core/strip.h"
#include "smalltalk/strips.h"

#include <array>

namespace pinwatch::analysis {

/// The next samples of a signal, side by side. They are all finite numbers, or all Booleans.
class LookAhead {
public:
    /// Takes `most` samples at most, which are earlier than `time`. They last until the cursor moves.
    void fill(SignalCursor &cursor, std::size_t most, double time);
    /// Repeats a value that a signal holds. There are no times then.
    void fill(const Value &held, std::size_t count);

    /// Of Booleans, it has zeros and ones.
    Strip strip() const { return m_strip; }
    smalltalk::SlotStrip slot() const { return {m_kind, m_strip.numbers}; }
    Value valueAt(std::size_t index) const;

private:
    void copyValues(const Strip &samples);

    Strip m_strip;
    smalltalk::StripKind m_kind = smalltalk::StripKind::Unknown;
    // For what the signal does not have as numbers.
    std::array<double, smalltalk::longestStrip> m_numbers{};
    std::array<std::uint8_t, smalltalk::longestStrip> m_isWhole{};
};

} // namespace pinwatch::analysis
