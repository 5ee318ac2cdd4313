#pragma once

#include "editor/plots/limit_lines.h"
#include "editor/plots/time_plot.h"

namespace pinwatch {

/// A curve over which limit lines are drawn. A click adds a corner, a drag moves one, and a right click removes one.
class DrawingPlot : public TimePlot {
    Q_OBJECT
public:
    /// `span` is the part of the axis that the lines are for. With `goOnLevel` they reach from end to end of it.
    DrawingPlot(Plot background, Span span, bool goOnLevel);

    const LimitLines &lines() const { return m_lines; }
    void setLines(const LimitLines &lines);
    /// The line that a click adds to.
    void setSide(LimitLines::Side side) { m_side = side; }

Q_SIGNALS:
    void drawn();

protected:
    void paintAbove(QPainter &painter) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Corner {
        LimitLines::Side side;
        std::size_t index;
    };

    std::optional<Corner> cornerAt(QPointF pixel) const;
    Point pointAt(QPointF pixel) const;
    void showLines();
    void fitAll();

    Plot m_background;
    Span m_span;
    bool m_goOnLevel;
    LimitLines m_lines;
    LimitLines::Side m_side = LimitLines::Side::Upper;
    std::optional<Corner> m_held;
    QPointF m_pressPixel;
};

} // namespace pinwatch
