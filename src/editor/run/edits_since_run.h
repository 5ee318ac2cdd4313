#pragma once

#include "suite/queries.h"

namespace pinwatch {

/// Which results of a run no longer speak for a suite that was edited since. Moving steps and writing notes do not
/// count; in doubt, everything else does.
class EditsSinceRun {
public:
    EditsSinceRun(const Suite &ran, const Suite &now);

    /// Whether anything but probes has changed.
    bool touchFlow() const { return m_touchFlow; }
    /// Whether the probe that ran at this path might now judge otherwise.
    bool touchProbe(const QStringList &path) const { return m_touchFlow || m_changedProbes.contains(path); }
    bool touchAnything() const { return m_touchFlow || !m_changedProbes.isEmpty(); }

private:
    bool m_touchFlow = false;
    QSet<QStringList> m_changedProbes;
};

} // namespace pinwatch
