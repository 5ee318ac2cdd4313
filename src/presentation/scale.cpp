#include "presentation/scale.h"

#include "core/text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace pinwatch {
namespace {

/// Lengths and sums of positions within this are finite.
constexpr double farthestPosition = 1e307;

bool isResolvable(Span span)
{
    const double reach = std::max(std::abs(span.from), std::abs(span.to));
    return reach <= farthestPosition && span.length() > std::max(reach * 1e-13, 1e-300);
}

int digitsToTell(double reach, double step)
{
    return std::clamp(int(std::floor(std::log10(std::max(reach, step))) - std::floor(std::log10(step))) + 1, 1, 16);
}

/// As QString::number() with 'g' gives it, in a fraction of the time: a report has thousands of ticks.
QLatin1String withDigits(double number, int digits, std::array<char, 32> &room)
{
    return {room.data(), std::to_chars(room.begin(), room.end(), number, std::chars_format::general, digits).ptr};
}

} // namespace

double roundStep(double size)
{
    const double power = std::pow(10, std::floor(std::log10(size)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= size)
            return factor * power;
    }
    return 10 * power;
}

double roundedTo(double number, double step)
{
    double multiple = std::round(number / step) * step;
    if (multiple == 0)
        return 0;
    std::array<char, 32> room{};
    const QLatin1String digits = withDigits(multiple, digitsToTell(std::abs(multiple), step), room);
    std::from_chars(digits.begin(), digits.end(), multiple);
    return multiple;
}

QList<Tick> ticksWithin(Span span, int count)
{
    QList<Tick> ticks;
    const double step = roundStep(span.length() / std::max(count, 1));
    const double first = std::ceil(span.from / step);
    for (int index = 0; index <= count + 1 && (first + index) * step <= span.to; ++index) {
        const double position = roundedTo((first + index) * step, step);
        std::array<char, 32> room{};
        ticks.append({position, withDigits(position, std::max(7, digitsToTell(std::abs(position), step)), room)});
    }
    return ticks;
}

Span padded(Span span, double share)
{
    if (!(span.from <= span.to))
        return {};
    const auto reachable = [](double position) {
        return std::clamp(position, -farthestPosition / 4, farthestPosition / 4);
    };
    span = {reachable(span.from), reachable(span.to)};
    double room = span.length() * share;
    if (!isResolvable(span))
        room = std::abs(span.from) < 1e-290 ? 1 : std::abs(span.from) / 10;
    return {span.from - room, span.to + room};
}

Span scaled(Span span, double anchor, double factor)
{
    const Span result{anchor + (span.from - anchor) * factor, anchor + (span.to - anchor) * factor};
    return isResolvable(result) ? result : span;
}

QString shortNumber(double number, int digits)
{
    if (!std::isfinite(number))
        return numberText(number);
    // Whole digits are kept rather than traded for an exponent, which would be no shorter.
    const bool isLong = std::abs(number) >= std::pow(10, digits) && std::abs(number) < 1e12;
    return isLong ? QString::number(number, 'f', 0) : QString::number(number, 'g', digits);
}

int digitsOfTime(double seconds)
{
    const double size = std::abs(seconds);
    if (size < 1)
        return 9;
    return size < 1e9 ? std::min(10 + int(std::log10(size)), 15) : 16;
}

QString timeText(double seconds)
{
    return shortNumber(seconds, digitsOfTime(seconds));
}

} // namespace pinwatch
