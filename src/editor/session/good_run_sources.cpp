#include "editor/session/good_run_sources.h"

#include "core/tr.h"
#include "suite/plan_parts.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

/// The suite with its own checks at rest, and a probe on each pin that only keeps the values.
Suite watchingOnly(Suite suite, const WatchedPins &watched)
{
    for (Diagram &diagram : suite.diagrams) {
        for (Probe &probe : diagram.probes)
            probe.settings.set("mode", "inactive");
    }
    // No probe of the suite can have a name with a blank.
    for (const auto &[name, pin] : watched.pins)
        named(suite.diagrams, watched.diagram)->probes.append({' ' + name, pin, "any-value", {{"optional", true}}});
    changePlan(suite, [&](Plan &plan) { changeablePart<PlanItem>(plan, watched.input.casePath)->analysis.clear(); });
    return suite;
}

QList<Curve> watchedCurves(const RunResult &run, const QString &file, const WatchedPins &watched)
{
    if (run.wasStopped)
        throw Interrupted();
    const auto worst = std::ranges::max_element(run.cases, {}, &CaseResult::verdict);
    if (worst->verdict >= Verdict::Failed)
        throw Error(Tr::tr("%1 is no good run: it ends in %2. %3"), file, verdictName(worst->verdict), worst->message);
    const auto own = std::ranges::find(run.cases, watched.input.casePath.keys(), &CaseResult::path);
    QList<Curve> curves;
    for (const QString &name : watched.pins.names()) {
        if (const ProbeResult *probe = own == run.cases.end() ? nullptr : named(own->probes, ' ' + name))
            curves.append({name, probe->unit, probe->samples});
    }
    return curves;
}

} // namespace

GoodRunSource signalsOfFiles(const Catalog &catalog, const Settings &readerOptions)
{
    return [&catalog, readerOptions](const QStringList &files, RunControl &control, RunListener &listener) {
        const auto checkpoint = [&] {
            if (control.isStopped())
                throw Interrupted();
        };
        const auto begins = [&](qsizetype index) { listener.caseStarted(int(index), {}); };
        return suggest::readGoodRuns({.paths = files,
                                      .readerOptions = readerOptions,
                                      .checkpoint = checkpoint,
                                      .begins = begins,
                                      .keepsSketches = true},
                                     catalog);
    };
}

WatchedPins pinsToWatch(const Suite &suite, const Catalog &catalog, const CaseInput &input, const SuitePaths &selection)
{
    const Plan plan = effectivePlan(suite);
    WatchedPins watched{input, planPart<PlanItem>(plan, input.casePath)->options["diagram"].text()};
    const Diagram *diagram = named(suite.diagrams, watched.diagram);
    const auto isSelected = [&](const Step &step) { return selection.contains(stepPath(watched.diagram, step.name)); };
    const QList<Step> steps = diagram ? diagram->steps : QList<Step>();
    const bool takesAll = std::ranges::none_of(steps, isSelected);
    for (const Step &step : steps) {
        const Signature signature = signatureOf(step, suite, catalog).value_or(Signature());
        for (const OutputPin &output : signature.outputs) {
            if ((!takesAll && !isSelected(step)) ||
                !QList{Type::Any, Type::Number, Type::Integer}.contains(output.type))
                continue;
            const Pin pin{step.name, output.name};
            const QString name = output.name == u"out" ? step.name : output.name;
            watched.pins.append(watched.pins.contains(name) ? pin.toString() : name, pin);
        }
    }
    if (watched.pins.isEmpty())
        throw Error(Tr::tr("The case \"%1\" runs no diagram with a pin that carries numbers."), input.caseName);
    return watched;
}

GoodRunSource valuesOfPins(const Suite &suite, const Catalog &catalog, const WatchedPins &watched,
                           const RunOptions &options)
{
    return [=, &catalog](const QStringList &files, RunControl &control, RunListener &listener) {
        const Suite watching = watchingOnly(suite, watched);
        QList<QList<Curve>> curves;
        for (const QString &file : files) {
            listener.caseStarted(int(curves.size()), {});
            RunRequest request = runOverFiles(watching, {watched.input}, {file});
            request.options.suitePath = options.suitePath;
            request.options.prompter = options.prompter;
            request.options.keep = KeptSamples::Samples;
            request.options.diagnostics.emplace();
            curves.append(watchedCurves(runSuite(request.suite, catalog, request.options, control, {}), file, watched));
        }
        return suggest::summariseGoodRuns(files, curves);
    };
}

} // namespace pinwatch
