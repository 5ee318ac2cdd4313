// The samples of a page lie side by side, as in a Strip. So a number takes 8 bytes, loops need no copy, and the signals
// of one recording share their times.

#pragma once

#include "core/strip.h"
#include "series/page.h"
#include "series/stored_column.h"

namespace pinwatch {

/// Keeps the samples in memory for as long as somebody reads them.
struct PageColumns {
    SharedColumn<double> times;
    // As in a Strip: `numbers`, with `isWhole` if one is an integer, or else `values`.
    SharedColumn<double> numbers;
    SharedColumn<std::uint8_t> isWhole;
    SharedColumn<Value> values;
    /// All samples are finite numbers, and the time never falls. False if that is not known.
    bool isPlain = false;

    Strip strip() const;
};

/// The samples that are to become a page.
class PageDraft {
public:
    PageDraft() = default;
    explicit PageDraft(const Samples &samples);

    std::size_t size() const { return m_times.size(); }
    void reserve(std::size_t size);
    void add(const Sample &sample);
    /// `offset` is added to each time.
    void add(const Strip &strip, double offset);
    Strip strip() const;
    /// Leaves it empty.
    PageColumns take();

private:
    std::vector<double> m_times;
    StripValues m_values;
};

Samples samplesOf(const Strip &strip);

} // namespace pinwatch
