#include "editor/session/edits_since_run.h"

#include "suite/walk.h"

namespace pinwatch {
namespace {

/// The suite without what cannot change the values that reach a pin.
Suite flowOf(Suite suite)
{
    suite.description.clear();
    suite.serialPattern.clear();
    suite.arrangement = {};
    walk(suite.plan, [](PlanItem &item) {
        item.signals = {};
        item.analysis.clear();
    });
    for (Diagram &diagram : suite.diagrams) {
        diagram.description.clear();
        diagram.probes.clear();
        diagram.notes.clear();
        diagram.isListed = false;
        diagram.inputsPosition = diagram.outputsPosition = std::nullopt;
        for (Step &step : diagram.steps) {
            step.position.reset();
            step.options.remove("description");
        }
    }
    return suite;
}

QHash<SuitePath, Probe> pinProbesOf(const Suite &suite)
{
    QHash<SuitePath, Probe> probes;
    for (const Diagram &diagram : suite.diagrams) {
        for (Probe probe : diagram.probes) {
            probe.settings.remove("description");
            probes.insert(probePath(diagram.name, probe.name), probe);
        }
    }
    return probes;
}

} // namespace

EditsSinceRun::EditsSinceRun(const Suite &ran, const Suite &now)
{
    if (ran == now)
        return;
    m_touchFlow = flowOf(ran) != flowOf(now);
    m_touchPlan = ran.plan != now.plan;
    const auto before = pinProbesOf(ran);
    const auto after = pinProbesOf(now);
    for (const SuitePath &path : before.keys() + after.keys()) {
        if (before.value(path) != after.value(path))
            m_changedProbes.insert(path);
    }
}

bool EditsSinceRun::touchProbe(const SuitePath &path) const
{
    return path.isAmong(PartKind::PlanItem) ? touchAnything() : m_touchFlow || m_changedProbes.contains(path);
}

} // namespace pinwatch
