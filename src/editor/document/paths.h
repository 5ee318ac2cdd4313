// The paths by which the views name what is selected. They are a Diagnostic's, so either can be revealed.

#pragma once

#include "suite/suite.h"

namespace pinwatch {

inline QStringList diagramPath(const QString &diagram)
{
    return {"diagrams", diagram};
}

inline QStringList stepPath(const QString &diagram, const QString &step)
{
    return {"diagrams", diagram, "steps", step};
}

inline QStringList probePath(const QString &diagram, const QString &probe)
{
    return {"diagrams", diagram, "probes", probe};
}

inline QStringList notePath(const QString &diagram, qsizetype index)
{
    return {"diagrams", diagram, "notes", QString::number(index)};
}

/// The diagram that a path leads to or into; empty if it leads elsewhere.
inline QString diagramOfPath(const QStringList &path)
{
    return path.value(0) == "diagrams" ? path.value(1) : QString();
}

inline bool pathStartsWith(const QStringList &path, const QStringList &start)
{
    return path.size() >= start.size() && std::equal(start.begin(), start.end(), path.begin());
}

} // namespace pinwatch
