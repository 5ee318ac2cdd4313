#include "reports/html/case_figures.h"

#include "core/text.h"
#include "suite/suite.h"

namespace pinwatch::html {
namespace {

Figure probeFigure(const ProbeResult &probe)
{
    Figure figure = figureOf(probe);
    if (probe.violationCount > probe.violations.size()) {
        figure.title = fill("%1: the first %2 of %3 violations are marked", shortened(probe.name, 40),
                            probe.violations.size(), probe.violationCount);
        // A legend would only repeat the name, and take the title's room.
        if (figure.curves.size() == 1)
            figure.curves.first().name = figure.title;
    }
    return figure;
}

QList<Curve> curvesOf(const QStringList &names, const CaseResult &result)
{
    constexpr qsizetype mostCurves = 4;
    QList<Curve> curves;
    for (const QString &name : names.mid(0, mostCurves)) {
        if (const Curve *signal = named(result.signals, name))
            curves.append(*signal);
        else if (const ProbeResult *probe = named(result.probes, name))
            curves.append({name, probe->unit, probe->samples});
    }
    return curves;
}

/// Draws each probe, each trigger with its ranges, and each step that was violated. `shades` are the ranges of the
/// trigger around the steps.
void addTraceFigures(const QList<TraceResult> &steps, const QList<Shade> &shades, const CaseResult &result,
                     QList<Figure> &figures)
{
    for (const TraceResult &step : steps) {
        Figure figure = step.probe ? probeFigure(*step.probe) : Figure();
        if (!step.probe || step.probe->samples.isEmpty()) {
            figure.title = step.name.isEmpty() ? step.kind : step.name;
            figure.curves = curvesOf(step.signals, result);
        }
        if (step.first && !step.probe)
            figure.marks.append({step.first->time, {}, step.first->message});
        // A probe's samples are of one range, whose shade would only hide the band.
        if (!step.probe)
            figure.shades = step.ranges.isEmpty() ? shades : step.ranges;
        if (step.probe || step.first || !step.ranges.isEmpty())
            figures.append(figure);
        addTraceFigures(step.steps, figure.shades, result, figures);
    }
}

} // namespace

QList<Figure> figuresOf(const CaseResult &result)
{
    QList<ProbeResult> probes = result.probes;
    std::ranges::stable_sort(probes, std::greater(), &ProbeResult::verdict);
    QList<Figure> figures;
    for (const ProbeResult &probe : std::as_const(probes))
        figures.append(probeFigure(probe));
    addTraceFigures(result.analysis, {}, result, figures);
    return figures + result.figures;
}

} // namespace pinwatch::html
