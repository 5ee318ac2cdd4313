#include "suggest/check_figure.h"

#include "core/tr.h"
#include "probes/types/envelope_band.h"
#include "suite/suite.h"

#include <QFileInfo>

namespace pinwatch::suggest {
namespace {

constexpr qsizetype mostCurves = 20;

/// A curve for each run, all from time 0.
QList<Curve> sketchesOf(const GoodSignal &signal, const QStringList &runs)
{
    QList<Curve> curves;
    for (const Series &sketch : signal.sketches.mid(0, mostCurves)) {
        Curve curve{QFileInfo(runs[curves.size()]).fileName(), signal.unit};
        const double begin = sketch.extremes().begin;
        sketch.forEach([&](const Sample &sample) { curve.samples.append(sample.time - begin, sample.value); });
        curves.append(curve);
    }
    return curves;
}

Figure slicesOf(const SuggestedCheck &check, const GoodSignal &signal, const QStringList &runs)
{
    const auto edges = probes::EnvelopeBand::from(check.settings);
    Band band{.lower = edges.lower, .upper = edges.upper};
    for (std::size_t slice = 0; slice < RunSummary::sliceCount; ++slice)
        band.times.push_back(100 * (double(slice) + 0.5) / RunSummary::sliceCount);
    Figure figure{.title = signal.name, .band = band, .axisLabel = Tr::tr("percent of the run")};
    for (const QString &run : runs.mid(0, mostCurves)) {
        Curve curve{QFileInfo(run).fileName(), signal.unit};
        for (std::size_t slice = 0; slice < RunSummary::sliceCount; ++slice)
            curve.samples.append(band.times[slice], signal.runs[figure.curves.size()].curve[slice]);
        figure.curves.append(curve);
    }
    return figure;
}

/// One point for each run.
Curve figuresOfRuns(const SuggestedCheck &check, const GoodSignal &signal, const GoodRuns &runs)
{
    const bool isDuration = check.type == u"duration";
    const GoodSignal *partner = check.partner.isEmpty() ? nullptr : named(runs.signals, check.partner);
    Curve curve{check.name, isDuration ? "s" : signal.unit};
    for (std::size_t run = 0; run < signal.runs.size(); ++run) {
        const double explained = partner ? check.settings["slope"].toDouble() * partner->runs[run].statistics.mean : 0;
        curve.samples.append(double(run + 1),
                             isDuration ? signal.runs[run].duration : signal.runs[run].statistics.mean - explained);
    }
    return curve;
}

} // namespace

Figure figureOfCheck(const SuggestedCheck &check, const GoodRuns &runs)
{
    // Good runs have no error frames to draw.
    if (!named(runs.signals, check.signal))
        return {.title = check.signal};
    const GoodSignal &signal = *named(runs.signals, check.signal);
    if (check.type == u"envelope")
        return slicesOf(check, signal, runs.names);
    if (!check.settings.contains("min"))
        return {.title = signal.name, .curves = sketchesOf(signal, runs.names)};
    const Band band{.lower = {check.settings["min"].toDouble()}, .upper = {check.settings["max"].toDouble()}};
    if (check.type == u"in-interval")
        return {.title = signal.name, .curves = sketchesOf(signal, runs.names), .band = band};
    return {.title = check.name,
            .curves = {figuresOfRuns(check, signal, runs)},
            .band = band,
            .axisLabel = Tr::tr("good run")};
}

} // namespace pinwatch::suggest
