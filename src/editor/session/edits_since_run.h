#pragma once

#include "suite/path.h"
#include "suite/queries.h"

#include <QSet>

namespace pinwatch {

/// Which results of a run no longer speak for a suite that was edited since. Moving steps and writing notes do not
/// count; in doubt, everything else does.
class EditsSinceRun {
public:
    EditsSinceRun(const Suite &ran, const Suite &now);

    /// Whether steps, variables, devices or the plan have changed, not counting probes and analyses.
    bool touchFlow() const { return m_touchFlow; }
    /// Whether the probe that ran at this path might now judge otherwise.
    bool touchProbe(const SuitePath &path) const;
    /// Whether the diagrams would have to run again, as opposed to judging the analysis again.
    bool touchDiagramRuns() const { return m_touchFlow || !m_changedProbes.isEmpty(); }
    bool touchAnything() const { return touchDiagramRuns() || m_touchPlan; }

    bool operator==(const EditsSinceRun &) const = default;

private:
    bool m_touchFlow = false;
    bool m_touchPlan = false;
    QSet<SuitePath> m_changedProbes;
};

} // namespace pinwatch
