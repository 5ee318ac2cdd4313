#pragma once

#include "editor/canvas/canvas_item.h"
#include "suite/graph.h"

#include <QPainterPath>

namespace pinwatch {

class WireItem : public CanvasItem {
public:
    WireItem(const CanvasContext &context, Wire wire);

    const Wire &wire() const { return m_wire; }
    void setEnds(QPointF output, QPointF input);
    /// The point half-way along it.
    QPointF middle() const { return m_curve.pointAtPercent(0.5); }
    bool passesThrough(const QRectF &area) const;

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    Wire m_wire;
    QPainterPath m_curve;
    QRectF m_bounds;
};

} // namespace pinwatch
