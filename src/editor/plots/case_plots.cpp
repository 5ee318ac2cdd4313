#include "editor/plots/case_plots.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "probes/probe_types.h"
#include "probes/probe_units.h"
#include "suite/limit_tables.h"

namespace pinwatch {
namespace {

// Subjects that only a result has, and no suite.
const SuitePath caseFigures = SuitePath() / "figures";
const SuitePath caseSignals = SuitePath() / "signals";

/// Shows the limits as the suite has them now, and lets those be dragged that it gives as numbers.
void bringLimitsUpToDate(Plot &plot, const SuitePath &path, const ProbeResult &seen, const CaseResult &result,
                         const Document &document)
{
    const QList<ProbeSite> probes = allProbes(document.suite(), document.catalog());
    const auto probe = std::ranges::find(probes, path, &ProbeSite::path);
    if (probe == probes.end() || probe->type != seen.type || (probe->isOnPin() && probe->name != seen.name))
        return;
    // The band stays the one that was applied, and cannot be dragged: the probe's own limits would not count.
    if (document.limitTables().hasRowsFor(path))
        return;
    std::optional<Band> &band = plot.figure.band;
    if (plot.isStale)
        band = bandWith(probe->settings, seen, result, document);
    if (band && plot.isPaired && !band->times.empty())
        band.reset();
    if (!band)
        return;
    plot.probePath = path.keys();
    keepDraggableLimits(*band, probe->settings);
}

} // namespace

SuitePath figureSubject(qsizetype index)
{
    return caseFigures / index;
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
            subjects.append({caseSignals / curve.name, curve.name});
    }
    return subjects;
}

QList<Plot> plotsOf(const SuitePath &subject, const CaseResult &result, const RunSession &session,
                    const Document &document)
{
    if (subject.above() == caseFigures && subject.index() < result.figures.size())
        return {Plot{.figure = result.figures[subject.index()]}};
    if (const auto plot = subject.above() == caseSignals ? plotOfSignal(subject.name(), result) : std::nullopt)
        return {*plot};
    if (QList<Plot> plots = plotsOfTraceStep(subject.keys(), result); !plots.isEmpty()) {
        plots.first().isStale = session.edits().touchAnything();
        if (const auto view = probeViewAt(subject.keys(), result))
            bringLimitsUpToDate(plots.first(), subject, view->result, result, document);
        return plots;
    }
    const JudgedProbe *probe = named(result.probes, subject.nameOf(PartKind::Probe));
    if (!probe)
        return {};
    Plot plot = plotOfProbe(*probe);
    if (plot.remark.isEmpty() && isStretched(*probe))
        plot.remark = Tr::tr("the band is fitted to this run's length, and limits means of slices");
    // Under a title such as "duration", the curve would be taken for what was measured.
    const Probe *source = probeAt(session.ranSuite(), subject);
    if (plot.remark.isEmpty() && source && probe->measurement && !plot.figure.band)
        plot.remark = fill(Tr::tr("the curve is %1"), source->pin.toString());
    plot.isStale = session.edits().touchProbe(subject);
    bringLimitsUpToDate(plot, subject, *probe, result, document);
    // Taking the limits that it has just learned outdates nothing.
    plot.isStale &= probe->mode != ProbeMode::Recording || session.isStale();
    return {plot};
}

Settings limitsInUnit(const QString &unit, const ProbeDescription &type, const Settings &settings, const Scope &scope)
{
    QString warning;
    const ProbeUnit own({{"unit", scope.resolve(settings["unit"])}});
    return withLimitsIn(unit, conversionForProbe(own, own.spelling, unit, warning), type, scope.resolve(type, settings),
                        false);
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
        return bandOf(document.catalog(), seen.type, limitsInUnit(seen.unit, *type, settings, scope), firstTime);
    } catch (const Error &) {
        // The Problems panel says what is wrong with them.
        return {};
    }
}

bool isStretched(const ProbeResult &probe)
{
    return probe.parameters["stretch"].isTrue();
}

void keepDraggableLimits(Band &band, const Settings &settings)
{
    for (QString *parameter : {&band.lowerParameter, &band.upperParameter}) {
        if (const Value &limit = settings[*parameter]; !limit.isNumber() && !quantityIn(limit))
            parameter->clear();
    }
}

void setLimit(Document &document, const SuitePath &probePath, const QString &parameter, double limit,
              const QString &unit)
{
    document.edit(Tr::tr("Change Limit"), [&](Suite &suite) {
        Settings *settings = probeSettingsAt(suite, document.catalog(), probePath);
        if (settings && (*settings)[parameter].toDouble() != limit) {
            // A bare number would be taken to be in the probe's unit, which need not be the plot's.
            const Value &own = (*settings)["unit"];
            const bool isBare =
                unit.isEmpty() || (!(*settings)[parameter].isText() && (own.isNil() || own == Value(unit)));
            settings->set(parameter, isBare ? Value(limit) : Value(fill("%1 %2", limit, unit)));
            settings->remove("learned");
        }
    });
}

} // namespace pinwatch
