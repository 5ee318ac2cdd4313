#include "measures/measure.h"

#include "core/doubles.h"
#include "core/tr.h"
#include "core/units.h"
#include "measures/families.h"

namespace pinwatch::measures {

QString Measure::unitFor(const QString &unitOfSignal) const
{
    switch (unit) {
    case Unit::Level: return unitOfSignal;
    case Unit::Difference: return differenceUnit(unitOfSignal);
    case Unit::Seconds: return QStringLiteral("s");
    case Unit::Hertz: return QStringLiteral("Hz");
    case Unit::Percent: return QStringLiteral("%");
    case Unit::Area: break;
    }
    return unitOfSignal.isEmpty() ? QString() : fill(unitOfSignal.contains('/') ? "(%1)·s" : "%1·s", unitOfSignal);
}

Reading Measure::of(const Excerpt &excerpt, const Terms &terms) const
{
    Reading reading = take(excerpt, terms);
    if (!std::isfinite(reading.value))
        throw Unmeasurable("the values of %1 are too large to calculate with", excerpt.curve.name);
    // The last digits are rounding, and would decide about a value that lies exactly on its limit.
    if (unit != Unit::Level || trend == Trend::Any)
        reading.value = roundedToDigits(reading.value, 13);
    return reading;
}

QList<Measure> allMeasures()
{
    using Unit = Measure::Unit;
    using Trend = Measure::Trend;
    const QStringList levels{"from", "to"};
    return {{"min", Tr::tr("Minimum"), Unit::Level, lowestOf, {}, Trend::Shrinks},
            {"max", Tr::tr("Maximum"), Unit::Level, highestOf, {}, Trend::Grows},
            {"peak-to-peak", Tr::tr("Peak to peak"), Unit::Difference, peakToPeakOf, {}, Trend::Grows},
            {"duration", Tr::tr("Duration"), Unit::Seconds, durationOf, {}, Trend::Grows},
            {"mean", Tr::tr("Mean"), Unit::Level, meanOf},
            {"rms", Tr::tr("RMS"), Unit::Level, rmsOf},
            {"integral", Tr::tr("Integral"), Unit::Area, integralOf},
            {"rise-time", Tr::tr("Rise time"), Unit::Seconds, riseTimeOf, levels},
            {"fall-time", Tr::tr("Fall time"), Unit::Seconds, fallTimeOf, levels},
            {"overshoot", Tr::tr("Overshoot"), Unit::Percent, overshootOf, levels},
            {"settling-time", Tr::tr("Settling time"), Unit::Seconds, settlingTimeOf, {"from", "to", "tolerance"}},
            {"frequency", Tr::tr("Frequency"), Unit::Hertz, frequencyOf},
            {"duty-cycle", Tr::tr("Duty cycle"), Unit::Percent, dutyCycleOf},
            {"band-rms", Tr::tr("RMS in a band"), Unit::Difference, bandRmsOf, {"band"}},
            {"peak-frequency", Tr::tr("Peak frequency"), Unit::Hertz, peakFrequencyOf},
            {"thd", Tr::tr("Harmonic distortion"), Unit::Percent, distortionOf}};
}

std::optional<Measure> measureNamed(const QString &name)
{
    const QList<Measure> all = allMeasures();
    const auto found = std::ranges::find(all, name, &Measure::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

Curve levelLine(const QString &name, const Excerpt &excerpt, Period time, double level)
{
    return {name, excerpt.curve.unit, {{time.from, level}, {time.to, level}}};
}

void refuseAsConstant(const Excerpt &excerpt, double level)
{
    throw Unmeasurable("%1 is constant at %2", excerpt.curve.name, inWords(level, excerpt.curve.unit));
}

} // namespace pinwatch::measures
