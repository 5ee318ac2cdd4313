#include "presentation/plots.h"

#include "core/text.h"
#include "core/tr.h"
#include "presentation/check_table.h"
#include "presentation/measured.h"
#include "presentation/sentences.h"
#include "series/distribution.h"
#include "suite/path.h"
#include "suite/suite.h"

namespace pinwatch {
namespace {

constexpr qsizetype mostSignalsOfStep = 6;

/// The steps from the top of the analysis down to the one at `path`; empty if it is not there.
QList<const TraceResult *> traceChain(const QList<TraceResult> &steps, const QStringList &path)
{
    for (const TraceResult &step : steps) {
        QList<const TraceResult *> chain = traceChain(step.steps, path);
        if (step.path == path || !chain.isEmpty()) {
            chain.prepend(&step);
            return chain;
        }
    }
    return {};
}

void gatherSignalNames(const TraceResult &step, QStringList &names)
{
    names += step.signals;
    for (const TraceResult &child : step.steps)
        gatherSignalNames(child, names);
}

/// Of the innermost trigger of the chain that found any.
QList<Shade> rangesAround(const QList<const TraceResult *> &chain)
{
    const auto trigger = std::find_if(chain.rbegin(), chain.rend(), [](auto *step) { return !step->ranges.isEmpty(); });
    return trigger == chain.rend() ? QList<Shade>() : (*trigger)->ranges;
}

/// Of the first trigger within the step that found any.
QList<Shade> rangesWithin(const TraceResult &step)
{
    QList<Shade> ranges = step.ranges;
    for (auto child = step.steps.begin(); ranges.isEmpty() && child != step.steps.end(); ++child)
        ranges = rangesWithin(*child);
    return ranges;
}

std::optional<Curve> signalCurve(const CaseResult &result, const QString &name)
{
    if (const Curve *curve = named(result.signals, name))
        return *curve;
    if (const ProbeResult *probe = named(result.probes, name))
        return Curve{name, probe->unit, probe->samples};
    return {};
}

Figure roundedFigureOf(const JudgedProbe &probe)
{
    Figure figure = figureOf(probe);
    for (Mark &mark : figure.marks)
        mark.message = roundedMessage(mark.message, probe);
    return figure;
}

/// Moves the curve and the marks of a numbered plot to the true numbers of their values, of which a sketch has fewer.
void renumber(Plot &plot, const JudgedProbe &probe)
{
    for (qsizetype i = 0; i < probe.violations.size(); ++i)
        plot.figure.marks[i].time = double(probe.violations[i].index);
    Series &curve = plot.figure.curves.first().samples;
    const double spacing = std::max(1.0, double(probe.count) / double(curve.size()));
    plot.violating = {};
    std::exchange(curve, {}).forEach([&](const Sample &sample) {
        const qint64 number = std::llround(sample.time * spacing);
        curve.append(double(number), sample.value);
        const auto stretch = std::ranges::lower_bound(probe.stretches, number, {}, &Stretch::last);
        if (stretch != probe.stretches.end() && stretch->first <= number)
            plot.violating.append(double(number), sample.value);
    });
}

/// Moves the curve and the marks from their times to the values of the pin that the probe is plotted against.
void drawAgainstPin(Plot &plot, const JudgedProbe &probe)
{
    const PinPairs &pairs = *probe.against;
    Figure &figure = plot.figure;
    plot.isPaired = true;
    plot.styles = {CurveStyle{.drawing = pairs.areThinned ? CurveStyle::Drawing::Dots : CurveStyle::Drawing::Path}};
    figure.axisLabel = labelWithUnit(pairs.pin, pairs.unit);
    figure.curves.first().samples = pairs.points;
    // Limits that change with time have no place on this axis.
    if (figure.band && !figure.band->times.empty())
        figure.band.reset();
    const QList<Mark> overTime = std::exchange(figure.marks, {});
    for (qsizetype i = 0; i < probe.violations.size(); ++i) {
        const auto bad = std::ranges::find(pairs.firstBad, probe.violations[i].index, &Violation::index);
        if (bad != pairs.firstBad.end())
            figure.marks.append({bad->time, overTime[i].value, overTime[i].message});
    }
    Samples violating;
    if (pairs.violating.size() > figure.marks.size())
        pairs.violating.forEach([&](const Sample &sample) { violating.push_back(sample); });
    std::ranges::stable_sort(violating, {}, &Sample::time);
    for (const Sample &sample : violating)
        plot.violating.append(sample.time, sample.value);
    if (pairs.unpaired > 0)
        plot.remark = fill(Tr::tr("%1 of %2 values are left out: %3 had no number for them"), pairs.unpaired,
                           probe.count, pairs.pin);
    else if (pairs.violating.size() < probe.violationCount && figure.marks.size() < probe.violationCount)
        plot.remark = fill(Tr::tr("not all of the %1 violations are marked"), probe.violationCount);
}

/// The step's figure by itself, if it has curves.
std::optional<Plot> ownPlotOf(const TraceResult &step)
{
    if (!step.figure || step.figure->curves.isEmpty() || step.figure->curves.first().samples.isEmpty())
        return {};
    Plot plot{.figure = *step.figure, .verdict = step.outcome.verdict, .traceStep = step.name};
    if (plot.figure.title.isEmpty() || plot.figure.title == plot.figure.curves.first().name)
        plot.figure.title = step.name;
    return plot;
}

void layOver(Figure &signal, const Figure &guides)
{
    signal.curves += guides.curves.mid(1);
    signal.band = guides.band;
    signal.shades += guides.shades;
}

/// Each step with a figure, each probe, each trigger with its ranges, and each step that was violated, with its own
/// signals laid over each other.
void addTracePlots(const QList<TraceResult> &steps, const CaseResult &result, QList<Plot> &all)
{
    for (const TraceResult &step : steps) {
        const bool isWorthIt = step.probe || step.first || !step.ranges.isEmpty() || step.figure || step.values;
        if (const std::optional<Plot> own = ownPlotOf(step)) {
            all.append(*own);
        } else if (const QList<Plot> plots = isWorthIt ? plotsOfTraceStep(step.path, result) : QList<Plot>();
                   !plots.isEmpty()) {
            Figure &figure = all.emplace_back(plots.first()).figure;
            figure.title = step.name.isEmpty() ? step.kind : step.name;
            for (const Plot &other : plots.mid(1, step.signals.size() - 1))
                figure.curves += other.figure.curves;
        }
        addTracePlots(step.steps, result, all);
    }
}

} // namespace

PlotFocus focusOf(const Violation &violation)
{
    return {{violation.time, violation.time}, violation.message, violation.index};
}

std::optional<PlotFocus> focusOf(const TraceResult &step)
{
    if (!step.first)
        return {};
    const std::optional<Plot> own = ownPlotOf(step);
    if (own && !own->figure.axisLabel.isEmpty())
        return {};
    if (!own || !step.values)
        return focusOf(*step.first);
    // A measure's violation bears the time at which its range begins, where there may be nothing to see.
    const Extremes measured = own->figure.curves.first().samples.extremes();
    return PlotFocus{{measured.begin, measured.end}, checkOf(step).sentence()};
}

Plot plotOfProbe(const JudgedProbe &probe)
{
    Plot plot{.figure = roundedFigureOf(probe), .verdict = probe.verdict, .statistics = probe.statistics};
    if (probe.type == "collect-counts")
        plot.counts = probe.collected;
    if (probe.against && !probe.against->points.isEmpty()) {
        drawAgainstPin(plot, probe);
        return plot;
    }
    if (probe.against && probe.against->unpaired > 0)
        plot.remark = fill(Tr::tr("not against %1, which had no numbers"), probe.against->pin);
    const bool hasUnlisted = probe.violationCount > probe.violations.size();
    if (hasUnlisted)
        plot.violating = probe.violating;
    numberIfTimeless(plot);
    if (plot.isNumbered)
        renumber(plot, probe);
    if (hasUnlisted &&
        (probe.violating.isEmpty() || (plot.isNumbered && probe.stretches.size() == JudgedProbe::stretchesKept)))
        plot.remark = fill(Tr::tr("not all of the %1 violations are marked"), probe.violationCount);
    return plot;
}

std::optional<Plot> plotOfSignal(const QString &name, const CaseResult &result)
{
    if (const std::optional<Curve> curve = signalCurve(result, name))
        return Plot{.figure = Figure{.title = name, .curves = {*curve}}, .statistics = statisticsOf(curve->samples)};
    return {};
}

QList<Plot> plotsOfTraceStep(const QStringList &path, const CaseResult &result)
{
    const QList<const TraceResult *> chain = traceChain(result.analysis, path);
    if (chain.isEmpty())
        return {};
    const TraceResult &step = *chain.last();
    QStringList names;
    gatherSignalNames(step, names);
    for (auto outer = chain.rbegin(); outer != chain.rend(); ++outer)
        names += (*outer)->signals;
    names.removeDuplicates();
    const QList<Shade> around = rangesAround(chain);

    QList<Plot> plots;
    for (const QString &name : std::as_const(names)) {
        if (const auto plot = plots.size() < mostSignalsOfStep ? plotOfSignal(name, result) : std::nullopt)
            plots.emplace_back(*plot).figure.shades = around.isEmpty() ? rangesWithin(step) : around;
    }
    const bool isOverTime = step.figure && step.figure->axisLabel.isEmpty();
    if (const std::optional<Plot> own = ownPlotOf(step); own && (!isOverTime || plots.isEmpty()))
        return QList{*own} + plots;
    if (plots.isEmpty())
        return plots;
    Plot &first = plots.first();
    first.verdict = step.outcome.verdict;
    first.traceStep = step.name;
    if (step.probe) {
        first.figure.band = step.probe->band;
        first.figure.marks = roundedFigureOf(*step.probe).marks;
        first.violating = step.probe->violating;
        first.statistics = step.probe->statistics;
    } else if (step.first && !step.values) {
        first.figure.marks.append({step.first->time, {}, step.first->message});
    }
    if (isOverTime)
        layOver(first.figure, *step.figure);
    first.figure.shades += step.violated;
    if (step.violated.size() == TraceResult::detailsKept)
        first.remark = fill(Tr::tr("only the first %1 violations are marked"), step.violated.size());
    return plots;
}

QList<Plot> plotsOfCase(const CaseResult &result)
{
    QList<Plot> plots;
    for (const JudgedProbe &probe : result.probes)
        plots.append(plotOfProbe(probe));
    std::ranges::stable_sort(plots, std::greater(), &Plot::verdict);
    addTracePlots(result.analysis, result, plots);
    for (const Figure &figure : result.figures)
        plots.append({figure});
    return plots;
}

QStringList statisticsTexts(const Plot &plot)
{
    if (!plot.statistics || plot.statistics->count == 0)
        return {};
    const Statistics &statistics = *plot.statistics;
    QStringList texts{fill(Tr::tr("n %1"), statistics.count), fill(Tr::tr("min %1"), shortNumber(statistics.min, 4)),
                      fill(Tr::tr("max %1"), shortNumber(statistics.max, 4)),
                      fill(Tr::tr("mean %1"), shortNumber(statistics.mean, 4)),
                      fill(Tr::tr("σ %1"), shortNumber(statistics.deviation, 3))};
    if (const auto capability = plot.figure.band ? capabilityOf(statistics, *plot.figure.band) : std::nullopt)
        texts.append(fill(Tr::tr("Ppk %1"), shortNumber(*capability, 3)));
    return texts;
}

std::vector<Point> pointsInOrder(const Series &pairs)
{
    constexpr qint64 mostPoints = 20'000;
    const qint64 stride = (pairs.size() + mostPoints - 1) / mostPoints;
    std::vector<Point> points;
    SeriesCursor cursor(pairs);
    for (qint64 index = 0; index < pairs.size(); index += stride) {
        const Sample &sample = cursor[index];
        points.push_back({sample.time, heightOf(sample.value)});
    }
    return points;
}

Series numbered(const Series &samples)
{
    Series copy;
    samples.forEach([&](const Sample &sample) { copy.append(double(copy.size() + 1), sample.value); });
    return copy;
}

void numberIfTimeless(Plot &plot)
{
    // Each update of a live plot copies them all.
    constexpr qint64 mostNumbered = 1'000'000;
    const auto isTimeless = [](const Curve &curve) {
        const Extremes extremes = curve.samples.extremes();
        return extremes.begin == extremes.end && curve.samples.size() > 1 && curve.samples.size() <= mostNumbered;
    };
    Figure &figure = plot.figure;
    if (!std::ranges::all_of(figure.curves, isTimeless) || (figure.band && !figure.band->times.empty()))
        return;
    plot.isNumbered = true;
    figure.axisLabel = Tr::tr("value number");
    for (Curve &curve : figure.curves)
        curve.samples = numbered(curve.samples);
}

std::optional<ProbeView> probeViewAt(const QStringList &path, const CaseResult &result)
{
    if (const QString name = SuitePath(path).nameOf(PartKind::Probe); !name.isEmpty()) {
        const ProbeResult *probe = named(result.probes, name);
        return probe ? ProbeView{*probe, probe->samples, {}} : std::optional<ProbeView>();
    }
    const QList<const TraceResult *> chain = traceChain(result.analysis, path);
    if (chain.isEmpty() || !chain.last()->probe)
        return {};
    const Curve signal = signalCurve(result, chain.last()->signals.value(0)).value_or(Curve());
    return ProbeView{*chain.last()->probe, signal.samples, rangesAround(chain)};
}

} // namespace pinwatch
