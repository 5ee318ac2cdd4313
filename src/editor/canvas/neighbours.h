#pragma once

#include <QPointF>
#include <QStringList>

namespace pinwatch {

class DiagramScene;

/// The path of the node, badge or note that an arrow key leads to from `path`; empty if nothing lies that way. If
/// `path` is not in the scene, it is that of the one nearest to `corner`.
QStringList neighbourOf(const DiagramScene &scene, const QStringList &path, QPointF direction, QPointF corner);

} // namespace pinwatch
