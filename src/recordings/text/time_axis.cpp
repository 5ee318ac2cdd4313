#include "recordings/text/time_axis.h"

namespace pinwatch::delimited {
namespace {

constexpr std::int64_t secondsPerDay = 86400;
/// A clock that falls has passed midnight if that leaves a gap of at most this; otherwise it ran backwards.
constexpr std::int64_t longestGapAtMidnight = 6 * 3600;

} // namespace

std::optional<double> TimeAxis::of(const Record &record, DecimalMarks &marks)
{
    if (kind == Kind::RowNumber)
        return ofNextRow();
    if (kind == Kind::Stamps)
        return ofStamp(record, marks);
    const auto number = marks.number(record[column], column);
    return number && std::isfinite(number->toDouble()) ? std::optional(ofNumber(number->toDouble())) : std::nullopt;
}

std::optional<double> TimeAxis::ofStamp(const Record &record, DecimalMarks &marks)
{
    const auto stamp = stampIn(record[column], compactDates);
    const auto date = dateColumn < 0 ? stamp : stampIn(record[dateColumn], true);
    if (!stamp || !date || (dateColumn >= 0 && !date->hasDate))
        return std::nullopt;
    std::int64_t seconds = minutesFirst && stamp->clockParts == 2 ? stamp->seconds / 60 : stamp->seconds;
    std::int64_t nanoseconds = stamp->nanoseconds;
    if (fractionColumn >= 0) {
        const double fraction = marks.number(record[fractionColumn], fractionColumn).value_or(Value()).toDouble();
        if (!(std::abs(fraction) <= fractionsPerSecond))
            return std::nullopt;
        nanoseconds += std::llround(fraction * (1e9 / fractionsPerSecond));
    }

    const bool absolute = date->hasDate || stamp->isTimeOfDay;
    if (rowCount > 0 && absolute != origin.has_value())
        return std::nullopt;
    if (date->hasDate) {
        const auto day = date->day(order);
        if (!day)
            return std::nullopt;
        seconds += *day * secondsPerDay;
    } else {
        midnights += lastClock < secondsPerDay && seconds + secondsPerDay - lastClock <= longestGapAtMidnight;
        lastClock = seconds;
        seconds += midnights * secondsPerDay;
    }
    if (rowCount++ == 0 && absolute)
        origin = {seconds, nanoseconds};
    const auto [firstSeconds, firstNanoseconds] = origin.value_or(std::pair<std::int64_t, std::int64_t>());
    // One division, so that 0.3 s comes out as the float that "0.3" is.
    return start + (double(seconds - firstSeconds) * 1e9 + double(nanoseconds - firstNanoseconds)) / 1e9;
}

} // namespace pinwatch::delimited
