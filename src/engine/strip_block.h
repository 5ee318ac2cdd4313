// Blocks that take many values at once. See "Values in batches" in docs/architecture.md.

#pragma once

#include "core/strip.h"
#include "engine/block.h"

namespace pinwatch {

/// Where a block puts a strip of results. They have the times of its inputs.
struct StripResults {
    static constexpr std::size_t capacity = 2048;

    std::vector<double> numbers = std::vector<double>(capacity);
    std::vector<std::uint8_t> isWhole = std::vector<std::uint8_t>(capacity);
    bool hasWholes = false; ///< If not, `isWhole` is not looked at. It is false when the block is called
};

/// A Block that also is this writes one number to its only output for each firing, and does nothing else.
class StripBlock {
public:
    virtual ~StripBlock() = default;

    /// Works out what firing for each sample would write, but stays as it is. All inputs are numbers, of one size
    /// and with the same times. It stops before a firing that would be any different, as by throwing, and answers
    /// how many it did.
    virtual std::size_t calculate(std::span<const Strip> inputs, StripResults &results) = 0;
    /// Becomes what it would be after the firings of the last calculate(), which did all that it was given.
    virtual void keepCalculated() {}
};

/// For a source in resume(), in place of writing row by row: `outputs` has a strip for each output, with finite
/// times. Answers how many rows were written, from `fromRow` and short of `endRow`. That may be none.
std::size_t writeStrips(Firing &firing, std::span<const Strip> outputs, std::size_t fromRow, std::size_t endRow);

} // namespace pinwatch
