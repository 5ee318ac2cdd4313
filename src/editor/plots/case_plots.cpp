#include "editor/plots/case_plots.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "probes/probe_types.h"
#include "probes/probe_units.h"
#include "series/distribution.h"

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

Plot plotOfCurve(const Curve &curve)
{
    return {.figure = {.title = curve.name, .curves = {curve}}, .statistics = statisticsOf(curve.samples)};
}

/// Shows the limits as the suite has them now, and lets those be dragged that it gives as numbers.
void bringLimitsUpToDate(Plot &plot, const QStringList &path, const ProbeResult &seen, const CaseResult &result,
                         const Document &document)
{
    const QList<ProbeSite> probes = allProbes(document.suite());
    const auto probe = std::ranges::find(probes, path, &ProbeSite::path);
    if (probe == probes.end() || probe->type != seen.type || (probe->isOnPin() && probe->name != seen.name))
        return;
    std::optional<Band> &band = plot.figure.band;
    if (plot.isStale)
        band = bandWith(probe->settings, seen, result, document);
    if (!band)
        return;
    plot.probePath = path;
    for (QString *parameter : {&band->lowerParameter, &band->upperParameter}) {
        if (const Value &limit = probe->settings[*parameter]; !limit.isNumber() && !quantityIn(limit))
            parameter->clear();
    }
}

Plot plotOfProbe(const ProbeResult &probe, const Catalog &catalog)
{
    const auto *type = catalog.find<ProbeDescription>(probe.type);
    Plot plot{.figure = figureOf(probe), .verdict = probe.verdict, .statistics = probe.statistics};
    plot.figure.title = probe.name;
    plot.violationCount = probe.violationCount;
    plot.bandDecides = type && type->kind == ProbeKind::SingleValue && probe.band && probe.band->times.empty();
    if (probe.type == "collect-counts")
        plot.counts = probe.collected;
    numberIfTimeless(plot, probe.violations);
    return plot;
}

QList<Plot> plotsOfTraceStep(const QList<const TraceResult *> &chain, const CaseResult &result,
                             const RunSession &session, const Document &document)
{
    const TraceResult &step = *chain.last();
    QStringList names;
    gatherSignalNames(step, names);
    for (auto outer = chain.rbegin(); outer != chain.rend(); ++outer)
        names += (*outer)->signals;
    QList<Shade> shades = rangesAround(chain);
    if (shades.isEmpty())
        shades = rangesWithin(step);
    names.removeDuplicates();

    QList<Plot> plots;
    for (const QString &name : std::as_const(names)) {
        if (const auto curve = signalCurve(result, name); curve && plots.size() < mostSignalsOfStep) {
            plots.append(plotOfCurve(*curve));
            plots.last().figure.shades = shades;
        }
    }
    if (plots.isEmpty())
        return plots;
    Plot &first = plots.first();
    first.verdict = step.outcome.verdict;
    first.traceStep = step.name;
    first.isStale = session.edits().touchAnything();
    if (step.probe) {
        const Figure judged = figureOf(*step.probe);
        first.figure.band = judged.band;
        first.figure.marks = judged.marks;
        first.statistics = step.probe->statistics;
        bringLimitsUpToDate(first, step.path, *step.probe, result, document);
    } else if (step.first) {
        first.figure.marks.append({step.first->time, {}, step.first->message});
    }
    return plots;
}

} // namespace

Series numbered(const Series &samples)
{
    Series copy;
    samples.forEach([&](const Sample &sample) { copy.append(double(copy.size() + 1), sample.value); });
    return copy;
}

void numberIfTimeless(Plot &plot, const QList<Violation> &violations)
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
    figure.marks.clear();
    for (const Violation &violation : violations)
        figure.marks.append({double(violation.index), violation.value, violation.message});
}

QStringList figureSubject(qsizetype index)
{
    return {"figures", QString::number(index)};
}

QList<PlotSubject> plotSubjects(const CaseResult &result, const RunSession &session)
{
    QList<PlotSubject> subjects;
    for (const ProbeResult &probe : result.probes) {
        if (probe.mode != ProbeMode::Inactive)
            subjects.append({session.probePath(probe.name), probe.name});
    }
    for (qsizetype index = 0; index < result.figures.size(); ++index)
        subjects.append({figureSubject(index), fill(Tr::tr("Figure: %1"), result.figures[index].title)});
    for (const Curve &curve : result.signals) {
        if (!named(result.probes, curve.name))
            subjects.append({{"signals", curve.name}, curve.name});
    }
    return subjects;
}

QList<Plot> plotsOf(const QStringList &subject, const CaseResult &result, const RunSession &session,
                    const Document &document)
{
    const QString area = subject.value(0);
    if (const int index = subject.value(1).toInt(); area == "figures" && index < result.figures.size())
        return {Plot{.figure = result.figures[index]}};
    if (const auto curve = area == "signals" ? signalCurve(result, subject.value(1)) : std::nullopt)
        return {plotOfCurve(*curve)};
    if (const auto chain = traceChain(result.analysis, subject); !chain.isEmpty())
        return plotsOfTraceStep(chain, result, session, document);
    const ProbeResult *probe = subject.value(2) == "probes" ? named(result.probes, subject.value(3)) : nullptr;
    if (!probe)
        return {};
    Plot plot = plotOfProbe(*probe, document.catalog());
    plot.isStale = session.edits().touchProbe(subject);
    bringLimitsUpToDate(plot, subject, *probe, result, document);
    // Taking the limits that it has just learned outdates nothing.
    plot.isStale &= probe->mode != ProbeMode::Recording || session.isStale();
    return {plot};
}

std::optional<ProbeView> probeViewAt(const QStringList &path, const CaseResult &result)
{
    if (path.value(0) == "diagrams") {
        const ProbeResult *probe = named(result.probes, path.value(3));
        return probe ? ProbeView{*probe, probe->samples, {}} : std::optional<ProbeView>();
    }
    const QList<const TraceResult *> chain = traceChain(result.analysis, path);
    if (chain.isEmpty() || !chain.last()->probe)
        return {};
    const Curve signal = signalCurve(result, chain.last()->signals.value(0)).value_or(Curve());
    return ProbeView{*chain.last()->probe, signal.samples, rangesAround(chain)};
}

std::optional<Band> bandWith(const Settings &settings, const ProbeResult &seen, const CaseResult &result,
                             const Document &document)
{
    const auto *type = document.catalog().find<ProbeDescription>(seen.type);
    if (!type)
        return {};
    // The suite's variables as they are now, and those that only the case had.
    Scope scope = document.scope();
    for (const auto &[name, value] : result.variables) {
        if (!scope.values().contains(name))
            scope.define(name, value);
    }
    try {
        const double firstTime = seen.samples.isEmpty() ? 0 : SeriesCursor(seen.samples)[0].time;
        QString warning;
        const ProbeUnit own({{"unit", scope.resolve(settings["unit"])}});
        const Settings limits = withLimitsIn(seen.unit, conversionForProbe(own, own.spelling, seen.unit, warning),
                                             *type, scope.resolve(*type, settings), false);
        return bandOf(document.catalog(), seen.type, limits, firstTime);
    } catch (const Error &) {
        // The Problems panel says what is wrong with them.
        return {};
    }
}

} // namespace pinwatch
