#include "editor/plots/case_plots.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "probes/probe_types.h"
#include "probes/probe_units.h"

namespace pinwatch {
namespace {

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

} // namespace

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
    if (const auto plot = area == "signals" ? plotOfSignal(subject.value(1), result) : std::nullopt)
        return {*plot};
    if (QList<Plot> plots = plotsOfTraceStep(subject, result); !plots.isEmpty()) {
        plots.first().isStale = session.edits().touchAnything();
        if (const auto view = probeViewAt(subject, result))
            bringLimitsUpToDate(plots.first(), subject, view->result, result, document);
        return plots;
    }
    const JudgedProbe *probe = subject.value(2) == "probes" ? named(result.probes, subject.value(3)) : nullptr;
    if (!probe)
        return {};
    Plot plot = plotOfProbe(*probe);
    plot.isStale = session.edits().touchProbe(subject);
    bringLimitsUpToDate(plot, subject, *probe, result, document);
    // Taking the limits that it has just learned outdates nothing.
    plot.isStale &= probe->mode != ProbeMode::Recording || session.isStale();
    return {plot};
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
