// Places in time, and stretches between them.
//
// A signal may have several samples at one time, and a condition may change from one of them to the next. So a place
// is a time and a turn at that time. The n-th samples of different signals at one time are at the same place.

#pragma once

#include "core/value_order.h"

namespace pinwatch::analysis {

struct Moment {
    static constexpr qint64 afterAllTurns = std::numeric_limits<qint64>::max();

    double time = 0;
    qint64 turn = 0;

    /// Later than any sample.
    static Moment never() { return {std::numeric_limits<double>::max(), afterAllTurns}; }
};

/// Compares times, allowing for rounding.
class Precision {
public:
    /// Times may be the sum of numbers that were as large as `magnitude`, and are then no more exact than those.
    explicit Precision(double magnitude = 0) : m_magnitude(magnitude) {}

    Precision including(double operand) const { return Precision(std::max(m_magnitude, std::abs(operand))); }

    bool isSame(double first, double second) const { return std::abs(first - second) <= slack(first, second); }
    bool isBefore(double first, double second) const { return second - first > slack(first, second); }
    bool isBefore(Moment first, Moment second) const
    {
        return first.time == second.time || isSame(first.time, second.time) ? first.turn < second.turn
                                                                            : first.time < second.time;
    }

    /// Whatever is less than this is before `time`, with no need to ask.
    double wellBefore(double time) const { return time - 2 * slack(time, time); }

    bool lastsLonger(double from, double to, double seconds) const { return to - from - slack(from, to) > seconds; }
    bool lastsShorter(double from, double to, double seconds) const { return to - from + slack(from, to) < seconds; }

    /// The seconds from one time to another, without the digits that are only rounding: 0.2 from 0.6 to 0.8.
    double span(double from, double to) const;
    /// A time without such digits.
    double tidy(double time) const { return span(0, time); }

private:
    double slack(double first, double second) const
    {
        return roundingSlack(std::max(m_magnitude, std::abs(first)), second);
    }

    double m_magnitude;
};

/// What a step is evaluated over.
struct Range {
    Moment from;
    /// The first place that is not in it. A range that includes its last time ends after all turns at that time.
    Moment to;
    Precision precision;
    /// It would have gone on, or have started earlier, had there been more data.
    bool isCut = false;
    bool lacksStart = false;

    bool includesEnd() const { return to.turn > 0; }
    bool reaches(Moment moment) const { return precision.isBefore(moment, to); }
};

} // namespace pinwatch::analysis
