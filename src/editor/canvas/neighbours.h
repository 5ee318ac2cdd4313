#pragma once

#include "suite/path.h"

#include <QPointF>

namespace pinwatch {

class DiagramScene;

/// The path of the node, badge or note that an arrow key leads to from `path`; empty if nothing lies that way. If
/// `path` is not in the scene, it is that of the one nearest to `corner`.
SuitePath neighbourOf(const DiagramScene &scene, const SuitePath &path, QPointF direction, QPointF corner);

} // namespace pinwatch
