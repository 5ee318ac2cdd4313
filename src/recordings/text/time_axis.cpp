#include "recordings/text/time_axis.h"

namespace pinwatch::delimited {
namespace {

constexpr std::int64_t secondsPerDay = 86400;
/// A clock that falls has passed midnight if that leaves a gap of at most this; otherwise it ran backwards.
constexpr std::int64_t longestGapAtMidnight = 6 * 3600;

} // namespace

std::vector<int> TimeAxis::columns() const
{
    std::vector<int> all{column, dateColumn, fractionColumn};
    all.insert(all.end(), partColumns.begin(), partColumns.end());
    std::erase(all, -1);
    return all;
}

std::optional<double> TimeAxis::of(const Record &record, DecimalMarks &marks)
{
    if (kind == Kind::RowNumber)
        return ofNumber(double(rowCount++));
    if (kind != Kind::Numbers)
        return ofStamp(record, marks);
    const auto number = marks.number(record[column], column);
    const auto fraction = fractionIn(record, marks);
    if (!number || !fraction || !std::isfinite(number->toDouble()))
        return std::nullopt;
    if (fractionColumn < 0)
        return ofNumber(number->toDouble());
    return start + (number->toDouble() * fractionsPerSecond + *fraction) / fractionsPerSecond;
}

std::optional<double> TimeAxis::fractionIn(const Record &record, DecimalMarks &marks) const
{
    if (fractionColumn < 0)
        return 0;
    const auto fraction = marks.number(record[fractionColumn], fractionColumn);
    return fraction && std::abs(fraction->toDouble()) <= fractionsPerSecond ? std::optional(fraction->toDouble())
                                                                            : std::nullopt;
}

std::optional<Stamp> TimeAxis::stampOfParts(const Record &record, DecimalMarks &marks) const
{
    std::array<double, PartCount> parts{};
    for (int part = 0; part < PartCount; ++part) {
        const int from = partColumns[part];
        const auto number = from < 0 ? Value(0) : marks.number(record[from], from);
        if (!number || !(number->toDouble() >= 0 && number->toDouble() < partLimits[part]))
            return std::nullopt;
        parts[part] = number->toDouble();
    }
    const double clock = parts[Hour] * 3600 + parts[Minute] * 60 + parts[Second];
    return Stamp{.hasDate = partColumns[Year] >= 0,
                 .date = {int(parts[Year]), int(parts[Month]), int(parts[Day])},
                 .order = DateOrder::YearFirst,
                 .shortYear = parts[Year] < 100,
                 .clockParts = 3,
                 .seconds = std::int64_t(clock),
                 .nanoseconds = std::llround((clock - std::floor(clock)) * 1e9)};
}

std::optional<double> TimeAxis::ofStamp(const Record &record, DecimalMarks &marks)
{
    const auto stamp = kind == Kind::Parts ? stampOfParts(record, marks) : stampIn(record[column], compactDates);
    const auto date = dateColumn < 0 ? stamp : stampIn(record[dateColumn], true);
    if (!stamp || !date || (dateColumn >= 0 && !date->hasDate))
        return std::nullopt;
    std::int64_t seconds = minutesFirst && stamp->clockParts == 2 ? stamp->seconds / 60 : stamp->seconds;
    const auto fraction = fractionIn(record, marks);
    if (!fraction)
        return std::nullopt;
    const std::int64_t nanoseconds = stamp->nanoseconds + std::llround(*fraction * (1e9 / fractionsPerSecond));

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
    if (rowCount++ == 0 && absolute && !origin) {
        origin = {seconds, nanoseconds};
        hasDates = date->hasDate;
    }
    const auto [firstSeconds, firstNanoseconds] = origin.value_or(std::pair<std::int64_t, std::int64_t>());
    // One division, so that 0.3 s comes out as the float that "0.3" is.
    return start + (double(seconds - firstSeconds) * 1e9 + double(nanoseconds - firstNanoseconds)) / 1e9;
}

} // namespace pinwatch::delimited
