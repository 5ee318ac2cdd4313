#pragma once

#include "editor/canvas/canvas_style.h"

#include <QGraphicsView>

namespace pinwatch {

/// A view of an endless grid that the wheel zooms at the pointer.
class ZoomView : public QGraphicsView {
    Q_OBJECT
public:
    explicit ZoomView(QWidget *parent = nullptr);

    double zoom() const { return transform().m11(); }
    /// What is at `anchor`, in the viewport, stays there.
    void setZoom(double zoom, QPoint anchor);
    void zoomBy(double factor) { setZoom(zoom() * factor, viewport()->rect().center()); }
    /// Shows the whole area, but no larger than life.
    void fit(const QRectF &area);
    /// Moves the view as little as it takes.
    void bringIntoSight(const QRectF &area);
    void panBy(QPoint pixels);
    QRectF visibleArea() const;

Q_SIGNALS:
    void restyled(const pinwatch::CanvasStyle &style);

protected:
    void wheelEvent(QWheelEvent *event) override;
    void changeEvent(QEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &area) override;

private:
    void drawGrid(QPainter *painter, const QRectF &area) const;

    CanvasStyle m_style;
};

} // namespace pinwatch
