#include "measures/mask.h"

#include "core/tr.h"
#include "core/units.h"
#include "core/value_text.h"

#include <algorithm>

namespace pinwatch::measures {
namespace {

double coordinateIn(const Value &written, const std::optional<QString> &unit, std::size_t number)
{
    Value value = written;
    if (const std::optional<Quantity> quantity = quantityIn(written)) {
        if (unit && unit->isEmpty())
            throw Error(Tr::tr("point %1 of \"mask\" has %2, but the signal has no unit"), number, written.text());
        const Conversion conversion = unit ? conversionBetween(quantity->unit, *unit) : Conversion();
        if (!conversion.fits())
            throw Error(Tr::tr("point %1 of \"mask\" has %2: %3"), number, written.text(),
                        misfitText(quantity->unit, unit.value_or(QString())));
        value = conversion(quantity->number);
    }
    if (!value.isNumber() || !std::isfinite(value.toDouble()) || value.toDouble() < 0)
        throw Error(Tr::tr("point %1 of \"mask\" has %2, where a number of 0 or more belongs"), number,
                    briefText(written));
    return value.toDouble();
}

} // namespace

Mask Mask::from(const Value &setting, const std::optional<QString> &unit)
{
    std::vector<Point> points;
    for (const Value &pair : setting.array()) {
        const std::size_t number = points.size() + 1;
        if (pair.array().size() != 2)
            throw Error(Tr::tr("point %1 of \"mask\" must be [frequency, amplitude], not %2"), number, briefText(pair));
        points.push_back({coordinateIn(pair.array()[0], "Hz", number), coordinateIn(pair.array()[1], unit, number)});
        if (number > 1 && points.back().time < points[number - 2].time)
            throw Error(Tr::tr("the frequencies of \"mask\" must not fall, but do at point %1"), number);
    }
    if (points.size() < 2 || points.front().time == points.back().time)
        throw Error(Tr::tr("\"mask\" needs points at two frequencies or more"));
    return Mask(std::move(points));
}

double Mask::limitAt(double frequency) const
{
    const auto same = std::ranges::equal_range(m_points, frequency, {}, &Point::time);
    if (!same.empty())
        return std::ranges::min(same, {}, &Point::height).height;
    if (same.begin() == m_points.begin() || same.begin() == m_points.end())
        return HUGE_VAL;
    const Point before = *std::prev(same.begin());
    const Point after = *same.begin();
    return std::lerp(before.height, after.height, (frequency - before.time) / (after.time - before.time));
}

Band Mask::band() const
{
    Band drawn{.upperParameter = "mask"};
    for (const Point point : m_points) {
        drawn.times.push_back(point.time);
        drawn.lower.push_back(-HUGE_VAL);
        drawn.upper.push_back(point.height);
    }
    return drawn;
}

Mask::Comparison Mask::compare(const Spectrum &spectrum) const
{
    constexpr qsizetype peaksKept = 100;
    Comparison found;
    bool wasAbove = false;
    const auto see = [&](double frequency, double amplitude) {
        const Contact contact{frequency, amplitude, limitAt(frequency)};
        if (std::isinf(contact.limit))
            return;
        if (!found.worst || contact.share() > found.worst->share())
            found.worst = contact;
        const bool goesOn = std::exchange(wasAbove, contact.isAbove());
        if (!contact.isAbove() || found.peaksAbove.size() == peaksKept)
            return;
        if (!goesOn)
            found.peaksAbove.append(contact);
        else if (amplitude > found.peaksAbove.last().amplitude)
            found.peaksAbove.last() = contact;
    };
    // The corners count too, or a notch between two lines would check nothing.
    auto corner = m_points.begin();
    for (std::size_t line = 1; line < spectrum.powers.size(); ++line) {
        const double frequency = double(line) * spectrum.spacing;
        for (; corner != m_points.end() && corner->time < frequency; ++corner) {
            if (line > 1)
                see(corner->time, std::lerp(spectrum.amplitude(line), spectrum.amplitude(line - 1),
                                            (frequency - corner->time) / spectrum.spacing));
        }
        see(frequency, spectrum.amplitude(line));
    }
    return found;
}

} // namespace pinwatch::measures
