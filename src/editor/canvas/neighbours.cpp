#include "editor/canvas/neighbours.h"

#include "editor/canvas/diagram_scene.h"

namespace pinwatch {
namespace {

QList<DiagramParts> singleParts(const DiagramScene &scene, bool withBadges)
{
    QList<DiagramParts> parts;
    for (const NodeItem *node : scene.nodes()) {
        parts.append(DiagramParts{.nodes = {node->look().name}});
        for (const BadgeLook &badge : node->look().badges) {
            if (withBadges)
                parts.append(DiagramParts{.probes = {badge.probe}});
        }
    }
    for (int note = 0; note < scene.diagram().notes.size(); ++note)
        parts.append(DiagramParts{.notes = {note}});
    return parts;
}

} // namespace

SuitePath neighbourOf(const DiagramScene &scene, const SuitePath &path, QPointF direction, QPointF corner)
{
    const auto placeOf = [&](const DiagramParts &parts) {
        const QRectF box = scene.boundsOf(parts);
        return QPointF(box.center().x(), box.top());
    };
    const DiagramParts current = partsAt(scene.diagram(), {path});
    const QPointF from = current.isEmpty() ? corner : placeOf(current);
    const QList<DiagramParts> candidates = singleParts(scene, direction.x() == 0);
    const DiagramParts *best = nullptr;
    double bestCost = 0;
    for (const DiagramParts &candidate : candidates) {
        const QPointF way = placeOf(candidate) - from;
        const double ahead = QPointF::dotProduct(way, direction);
        const double cost = current.isEmpty() ? way.manhattanLength() : 3 * way.manhattanLength() - 2 * ahead;
        if ((ahead > 0 || current.isEmpty()) && (!best || cost < bestCost)) {
            best = &candidate;
            bestCost = cost;
        }
    }
    return best ? pathsOf(scene.diagramName(), *best).first() : SuitePath();
}

} // namespace pinwatch
