#pragma once

#include "recordings/text/decimal_marks.h"
#include "recordings/text/headings.h"
#include "recordings/text/stamp.h"

namespace pinwatch::delimited {

/// Gives each row its time in seconds. It remembers the rows before, so each pass over a file needs its own copy.
struct TimeAxis {
    enum class Kind { RowNumber, Numbers, Stamps, Parts };
    enum Part { Year, Month, Day, Hour, Minute, Second, PartCount };
    static constexpr std::array<double, PartCount> partLimits{10'000, 13, 32, 25, 60, 61};

    Kind kind = Kind::RowNumber;
    int column = -1;
    int dateColumn = -1; ///< If the date stands apart from the clock
    int fractionColumn = -1;
    double fractionsPerSecond = 1;
    std::array<int, PartCount> partColumns{-1, -1, -1, -1, -1, -1};
    TimeUnit unit;
    double start = 0;
    DateOrder order = DateOrder::DayFirst;
    bool compactDates = false;
    bool minutesFirst = false; ///< 12:30 is minutes and seconds

    double ofNumber(double number) const { return start + unit.seconds(number); }

    /// All that the time is read from.
    std::vector<int> columns() const;

    /// Empty if the row has no time that can be read.
    std::optional<double> of(const Record &record, DecimalMarks &marks);

    qint64 rowCount = 0;
    /// Of the first row that has a date: its seconds and nanoseconds.
    std::optional<std::pair<std::int64_t, std::int64_t>> origin;
    bool hasDates = false;
    std::int64_t lastClock = 0;
    std::int64_t midnights = 0; ///< That a clock without a date has passed

private:
    std::optional<double> fractionIn(const Record &record, DecimalMarks &marks) const;
    std::optional<Stamp> stampOfParts(const Record &record, DecimalMarks &marks) const;
    std::optional<double> ofStamp(const Record &record, DecimalMarks &marks);
};

} // namespace pinwatch::delimited
