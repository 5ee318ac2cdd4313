#include "editor/plots/drawing_plot.h"

#include "editor/theme/verdict_style.h"

#include <QApplication>
#include <QMouseEvent>

namespace pinwatch {

DrawingPlot::DrawingPlot(Plot background, Span span, bool goOnLevel)
    : m_background(std::move(background)), m_span(span), m_goOnLevel(goOnLevel)
{
    setStatusTip({});
    connect(this, &TimePlot::timeWanted, this, &TimePlot::setTime);
    connect(this, &TimePlot::fitWanted, this, &DrawingPlot::fitAll);
    setLines({});
}

void DrawingPlot::setLines(const LimitLines &lines)
{
    m_lines = lines;
    m_held.reset();
    showLines();
    fitAll();
}

void DrawingPlot::showLines()
{
    Plot shown = m_background;
    if (!m_lines.isEmpty())
        shown.figure.band = m_lines.band(m_goOnLevel ? std::vector{m_span.from, m_span.to} : std::vector<double>());
    setPlot(shown, true);
    viewport()->update();
}

void DrawingPlot::fitAll()
{
    const std::vector<double> places = m_lines.band({m_span.from, m_span.to}).times;
    fitHeights();
    setTime(padded({places.front(), places.back()}, 0.02));
}

std::optional<DrawingPlot::Corner> DrawingPlot::cornerAt(QPointF pixel) const
{
    std::optional<Corner> nearest;
    double reach = 8;
    for (const LimitLines::Side side : {LimitLines::Side::Lower, LimitLines::Side::Upper}) {
        for (std::size_t index = 0; index < m_lines[side].size(); ++index) {
            if (const double distance = QLineF(pixel, frame().pixelOf(m_lines[side][index])).length();
                distance <= reach) {
                reach = distance;
                nearest = Corner{side, index};
            }
        }
    }
    return nearest;
}

/// With no more digits than a pixel is worth.
Point DrawingPlot::pointAt(QPointF pixel) const
{
    const PlotFrame &shown = frame();
    const double place = roundedTo(shown.xAt(pixel.x()), roundStep(shown.x.length() / shown.area.width()));
    return {std::max(0.0, std::min(place, m_span.to)),
            roundedTo(shown.yAt(pixel.y()), roundStep(shown.y.length() / shown.area.height()))};
}

void DrawingPlot::paintAbove(QPainter &painter)
{
    TimePlot::paintAbove(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(verdictColor(Verdict::Success, palette()), 2));
    painter.setBrush(palette().base());
    for (const std::vector<Point> *line : {&m_lines.lower, &m_lines.upper}) {
        for (const Point corner : *line)
            painter.drawEllipse(frame().pixelOf(corner), 4, 4);
    }
}

void DrawingPlot::mousePressEvent(QMouseEvent *event)
{
    m_pressPixel = event->position();
    const std::optional<Corner> corner = cornerAt(m_pressPixel);
    if (!corner)
        return TimePlot::mousePressEvent(event);
    if (event->button() != Qt::RightButton) {
        m_held = corner;
        return;
    }
    std::vector<Point> &line = m_lines[corner->side];
    line.erase(line.begin() + std::ptrdiff_t(corner->index));
    m_held.reset();
    showLines();
    Q_EMIT drawn();
}

void DrawingPlot::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_held) {
        TimePlot::mouseMoveEvent(event);
        viewport()->setCursor(cornerAt(event->position()) ? Qt::SizeAllCursor : Qt::CrossCursor);
        return;
    }
    std::vector<Point> &line = m_lines[m_held->side];
    const std::size_t index = m_held->index;
    Point moved = pointAt(event->position());
    if (index > 0)
        moved.time = std::max(moved.time, line[index - 1].time);
    if (index + 1 < line.size())
        moved.time = std::min(moved.time, line[index + 1].time);
    line[index] = moved;
    showLines();
}

void DrawingPlot::mouseReleaseEvent(QMouseEvent *event)
{
    if (!std::exchange(m_held, {})) {
        TimePlot::mouseReleaseEvent(event);
        const bool isClick = (event->position() - m_pressPixel).manhattanLength() < QApplication::startDragDistance();
        if (!isClick || event->button() != Qt::LeftButton || !frame().area.contains(m_pressPixel))
            return;
        const Point corner = pointAt(m_pressPixel);
        std::vector<Point> &line = m_lines[m_side];
        line.insert(std::ranges::upper_bound(line, corner.time, {}, &Point::time), corner);
    }
    showLines();
    // Only now, so that the ground does not move under a corner. It makes room for the next one.
    redraw();
    Q_EMIT drawn();
}

void DrawingPlot::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
}

void DrawingPlot::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        event->ignore();
    else
        TimePlot::keyPressEvent(event);
}

} // namespace pinwatch
