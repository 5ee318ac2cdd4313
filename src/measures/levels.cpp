// Extremes and averages.

#include "measures/families.h"

#include "core/doubles.h"

namespace pinwatch::measures {
namespace {

Extremes extremesIn(const Excerpt &excerpt)
{
    const Excerpt all = excerpt.withHeld();
    all.requireSamples(1);
    Extremes extremes;
    all.forEach([&](Point point) { extremes.add(point); });
    return extremes;
}

Reading levelReading(const QString &name, const Excerpt &excerpt, Period time, double level)
{
    return {.value = level, .figure = {.curves = {levelLine(name, excerpt, time, level)}}};
}

Shade shadeAt(const Excerpt &excerpt, Point point)
{
    const double time = std::max(point.time, excerpt.time.from);
    return {time, time};
}

Reading extremeReading(const QString &name, const Excerpt &excerpt, Point extreme)
{
    Reading reading = levelReading(name, excerpt, excerpt.time, extreme.height);
    reading.figure.shades = {shadeAt(excerpt, extreme)};
    return reading;
}

/// Its length, with only the digits that its two times have.
double secondsIn(Period time)
{
    const double size = std::max(std::abs(time.from), std::abs(time.to));
    if (!(time.length() > 0))
        return 0;
    constexpr int exactDigits = 16;
    const int lost = int(std::ceil(std::log10(size)) - std::floor(std::log10(time.length())));
    return roundedToDigits(time.length(), std::max(1, exactDigits - lost));
}

} // namespace

Moments::Moments(const Excerpt &excerpt, double since)
{
    const Excerpt all = excerpt.withHeld();
    all.requireSamples(1);
    Point last = all.at(all.begin);
    time = {std::max({since, excerpt.time.from, last.time}), excerpt.time.to};
    if (!(time.length() > 0))
        throw Unmeasurable("the range lasts no time");
    // Relative to one of the values, so that a large offset costs no digits.
    const double offset = all.at(all.end - 1).height;
    long double sum = 0;
    long double squares = 0;
    const auto holdUntil = [&](Point next) {
        const double seconds = std::max(0.0, next.time - std::max(last.time, time.from));
        const long double height = last.height - offset;
        sum += height * seconds;
        squares += height * height * seconds;
        last = next;
    };
    all.forEach(holdUntil);
    holdUntil({time.to, 0});
    sum /= time.length();
    mean = double(offset + sum);
    deviation = double(std::sqrt(std::max(0.0L, squares / time.length() - sum * sum)));
}

Reading lowestOf(const Excerpt &excerpt, const Terms &)
{
    return extremeReading("min", excerpt, extremesIn(excerpt).lowest);
}

Reading highestOf(const Excerpt &excerpt, const Terms &)
{
    return extremeReading("max", excerpt, extremesIn(excerpt).highest);
}

Reading peakToPeakOf(const Excerpt &excerpt, const Terms &)
{
    excerpt.withHeld().requireSamples(2);
    const Extremes extremes = extremesIn(excerpt);
    return {.value = extremes.highest.height - extremes.lowest.height,
            .figure = {.curves = {levelLine("min", excerpt, excerpt.time, extremes.lowest.height),
                                  levelLine("max", excerpt, excerpt.time, extremes.highest.height)},
                       .shades = {shadeAt(excerpt, extremes.lowest), shadeAt(excerpt, extremes.highest)}}};
}

Reading durationOf(const Excerpt &excerpt, const Terms &)
{
    excerpt.withHeld().requireSamples(1);
    return {.value = secondsIn(excerpt.time), .figure = {.shades = {{excerpt.time.from, excerpt.time.to}}}};
}

Reading meanOf(const Excerpt &excerpt, const Terms &)
{
    const Moments moments(excerpt);
    return levelReading("mean", excerpt, moments.time, moments.mean);
}

Reading rmsOf(const Excerpt &excerpt, const Terms &)
{
    const Moments moments(excerpt);
    return levelReading("rms", excerpt, moments.time, std::hypot(moments.mean, moments.deviation));
}

Reading integralOf(const Excerpt &excerpt, const Terms &)
{
    const Moments moments(excerpt);
    return {.value = moments.mean * moments.time.length(),
            .figure = {.curves = {levelLine("mean", excerpt, moments.time, moments.mean)},
                       .shades = {{moments.time.from, moments.time.to}}}};
}

} // namespace pinwatch::measures
