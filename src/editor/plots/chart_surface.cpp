#include "editor/plots/chart_surface.h"

#include "editor/plots/unit_prefixes.h"
#include "editor/theme/theme.h"

#include <QBarSeries>
#include <QBarSet>
#include <QContextMenuEvent>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace pinwatch {
namespace {

/// From 0 at the span's start to 1 at its end. Qt Charts gets these, as it draws nothing on an axis shorter than 1e-12
/// or for a line that leaves the range of an int.
double shareOf(Span span, double position)
{
    return std::clamp((position - span.from) / span.length(), -1e4, 1e4);
}

} // namespace

double PlotFrame::pixelOfX(double position) const
{
    return area.left() + shareOf(x, position) * area.width();
}

double PlotFrame::pixelOfY(double position) const
{
    return area.bottom() - shareOf(y, position) * area.height();
}

ChartSurface::ChartSurface(QWidget *parent)
    : QChartView(parent), m_xAxis(new QValueAxis(this)), m_yAxis(new QValueAxis(this))
{
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis *axis : {m_xAxis, m_yAxis}) {
        axis->setVisible(false);
        chart()->addAxis(axis, axis == m_xAxis ? Qt::AlignBottom : Qt::AlignLeft);
    }
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setInteractive(false);
    // What is dropped here is for the widgets around it.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumHeight(6 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    placeArea();
}

void ChartSurface::paintInto(QPainter &painter, const QRectF &target)
{
    render(&painter, target, viewport()->rect());
}

void ChartSurface::setAxes(Span x, Span y, QList<Tick> xTicks, QList<Tick> yTicks)
{
    const int line = fontMetrics().height();
    m_frame.x = x;
    m_frame.y = y;
    m_xTicks = xTicks.isEmpty() ? ticksWithin(x, int(m_frame.area.width() / (4 * line))) : std::move(xTicks);
    m_yTicks =
        yTicks.isEmpty() ? ticksWithin(y, std::max(3, int(m_frame.area.height() / (1.4 * line)))) : std::move(yTicks);
    viewport()->update();
}

void ChartSurface::setRoomForSecondAxis(bool hasRoom)
{
    if (std::exchange(m_hasRoomForSecondAxis, hasRoom) != hasRoom)
        placeArea();
}

void ChartSurface::setSecondAxis(std::optional<Span> y, const QColor &color)
{
    m_secondY = y;
    m_secondColor = color;
}

void ChartSurface::setLines(const QList<Line> &lines)
{
    while (m_lines.size() > lines.size()) {
        chart()->removeSeries(m_lines.last());
        delete m_lines.takeLast();
    }
    while (m_lines.size() < lines.size()) {
        auto *series = new QLineSeries;
        chart()->addSeries(series);
        series->attachAxis(m_xAxis);
        series->attachAxis(m_yAxis);
        series->setMarkerSize(2);
        m_lines.append(series);
    }
    m_xAxis->setRange(0, 1);
    m_yAxis->setRange(0, 1);
    // Smoothed lines cost several times as much and wide ones many times, and in a dense curve nobody would see it.
    double ink = 0;
    double pointCount = 0;
    for (const Line &line : lines) {
        pointCount += double(line.points.size());
        for (std::size_t index = 1; index < line.points.size(); ++index)
            ink +=
                std::abs(m_frame.pixelOfY(line.points[index].height) - m_frame.pixelOfY(line.points[index - 1].height));
    }
    setRenderHint(QPainter::Antialiasing, ink < 25 * m_frame.area.width());
    const bool areSparse = ink < 8 * m_frame.area.width() && pointCount < m_frame.area.width() / 2;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        QList<QPointF> points;
        points.reserve(qsizetype(lines[index].points.size()));
        for (const Point point : lines[index].points)
            points.append({shareOf(m_frame.x, point.time), shareOf(m_frame.y, point.height)});
        m_lines[index]->replace(points);
        m_lines[index]->setPen(QPen(lines[index].color, areSparse ? 1.5 : 1));
        m_lines[index]->setPointsVisible(lines[index].showsPoints);
    }
}

void ChartSurface::setBars(const std::vector<qint64> &heights, Span span, const QColor &color)
{
    if (!m_bars) {
        m_bars = new QBarSeries;
        m_bars->setBarWidth(0.9);
        chart()->addSeries(m_bars);
        m_bars->attachAxis(m_xAxis);
        m_bars->attachAxis(m_yAxis);
    }
    m_bars->clear();
    if (heights.empty())
        return;
    auto *bars = new QBarSet({});
    bars->append(QList<qreal>(heights.begin(), heights.end()));
    m_bars->append(bars);
    bars->setBrush(color);
    bars->setPen(QPen(color, 0));
    // Qt Charts centres its n-th bar on n.
    const auto barAt = [&](double position) { return shareOf(span, position) * double(heights.size()) - 0.5; };
    m_xAxis->setRange(barAt(m_frame.x.from), barAt(m_frame.x.to));
    m_yAxis->setRange(m_frame.y.from, m_frame.y.to);
}

QRectF ChartSurface::headerRect() const
{
    return {6, 1, m_frame.area.right() - 6, m_frame.area.top() - 2};
}

void ChartSurface::placeArea()
{
    const int line = fontMetrics().height();
    const int labelWidth = fontMetrics().horizontalAdvance("-0.00000") + 8;
    const int right = m_hasRoomForSecondAxis ? labelWidth : 12;
    m_frame.area = QRectF(labelWidth, line + 6, std::max(20, width() - labelWidth - right),
                          std::max(20, height() - 2 * line - 10));
    chart()->setPlotArea(m_frame.area);
}

void ChartSurface::resizeEvent(QResizeEvent *event)
{
    QChartView::resizeEvent(event);
    placeArea();
    redraw();
}

void ChartSurface::changeEvent(QEvent *event)
{
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        placeArea();
        redraw();
    }
}

void ChartSurface::contextMenuEvent(QContextMenuEvent *event)
{
    event->ignore();
}

void ChartSurface::drawBackground(QPainter *painter, const QRectF &exposed)
{
    painter->save();
    painter->setFont(font());
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(exposed, palette().base());
    paintAxes(*painter);
    paintSecondAxis(*painter);
    painter->setClipRect(m_frame.area, Qt::IntersectClip);
    paintBelow(*painter);
    painter->restore();
}

void ChartSurface::drawForeground(QPainter *painter, const QRectF &)
{
    painter->save();
    painter->setFont(font());
    painter->setRenderHint(QPainter::Antialiasing);
    paintAbove(*painter);
    painter->restore();
}

void ChartSurface::paintAxes(QPainter &painter) const
{
    const QRectF &area = m_frame.area;
    const QFontMetricsF metrics(font());
    const QColor ink = palette().color(QPalette::Text);
    const auto paintTick = [&](const QLineF &gridLine, const QRectF &box, int alignment, const QString &label) {
        // Qt hands an upright translucent line to its thread pool, which costs far more than filling it.
        painter.fillRect(QRect(gridLine.p1().toPoint(), gridLine.p2().toPoint()), seeThrough(ink, 22));
        painter.setPen(seeThrough(ink, 175));
        painter.drawText(box, alignment | Qt::TextSingleLine, label);
    };
    // Labels that are too long for the margin go inside, whole.
    const bool labelsFit = std::ranges::all_of(
        m_yTicks, [&](const Tick &tick) { return metrics.horizontalAdvance(tick.label) <= area.left() - 5; });
    // Those stand on their lines, or all as much lower as the top one must.
    const double lift = m_yTicks.isEmpty() ? 0
                                           : std::clamp(m_frame.pixelOfY(m_yTicks.last().position) - area.top(),
                                                        metrics.height() / 2, metrics.height());
    double freeAbove = area.bottom() + metrics.height();
    for (const Tick &tick : m_yTicks) {
        const double y = m_frame.pixelOfY(tick.position);
        const double clearOfTitle = std::max(y - metrics.height() / 2, area.top() - 4);
        const QRectF box(0, clearOfTitle, area.left() - 5, metrics.height());
        const bool hasRoom = y + metrics.ascent() / 2 <= freeAbove;
        const QRectF inside(area.left() + 4, std::max(area.top() - 3, y - lift), area.width(), metrics.height());
        paintTick({area.left(), y, area.right(), y}, labelsFit ? box : inside,
                  labelsFit ? Qt::AlignRight : Qt::AlignLeft, hasRoom ? tick.label : QString());
        freeAbove = hasRoom ? y - metrics.ascent() / 2 : freeAbove;
    }
    double freeFrom = 0;
    const PrefixedUnit unit = prefixedUnit(std::max(std::abs(m_frame.x.from), std::abs(m_frame.x.to)), m_unitOfX);
    for (const Tick &tick : m_xTicks) {
        const double x = m_frame.pixelOfX(tick.position);
        const QString number = unit.size == 1 ? tick.label : shortNumber(tick.position / unit.size, 12);
        const QString label = unit.unit.isEmpty() ? number : number + ' ' + unit.unit;
        const double labelWidth = metrics.horizontalAdvance(label) + 2;
        const QRectF box(std::min(x - labelWidth / 2, width() - labelWidth), area.bottom() + 2, labelWidth,
                         metrics.height());
        const bool hasRoom = box.left() >= freeFrom;
        paintTick({x, area.top(), x, area.bottom()}, box, Qt::AlignHCenter, hasRoom ? label : QString());
        freeFrom = hasRoom ? box.right() + 4 : freeFrom;
    }
    painter.setPen(hasFocus() ? palette().color(QPalette::Highlight) : seeThrough(ink, 70));
    painter.drawRect(area);
}

void ChartSurface::paintSecondAxis(QPainter &painter) const
{
    if (!m_secondY)
        return;
    const PlotFrame second{m_frame.area, m_frame.x, *m_secondY};
    const QRectF &area = m_frame.area;
    const double line = QFontMetricsF(font()).height();
    painter.setPen(m_secondColor);
    for (const Tick &tick : ticksWithin(*m_secondY, std::max(3, int(area.height() / (1.4 * line))))) {
        const double y = second.pixelOfY(tick.position);
        painter.drawLine(QLineF(area.right(), y, area.right() + 3, y));
        // A label that is too long for the margin reaches into the plot.
        const double left =
            std::min(area.right() + 6, double(width() - 2 - fontMetrics().horizontalAdvance(tick.label)));
        painter.drawText(QRectF(left, y - line / 2, width(), line), Qt::TextSingleLine, tick.label);
    }
}

} // namespace pinwatch
