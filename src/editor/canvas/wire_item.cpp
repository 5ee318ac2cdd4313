#include "editor/canvas/wire_item.h"

#include "suite/step_order.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace pinwatch {

WireItem::WireItem(const CanvasContext &context, Wire wire) : CanvasItem(context), m_wire(std::move(wire))
{
    setZValue(-1);
}

void WireItem::setEnds(QPointF output, QPointF input)
{
    if (m_curve.elementCount() > 0 && QPointF(m_curve.elementAt(0)) == output && m_curve.currentPosition() == input)
        return;
    const double run = input.x() - output.x();
    QPainterPath curve(output);
    if (isThenWire(m_wire) && run < 0 && input.y() - output.y() > 2 * headerHeight) {
        // On to the next line of a chain, through the gap above that line.
        const double gap = input.y() - headerHeight - gridStep / 2;
        for (const QPointF corner : {output + QPointF(gridStep, 0), QPointF(output.x() + gridStep, gap),
                                     QPointF(input.x() - gridStep, gap), input - QPointF(gridStep, 0), input})
            curve.lineTo(corner);
    } else if (run > gridStep - nodeWidth || std::abs(input.y() - output.y()) > 2 * headerHeight + 2 * rowHeight) {
        // Nodes that overlap in width stand one above the other, and the wire can pass between them.
        const QPointF handle(std::clamp(std::abs(run) / 2, 30.0, 150.0), 0);
        curve.cubicTo(output + handle, input - handle, input);
    } else {
        // A wire that leads back goes over the top; behind the nodes it would pass for several others.
        const double top = std::min(output.y(), input.y()) - headerHeight - 2 * rowHeight;
        curve.cubicTo(output + QPointF(45, 0), {output.x() + 45, top}, {output.x(), top});
        curve.lineTo(std::min(input.x(), output.x()), top);
        curve.cubicTo({input.x() - 45, top}, input - QPointF(45, 0), input);
    }
    prepareGeometryChange();
    m_curve = curve;
    m_bounds = curve.controlPointRect().adjusted(-3, -3, 3, 3);
}

bool WireItem::passesThrough(const QRectF &area) const
{
    return QPainterPathStroker().createStroke(m_curve).intersects(area);
}

void WireItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    QPen pen(isMarked() ? style().selection : style().wire, isMarked() ? 3 : 2);
    if (QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()) < detailZoom)
        pen.setWidth(0);
    else if (isThenWire(m_wire))
        pen = QPen(isMarked() ? style().selection : style().then, 3.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    else if (m_wire.target.isControl)
        pen.setDashPattern({3, 2.5});
    painter->strokePath(m_curve, pen);
}

} // namespace pinwatch
