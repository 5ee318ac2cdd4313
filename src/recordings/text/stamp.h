// Dates and clock times as files spell them. No locale and no time zone of the machine has a say.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace pinwatch::delimited {

enum class DateOrder { DayFirst, MonthFirst, YearFirst };

struct Stamp {
    bool hasDate = false;
    std::array<int, 3> date{};      ///< In the order of the text
    std::optional<DateOrder> order; ///< If the text itself shows it
    bool dotted = false;            ///< As in 31.01.2024
    bool shortYear = false;

    int clockParts = 0;       ///< 0 without a clock; 2 for 12:30, which may be hours or minutes; else 3
    bool isTimeOfDay = false; ///< It has AM, PM or a zone, so it is no duration
    std::int64_t seconds = 0; ///< Of the clock, less the zone's offset; 12:30 counts as hours and minutes
    std::int64_t nanoseconds = 0;

    /// The days since 1970, if the date exists in that order.
    std::optional<std::int64_t> day(DateOrder assumed) const;
};

/// A date, a clock time, both, or a duration such as 2d 03:00:00. Digits alone, such as 20240131, are a date only if
/// `compact` is set.
std::optional<Stamp> stampIn(std::string_view cell, bool compact = false);

} // namespace pinwatch::delimited
