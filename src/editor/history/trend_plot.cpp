#include "editor/history/trend_plot.h"

#include "core/tr.h"
#include "editor/plots/plot_painter.h"
#include "editor/theme/verdict_style.h"
#include "history/wording.h"

#include <QMouseEvent>

namespace pinwatch {

TrendPlot::TrendPlot()
{
    setFocusPolicy(Qt::StrongFocus);
}

void TrendPlot::setTrend(std::shared_ptr<const history::Trend> trend, const Series &values)
{
    m_trend = std::move(trend);
    m_plot = {{m_trend->check, {{m_trend->check, m_trend->unit, values}}}};
    if (std::isfinite(m_trend->low) || std::isfinite(m_trend->high))
        m_plot.figure.band = Band{.lower = {m_trend->low}, .upper = {m_trend->high}};
    DrawnCurve::Levels levels;
    m_curve.setSamples(values, levels, false);
    m_failures.clear();
    for (qsizetype number = 1; number <= pointCount(); ++number) {
        if (m_trend->points[number - 1].verdict == Verdict::Failed)
            m_failures.push_back(pointAt(number));
    }
    m_heights = history::spanOf(*m_trend);
    m_marked = 0;
    setAccessibleName(fill(Tr::tr("Trend of %1"), m_trend->check));
    showNumbers({0, HUGE_VAL});
}

void TrendPlot::showNumbers(Span numbers)
{
    const double all = double(std::max<qsizetype>(1, pointCount()));
    const double length = std::min(std::max(numbers.length(), 5.0), all);
    const double from = std::clamp(numbers.from, 0.5, all + 0.5 - length);
    m_numbers = {from, from + length};
    redraw();
}

void TrendPlot::markPoint(qsizetype number)
{
    m_marked = std::clamp<qsizetype>(number, 0, pointCount());
    if (m_marked > 0 && !m_numbers.contains(double(m_marked)))
        showNumbers({double(m_marked) - m_numbers.length() / 2, double(m_marked) + m_numbers.length() / 2});
    viewport()->update();
}

void TrendPlot::redraw()
{
    const int columns = int(frame().area.width());
    const int tickCount = std::min(columns / (4 * fontMetrics().height()), int(m_numbers.length()));
    QList<Tick> ticks = ticksWithin(m_numbers, std::max(1, tickCount));
    ticks.removeIf([](const Tick &tick) { return tick.position != std::round(tick.position); });
    setAxes(m_numbers, m_heights, ticks);
    m_outline = m_curve.outline(m_numbers, columns);
    setLines(m_curve.lines(m_outline, curveColor(0, palette()), columns));
}

void TrendPlot::paintBelow(QPainter &painter)
{
    if (m_plot.figure.band)
        PlotPainter(painter, frame(), palette()).paintBand(*m_plot.figure.band);
    const auto paintLevel = [&](double height, Qt::PenStyle style) {
        if (!std::isfinite(height))
            return;
        const double y = frame().pixelOfY(height);
        painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1, style));
        painter.drawLine(QLineF(frame().area.left(), y, frame().area.right(), y));
    };
    paintLevel(m_trend->chart.mean, Qt::SolidLine);
    paintLevel(m_trend->chart.lowerControl, Qt::DashLine);
    paintLevel(m_trend->chart.upperControl, Qt::DashLine);
}

void TrendPlot::paintAbove(QPainter &painter)
{
    PlotPainter plotPainter(painter, frame(), palette());
    const QString key =
        pointCount() > 0 ? Tr::tr("Dashed: control limits. Rings: alerts. A point opens its run.") : QString();
    plotPainter.paintHeader(headerRect(), {.figure = m_plot.figure, .remark = key}, false);
    for (const Point point : m_failures)
        plotPainter.paintMark(point, false, 3);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(verdictColor(Verdict::Inconclusive, palette()), 1.5));
    QPointF lastRing;
    for (const history::Alert &alert : m_trend->chart.alerts) {
        const QPointF centre = frame().pixelOf(pointAt(alert.point));
        // A long drift has an alert at each of thousands of points.
        if (m_numbers.contains(double(alert.point)) && (centre - lastRing).manhattanLength() >= 3) {
            painter.drawEllipse(centre, 5, 5);
            lastRing = centre;
        }
    }
    if (m_marked == 0 || !m_numbers.contains(double(m_marked)))
        return;
    painter.setPen(QPen(palette().color(QPalette::Text), 2));
    painter.drawEllipse(frame().pixelOf(pointAt(m_marked)), 4, 4);
    plotPainter.paintCallout(double(m_marked), readout(m_marked), curveColor(0, palette()), m_outline);
}

QStringList TrendPlot::readout(qsizetype number) const
{
    const history::TrendPoint &point = m_trend->points[number - 1];
    QStringList lines{fill("%1, %2", history::valueText(point.value, *m_trend), verdictName(point.verdict)),
                      point.serial, point.caseName, history::startText(point.started)};
    if (point.isTrial)
        lines.append(Tr::tr("A trial in the editor or with a simulator"));
    for (const history::Alert &alert : m_trend->chart.alerts) {
        if (alert.point == number)
            lines.append(history::alertText(alert, *m_trend));
    }
    lines.removeAll(QString());
    return lines;
}

/// Of several within a few pixels sideways, the one nearest in height: so an outlier can be hit among thousands.
qsizetype TrendPlot::pointNear(QPointF pixel) const
{
    constexpr double reach = 6;
    if (pointCount() == 0 || !frame().area.contains(pixel))
        return 0;
    const auto numberAt = [&](double x) {
        return std::clamp<qsizetype>(std::llround(frame().xAt(x)), 1, pointCount());
    };
    const auto distanceOf = [&](qsizetype number) { return QLineF(pixel, frame().pixelOf(pointAt(number))).length(); };
    qsizetype nearest = numberAt(pixel.x());
    for (qsizetype number = numberAt(pixel.x() - reach); number <= numberAt(pixel.x() + reach); ++number)
        nearest = distanceOf(number) < distanceOf(nearest) ? number : nearest;
    return nearest;
}

void TrendPlot::mouseMoveEvent(QMouseEvent *event)
{
    markPoint(pointNear(event->position()));
    viewport()->setCursor(m_marked > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TrendPlot::mouseReleaseEvent(QMouseEvent *event)
{
    if (const qsizetype number = pointNear(event->position()); number > 0 && event->button() == Qt::LeftButton)
        Q_EMIT pointChosen(number);
}

void TrendPlot::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Left)
        markPoint(m_marked == 0 ? pointCount() : std::max<qsizetype>(1, m_marked - 1));
    else if (key == Qt::Key_Right)
        markPoint(m_marked + 1);
    else if (key == Qt::Key_Home || key == Qt::Key_End)
        markPoint(key == Qt::Key_Home ? 1 : pointCount());
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_marked > 0)
        Q_EMIT pointChosen(m_marked);
    else
        event->ignore();
}

void TrendPlot::wheelEvent(QWheelEvent *event)
{
    const double factor = std::pow(0.8, event->angleDelta().y() / 120.0);
    showNumbers(scaled(m_numbers, frame().xAt(event->position().x()), factor));
}

void TrendPlot::leaveEvent(QEvent *)
{
    markPoint(0);
}

} // namespace pinwatch
