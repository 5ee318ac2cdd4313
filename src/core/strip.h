// Samples of one signal side by side, so that a loop can take many at once.
//
// Taking a strip is only ever a short cut. Whoever takes one must end up just as if its samples had come singly, and
// leaves to the single values whatever it is not sure of.

#pragma once

#include "core/doubles.h"

#include <algorithm>

namespace pinwatch {

/// It owns nothing.
struct Strip {
    std::size_t size = 0;
    const double *times = nullptr;
    const double *numbers = nullptr;
    const std::uint8_t *isWhole = nullptr; ///< 1 for each integer; may be null if there is none
    const Value *values = nullptr;         ///< If not all samples fit `numbers`: the samples themselves
    /// The row of each sample in its batch, rising. If null, they follow each other from `firstRow`.
    const std::uint32_t *rows = nullptr;
    std::size_t firstRow = 0;

    bool isWholeAt(std::size_t index) const { return isWhole != nullptr && isWhole[index] != 0; }
    std::size_t rowAt(std::size_t index) const { return rows ? rows[index] : firstRow + index; }
    Sample operator[](std::size_t index) const { return {times[index], valueAt(index)}; }

    Value valueAt(std::size_t index) const
    {
        if (values) [[unlikely]]
            return values[index];
        return isWholeAt(index) ? Value(std::int64_t(numbers[index])) : Value(numbers[index]);
    }

    std::size_t countBefore(std::size_t row) const
    {
        return rows ? std::lower_bound(rows, rows + size, row) - rows : std::min(size, row - std::min(row, firstRow));
    }

    Strip part(std::size_t from, std::size_t count) const
    {
        const auto moved = [from](auto *items) { return items ? items + from : nullptr; };
        return {count, moved(times), moved(numbers), moved(isWhole), moved(values), moved(rows), firstRow + from};
    }

    Strip inRows(std::size_t fromRow, std::size_t endRow) const
    {
        const std::size_t from = countBefore(fromRow);
        return part(from, countBefore(endRow) - from);
    }
};

/// Owns the values of a Strip.
struct StripValues {
    std::vector<double> numbers; ///< One for each sample, also if there are `values`
    // Each of these is empty until it is needed.
    std::vector<std::uint8_t> isWhole;
    std::vector<Value> values;

    /// It has no times.
    Strip strip() const;
    void add(const Value &value);
    void add(const Strip &more);
};

/// How long a strip to try next. One that ends early wastes the work on its rest, so the length follows the success,
/// and where strips keep failing they are tried ever more seldom.
class StripPace {
public:
    /// A shorter strip costs more than its samples would singly.
    static constexpr std::size_t worthwhile = 8;

    explicit StripPace(std::size_t longest) : m_longest(longest) {}

    /// Asked for each single value.
    bool isDue() { return m_pause == 0 || --m_pause == 0; }
    std::size_t length() const { return m_length; }

    void note(std::size_t taken, bool wasAll)
    {
        constexpr std::size_t longestPause = 1024;
        m_length = std::clamp(wasAll ? 2 * m_length : taken, shortest, m_longest);
        m_lastPause = taken >= worthwhile ? 0 : std::min(2 * m_lastPause + 1, longestPause);
        m_pause = m_lastPause;
    }

private:
    static constexpr std::size_t shortest = 32;

    std::size_t m_longest;
    std::size_t m_length = shortest;
    std::size_t m_pause = 0;
    std::size_t m_lastPause = 0;
};

/// Tests and benchmarks switch strips off, for the whole process, in order to compare both ways.
void allowStrips(bool areAllowed);
bool areStripsAllowed();
/// How many rows and points the calling thread has taken in strips, by which a test knows that it tested them.
std::int64_t &takenInStrips();

} // namespace pinwatch
