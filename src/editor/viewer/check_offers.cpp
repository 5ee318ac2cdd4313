// The probes that are offered for a curve. check_this.cpp puts one into the suite.

#include "editor/viewer/check_this.h"

#include "core/text.h"
#include "core/tr.h"
#include "core/value_text.h"

namespace pinwatch {
namespace {

/// As when a probe learns.
constexpr double offeredMargin = 0.1;

/// Further out by `room`, which may be negative, and then on to a number of few digits.
double widened(double number, double room)
{
    if (room == 0)
        return number;
    const double step = std::pow(10, std::floor(std::log10(std::abs(room))) - 1);
    const double rounded = roundedTo(number + room, step);
    return std::isfinite(rounded) && (rounded - number) * room > 0 ? rounded : number + room;
}

QList<CheckOffer> offersForStates(const ViewedSignal &signal, const Array &states)
{
    if (states.size() == 1)
        return {{fill(Tr::tr("Always %1"), briefText(states.front())), "equal", {{"value", states.front()}}}};
    // A Boolean that may be true or false can never fail.
    if (states.empty() || !signal.isText() || std::ssize(states) > Readings::statesKept)
        return {};
    return {{fill(Tr::tr("One of %1"), shortened(printString(states), 60)), "one-of", {{"values", states}}}};
}

QList<CheckOffer> offersForNumbers(const QString &unit, const Readings &readings)
{
    const Statistics &seen = readings.statistics;
    const double room = offeredMargin * (seen.max > seen.min ? seen.max - seen.min : std::abs(seen.max));
    if (!std::isfinite(room))
        return {};
    const auto inUnit = [&](double number) { return fill("%1 %2", number, unit).trimmed(); };
    const double low = widened(seen.min, -room);
    const double high = widened(seen.max, room);
    const double lowMean = widened(seen.mean, -room);
    const double highMean = widened(seen.mean, room);
    QList<CheckOffer> offers{
        {fill(Tr::tr("Between %1 and %2"), low, inUnit(high)), "in-interval", {{"min", low}, {"max", high}}},
        {fill(Tr::tr("At most %1"), inUnit(high)), "less-or-equal", {{"limit", high}}},
        {fill(Tr::tr("At least %1"), inUnit(low)), "greater-or-equal", {{"limit", low}}},
        {fill(Tr::tr("Mean between %1 and %2"), lowMean, inUnit(highMean)),
         "average",
         {{"min", lowMean}, {"max", highMean}, {"at-end", true}, {"reset", "case"}}}};
    if (readings.largestStep > 0) {
        const double step = widened(readings.largestStep, offeredMargin * readings.largestStep);
        offers.append({fill(Tr::tr("No step over %1"), inUnit(step)), "delta", {{"limit", step}, {"reset", "case"}}});
    }
    for (CheckOffer &offer : offers) {
        if (!unit.isEmpty())
            offer.settings.append("unit", unit);
    }
    return offers;
}

} // namespace

QList<CheckOffer> offersFor(const ViewedSignal &signal, const Readings &readings)
{
    return signal.isDiscrete() ? offersForStates(signal, readings.states) : offersForNumbers(signal.unit, readings);
}

} // namespace pinwatch
