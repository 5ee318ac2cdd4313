#pragma once

#include <QList>
#include <QPointF>

namespace pinwatch {

/// An arrow from one box to another, by their indices.
struct LayoutEdge {
    int from = 0;
    int to = 0;
    double startY = 0; ///< Below the top of its box, as the next
    double endY = 0;
};

/// The top left corners, from (0, 0), of boxes of these heights and a node's width. None overlap, and every arrow
/// points right, except for one in each loop.
QList<QPointF> layOutInColumns(const QList<double> &heights, const QList<LayoutEdge> &edges);

/// If the boxes are one long chain, that is broken into lines, as a text is. Otherwise the positions stay.
QList<QPointF> foldedChain(QList<QPointF> positions, const QList<double> &heights, const QList<LayoutEdge> &edges);

} // namespace pinwatch
