#include "measures/excerpt.h"

#include "core/doubles.h"
#include "core/value_text.h"

#include <algorithm>

namespace pinwatch::measures {

Point Excerpt::at(qint64 index) const
{
    const Sample sample = SeriesCursor(curve.samples)[index];
    if (!std::isfinite(heightOf(sample.value)))
        refuse(sample);
    return {sample.time, heightOf(sample.value)};
}

void Excerpt::refuse(const Sample &sample) const
{
    if (sample.value.isNumber())
        throw Unmeasurable("%1 is %2 at %3", curve.name, sample.value.toDouble(), timeInWords(sample.time));
    throw Unmeasurable("%1 is %2 at %3, which is no number", curve.name, briefText(sample.value),
                       timeInWords(sample.time));
}

void Excerpt::requireSamples(qint64 fewest) const
{
    if (size() < fewest)
        throw Unmeasurable("too few samples: %1 has %2 in the range, and this needs %3", curve.name, size(), fewest);
}

Curve Excerpt::sketch(Period shown) const
{
    constexpr int columns = 600;
    Curve drawn{curve.name, curve.unit};
    const Excerpt part = excerptOf(curve, shown);
    if (!(shown.length() > 0) || part.size() == 0)
        return drawn;
    // An outline has each column's extremes, so by itself it may stop short of both ends.
    SeriesCursor cursor(curve.samples);
    const Sample first = cursor[part.begin];
    const Sample last = cursor[part.end - 1];
    std::vector<Point> points = curve.samples.outline(shown.from, shown.to, columns);
    std::erase_if(points, [&](const Point &point) { return point.time < first.time || point.time > last.time; });
    if (points.empty() || points.front().time > first.time)
        points.insert(points.begin(), {first.time, heightOf(first.value)});
    if (points.back().time < last.time)
        points.push_back({last.time, heightOf(last.value)});
    for (const Point &point : points)
        drawn.samples.append(point.time, point.height);
    return drawn;
}

Excerpt excerptOf(const Curve &curve, Period time, const Checkpoint &checkpoint)
{
    const Series &samples = curve.samples;
    const Extremes all = samples.extremes();
    time = {std::max(time.from, all.begin), std::min(time.to, all.end)};
    if (!(time.length() >= 0))
        return {.curve = curve};
    const qint64 begin = samples.indexAt(time.from);
    const bool holdsEarlier = begin > 0 && SeriesCursor(samples)[begin].time > time.from;
    return {curve, begin, samples.indexAt(std::nextafter(time.to, HUGE_VAL)), time, time, holdsEarlier, checkpoint};
}

Survey::Survey(const Excerpt &excerpt)
{
    constexpr qint64 spacingsSampled = 1000;
    constexpr double harmlessJitter = 0.05;
    Point last = excerpt.at(excerpt.begin);
    time = {last.time, excerpt.at(excerpt.end - 1).time};
    meanSpacing = time.length() / double(excerpt.size() - 1);
    widest = {std::min(excerpt.recorded.from, time.from), time.from};

    // Odd, so that both of two spacings that take turns are seen.
    const qint64 stride = (excerpt.size() / spacingsSampled) | 1;
    std::vector<double> spacings;
    qint64 index = 0;
    qint64 nextSampled = 1;
    double jitter = 0;
    excerpt.forEach([&](Point point) {
        const double spacing = point.time - last.time;
        if (spacing > widest.length())
            widest = {last.time, point.time};
        if (index == nextSampled) {
            spacings.push_back(spacing);
            nextSampled += stride;
        }
        jitter = std::max(jitter, std::abs(point.time - time.from - double(index++) * meanSpacing));
        lowest = std::min(lowest, point.height);
        highest = std::max(highest, point.height);
        roughness += (point.height - last.height) * (point.height - last.height);
        last = point;
    });
    if (excerpt.recorded.to - time.to > widest.length())
        widest = {time.to, excerpt.recorded.to};
    roughness /= double(excerpt.size() - 1);
    isEven = jitter <= harmlessJitter * meanSpacing;
    const auto middle = spacings.begin() + std::ssize(spacings) / 2;
    std::ranges::nth_element(spacings, middle);
    usualSpacing = *middle;
    if (!(usualSpacing > 0))
        throw Unmeasurable("most samples of %1 share their time stamp with another", excerpt.curve.name);
}

void Survey::refuseGap(const Excerpt &excerpt) const
{
    if (widest.length() > spacingsOfGap * usualSpacing)
        measures::refuseGap(excerpt, widest);
}

void refuseGap(const Excerpt &excerpt, Period gap)
{
    throw Unmeasurable("a gap: %1 has no sample between %2 and %3", excerpt.curve.name, timeInWords(gap.from),
                       timeInWords(gap.to));
}

QString inWords(double number, const QString &unit)
{
    return fill("%1 %2", roundedToDigits(number, 6), unit).trimmed();
}

QString timeInWords(double time)
{
    return fill("%1 s", roundedToDigits(time, 14));
}

} // namespace pinwatch::measures
