#include "analysis/analysis.h"

#include "analysis/loading.h"
#include "analysis/step.h"

namespace pinwatch {
namespace {

bool namesOneOf(const TraceResult &step, const Figure &figure)
{
    return std::ranges::any_of(figure.curves, [&](const Curve &curve) { return step.signals.contains(curve.name); }) ||
           std::ranges::any_of(step.steps, [&](const TraceResult &below) { return namesOneOf(below, figure); });
}

/// Shades the ranges of the outermost triggers that have to do with the figure's signals.
void shade(Figure &figure, const QList<TraceResult> &steps)
{
    for (const TraceResult &step : steps) {
        if (step.ranges.isEmpty())
            shade(figure, step.steps);
        else if (namesOneOf(step, figure))
            figure.shades += step.ranges;
    }
}

/// Enough of a curve for a report's plot, so that a long plan does not hold on to all its recordings.
Curve sketchOf(const Curve &curve)
{
    constexpr int columns = 2000;
    if (curve.samples.size() <= 3 * columns)
        return curve;
    Curve sketch{curve.name, curve.unit};
    const Extremes whole = curve.samples.extremes();
    if (std::isfinite(whole.end - whole.begin)) {
        for (const Point &point : curve.samples.outline(whole.begin, whole.end, columns))
            sketch.samples.append(point.time, point.height);
    }
    return sketch;
}

void sketchFigures(QList<TraceResult> &steps)
{
    for (TraceResult &step : steps) {
        if (step.figure)
            std::ranges::transform(step.figure->curves, step.figure->curves.begin(), sketchOf);
        sketchFigures(step.steps);
    }
}

} // namespace

namespace analysis {

/// Declares and calls the function by which a file in steps/ adds its kinds.
#define PINWATCH_ADD_KINDS(function)                                                                                   \
    void function(Catalog &);                                                                                          \
    function(catalog)

/// This order is the menu's.
void addKinds(Catalog &catalog)
{
    PINWATCH_ADD_KINDS(addCalculation);
    PINWATCH_ADD_KINDS(addRule);
    PINWATCH_ADD_KINDS(addResponse);
    PINWATCH_ADD_KINDS(addMeasure);
    PINWATCH_ADD_KINDS(addSpectrum);
    PINWATCH_ADD_KINDS(addProbeStep);
    PINWATCH_ADD_KINDS(addFilter);
    PINWATCH_ADD_KINDS(addAssertion);
    PINWATCH_ADD_KINDS(addTrigger);
    PINWATCH_ADD_KINDS(addContainers);
    PINWATCH_ADD_KINDS(addPlot);
    PINWATCH_ADD_KINDS(addExport);
}

} // namespace analysis

void addTraceSteps(Catalog &catalog)
{
    analysis::addKinds(catalog);
}

AnalysisResult analyse(const AnalysisTask &task)
{
    analysis::Session session(task);
    AnalysisResult &result = session.result;
    const analysis::Range whole = analysis::loadSignals(session);
    analysis::Steps steps(session, task.item.analysis, task.path + QStringList{"analysis"}, false);
    Outcome outcome = steps.evaluate(whole);
    analysis::keepWorse(outcome, steps.finish(result.steps));
    analysis::keepWorse(outcome, result.outcome);
    result.outcome = outcome;

    for (Figure &figure : result.figures) {
        if (figure.shades.isEmpty())
            shade(figure, result.steps);
    }
    if (task.terms.keep == ProbeRunner::Keep::Nothing)
        return result;
    if (task.terms.keep == ProbeRunner::Keep::Sketch)
        sketchFigures(result.steps);
    QStringList own = task.item.signals.names();
    for (const analysis::Signal *stored : steps.stored())
        own.append(stored->curve.name);
    for (const auto &[name, signal] : session.signals()) {
        if (own.contains(name) && !signal->curve.samples.isEmpty())
            result.signals.append(task.terms.keep == ProbeRunner::Keep::Sketch ? sketchOf(signal->curve)
                                                                               : signal->curve);
    }
    return result;
}

} // namespace pinwatch
