#include "editor/canvas/zoom_view.h"

#include <QPaintEngine>
#include <QScrollBar>
#include <QWheelEvent>

namespace pinwatch {
namespace {

constexpr double leastZoom = 0.02;
constexpr double greatestZoom = 3;
constexpr double canvasReach = 5e6;

} // namespace

ZoomView::ZoomView(QWidget *parent) : QGraphicsView(parent), m_style(palette())
{
    setSceneRect(-canvasReach, -canvasReach, 2 * canvasReach, 2 * canvasReach);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
}

void ZoomView::setZoom(double zoom, QPoint anchor)
{
    const QPointF held = mapToScene(anchor);
    const double scale = std::clamp(zoom, leastZoom, greatestZoom);
    setTransform(QTransform::fromScale(scale, scale));
    panBy(mapFromScene(held) - anchor);
}

void ZoomView::fit(const QRectF &area)
{
    const QSizeF room = viewport()->size() - QSize(30, 24);
    setZoom(area.isEmpty() ? 1 : std::min({1.0, room.width() / area.width(), room.height() / area.height()}), {});
    centerOn(area.center());
}

void ZoomView::bringIntoSight(const QRectF &area)
{
    if (area.isNull() || visibleArea().contains(area))
        return;
    if (area.width() < visibleArea().width() - 60 && area.height() < visibleArea().height() - 60)
        ensureVisible(area, 25, 25);
    else
        fit(area);
}

void ZoomView::panBy(QPoint pixels)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

QRectF ZoomView::visibleArea() const
{
    return mapToScene(viewport()->rect()).boundingRect();
}

void ZoomView::wheelEvent(QWheelEvent *event)
{
    const QPoint turn = event->angleDelta();
    if (event->modifiers() & Qt::ShiftModifier || std::abs(turn.x()) > std::abs(turn.y()))
        panBy(-turn / 2);
    else
        setZoom(zoom() * std::pow(1.15, turn.y() / 120.0), event->position().toPoint());
    event->accept();
}

void ZoomView::changeEvent(QEvent *event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_style = CanvasStyle(palette());
        Q_EMIT restyled(m_style);
    }
}

void ZoomView::drawBackground(QPainter *painter, const QRectF &area)
{
    // A diagonal pan uncovers two thin strips, and `area` is the whole view around them.
    const QRegion uncovered = painter->paintEngine()->systemClip();
    if (uncovered.isEmpty() || uncovered.rectCount() > 4)
        return drawGrid(painter, area);
    const QTransform toScene = painter->deviceTransform().inverted();
    for (const QRect &strip : uncovered)
        drawGrid(painter, toScene.mapRect(QRectF(strip.adjusted(-1, -1, 1, 1))));
}

void ZoomView::drawGrid(QPainter *painter, const QRectF &area) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(area, m_style.background);
    for (const auto &[step, color] : {std::pair(gridStep, m_style.minorGrid), {5 * gridStep, m_style.majorGrid}}) {
        if (step * zoom() < 14)
            continue;
        // Thin boxes are quicker to paint than lines.
        const double pixel = 1 / painter->deviceTransform().m11();
        for (auto line = qint64(std::ceil(area.left() / step)); line * step <= area.right(); ++line)
            painter->fillRect(QRectF(line * step, area.top(), pixel, area.height()), color);
        for (auto line = qint64(std::ceil(area.top() / step)); line * step <= area.bottom(); ++line)
            painter->fillRect(QRectF(area.left(), line * step, area.width(), pixel), color);
    }
    painter->restore();
}

} // namespace pinwatch
