#include "editor/session/curve_measures.h"

#include "core/tr.h"
#include "measures/spectrum.h"

namespace pinwatch {
namespace {

void refuseBackwardTime(const ViewedSignal &signal, const Checkpoint &checkpoint)
{
    SeriesCursor cursor(signal.samples);
    double last = -HUGE_VAL;
    for (qint64 index = 0; !signal.isOrdered && index < signal.samples.size(); ++index) {
        if (const double time = cursor[index].time; time < std::exchange(last, time))
            throw measures::Unmeasurable(Tr::tr("time runs backwards to %1"), measures::timeInWords(time));
        if (checkpoint && index % qint64(Page::capacity) == 0)
            checkpoint();
    }
}

template <class Take>
CurveMeasure takeOfCurve(const ViewedSignal &signal, Span time, const Checkpoint &checkpoint, const Take &take)
{
    try {
        refuseBackwardTime(signal, checkpoint);
        const Curve curve{signal.name, signal.unit, signal.samples};
        return take(measures::excerptOf(curve, {time.from, time.to}, checkpoint));
    } catch (const measures::Unmeasurable &cause) {
        return {.doubt = cause.message()};
    }
}

} // namespace

QList<measures::Measure> measuresOnView()
{
    QList<measures::Measure> all = measures::allMeasures();
    all.removeIf([](const measures::Measure &each) { return each.name == "duration" || each.keys.contains("band"); });
    // The table of readings has the plain levels already, so they come last.
    std::ranges::rotate(all, std::ranges::find(all, QStringLiteral("rise-time"), &measures::Measure::name));
    return all;
}

CurveMeasure measureOfCurve(const measures::Measure &measure, const ViewedSignal &signal, Span time,
                            const Checkpoint &checkpoint)
{
    return takeOfCurve(signal, time, checkpoint, [&](const measures::Excerpt &excerpt) {
        measures::Reading reading = measure.of(excerpt);
        if (reading.figure.axisLabel.isEmpty())
            reading.figure.curves.prepend(excerpt.sketch(reading.focus.value_or(excerpt.time)));
        return CurveMeasure{reading.value, measure.unitFor(signal.unit), reading.doubt, reading.note, reading.figure,
                            reading.least};
    });
}

CurveMeasure spectrumOfCurve(const ViewedSignal &signal, Span time, const Checkpoint &checkpoint)
{
    return takeOfCurve(signal, time, checkpoint, [&](const measures::Excerpt &excerpt) {
        const measures::Spectrum spectrum = measures::SpectrumAnalyser(excerpt).spectrum(measures::Window::FlatTop);
        return CurveMeasure{{}, spectrum.unit, spectrum.doubt, spectrum.note, spectrum.figure(signal.name)};
    });
}

} // namespace pinwatch
