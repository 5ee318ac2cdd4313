// The probes that are offered for a curve. check_this.cpp puts one into the suite.

#include "editor/viewer/check_this.h"

#include "core/text.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/own_files.h"
#include "editor/plots/unit_prefixes.h"
#include "editor/viewer/plot_layout.h"
#include "measures/measure.h"

namespace pinwatch {
namespace {

/// As when a probe learns.
constexpr double offeredMargin = 0.1;
/// More whole numbers than this are hardly the codes of states.
constexpr qsizetype mostCodes = 16;
/// More texts than this among numbers are hardly a signal's ways to say that it has no value.
constexpr qsizetype mostExcused = 8;

/// Further out by `room`, which may be negative, and then on to a number of few digits.
double widened(double number, double room)
{
    if (room == 0)
        return number;
    const double step = std::pow(10, std::floor(std::log10(std::abs(room))) - 1);
    const double rounded = roundedTo(number + room, step);
    return std::isfinite(rounded) && (rounded - number) * room > 0 ? rounded : number + room;
}

QList<CheckOffer> offersForStates(const Array &states, bool isBoolean)
{
    if (states.size() == 1)
        return {{fill(Tr::tr("Always %1"), briefText(states.front())), "equal", {{"value", states.front()}}}};
    // A Boolean that may be true or false can never fail.
    if (states.empty() || isBoolean || std::ssize(states) > Readings::statesKept)
        return {};
    return {{fill(Tr::tr("One of %1"), shortened(printString(states), 120)), "one-of", {{"values", states}}}};
}

/// Such as the numbers of the gears.
QList<CheckOffer> offersForCodes(Array values)
{
    const auto isWhole = [](const Value &value) {
        return value.isNumber() && !value.isNonFinite() && value.toDouble() == std::round(value.toDouble());
    };
    if (std::ssize(values) > mostCodes || !std::ranges::all_of(values, isWhole))
        return {};
    std::ranges::sort(values, {}, [](const Value &value) { return value.toDouble(); });
    return offersForStates(values, false);
}

/// A limit cannot be compared with a text. Each text also ends a stretch, which leaves no mean or step to go by.
void excuseTexts(QList<CheckOffer> &offers, const Array &texts)
{
    QStringList quoted;
    for (const Value &text : texts)
        quoted.append(briefText(text));
    offers.removeIf([](const CheckOffer &offer) { return offer.settings.contains("reset"); });
    for (CheckOffer &offer : offers) {
        offer.text = fill(Tr::tr("%1, except while it is %2"), offer.text, quoted.join(Tr::tr(" or ")));
        offer.excused = texts;
    }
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
    if (!readings.texts.empty() && std::ssize(readings.texts) <= mostExcused)
        excuseTexts(offers, readings.texts);
    return unit.isEmpty() ? offersForCodes(readings.states) + offers : offers;
}

/// Half a cycle of room passes jitter, and not a lost frame.
QList<CheckOffer> offersForMessage(const Readings &readings)
{
    if (!(readings.longestGap > 0))
        return {};
    const double gap = widened(readings.longestGap, readings.longestGap / 2);
    return {{fill(Tr::tr("A frame at least every %1 s"), gap), "max-gap", {{"seconds", gap}}}};
}

} // namespace

QList<CheckOffer> offersFor(const ViewedSignal &signal, const Readings &readings)
{
    if (signal.place.isErrorFrames())
        return {{Tr::tr("No error frame"), "count", {{"count", 0}}}};
    if (signal.place.isMessage())
        return offersForMessage(readings);
    return signal.isDiscrete() ? offersForStates(readings.states, !signal.isText())
                               : offersForNumbers(signal.unit, readings);
}

QList<CheckOffer> offersFor(const measures::Measure &measure, double value, const QString &unit, double swing,
                            double seconds, std::optional<double> least)
{
    using Unit = measures::Measure::Unit;
    // A level may well be 0, and so may an integral or an overshoot.
    const double size = measure.unit == Unit::Level && swing > 0 ? swing
                        : measure.unit == Unit::Area    ? std::max(std::abs(value), offeredMargin * swing * seconds)
                        : measure.unit == Unit::Percent ? std::max(value, 5.0)
                                                        : std::abs(value);
    const double low = widened(least.value_or(value), -offeredMargin * size);
    const double high = widened(value, offeredMargin * size);
    const auto inUnit = [&](double number) { return withPrefix(number, unit, 12); };
    const auto written = [&](double number) {
        return prefixedUnit(number, unit).size == 1 ? Value(number) : Value(inUnit(number));
    };
    const auto offer = [&](const QString &text, const Settings &limits) {
        CheckOffer made{.text = text, .settings = {{"what", measure.name}}, .kind = "measure"};
        for (const auto &[name, limit] : limits)
            made.settings.append(name, written(limit.toDouble()));
        if (!unit.isEmpty())
            made.settings.append("unit", unit);
        return made;
    };
    QList<CheckOffer> offers{offer(fill(Tr::tr("At most %1"), inUnit(high)), {{"max", high}})};
    // A lower limit that every value meets would be no check.
    if (low > 0 || ((measure.unit == Unit::Level || measure.unit == Unit::Area) && measure.name != "rms")) {
        offers.append(offer(fill(Tr::tr("At least %1"), inUnit(low)), {{"min", low}}));
        offers.prepend(
            offer(fill(Tr::tr("Between %1 and %2"), inUnit(low), inUnit(high)), {{"min", low}, {"max", high}}));
    }
    return offers;
}

QString hindranceToChecking(const SignalSession &session, const ShownCurve &curve)
{
    const SignalSource &source = session.sources()[curve.source];
    if (!source.isRun() && isSavedRunFile(session.file(source.file).path()))
        return Tr::tr("This curve is of a saved run. Choose one of the latest run.");
    // Limits from a part of the file could be anything.
    if (!curve.signal.isWhole && !curve.signal.isGrowing)
        return fill(Tr::tr("%1 was not read to the end"), source.label);
    return {};
}

} // namespace pinwatch
