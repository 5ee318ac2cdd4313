#include "editor/history/yield_plot.h"

#include "core/tr.h"
#include "editor/plots/plot_painter.h"
#include "history/wording.h"

#include <QMouseEvent>

namespace pinwatch {

YieldPlot::YieldPlot()
{
    setAccessibleName(Tr::tr("Yield by day"));
}

void YieldPlot::setDays(const std::map<QDate, history::Yield> &days)
{
    m_days = days;
    m_firstPass.clear();
    m_final.clear();
    for (const auto &[day, yield] : days) {
        if (yield.units == 0)
            continue;
        m_firstPass.push_back({double(day.toJulianDay()), 100 * yield.firstPassYield()});
        m_final.push_back({double(day.toJulianDay()), 100 * yield.finalYield()});
    }
    redraw();
}

void YieldPlot::redraw()
{
    const qint64 first = (m_days.empty() ? QDate::currentDate() : m_days.begin()->first).toJulianDay();
    const qint64 last = m_days.empty() ? first : m_days.rbegin()->first.toJulianDay();
    const double labelWidth = 1.4 * fontMetrics().horizontalAdvance("2026-00-00");
    const auto daysPerTick = qint64(std::ceil(double(last - first + 1) * labelWidth / frame().area.width()));
    QList<Tick> ticks;
    for (qint64 day = first; day <= last; day += daysPerTick)
        ticks.append({double(day), QDate::fromJulianDay(day).toString(Qt::ISODate)});
    setAxes({double(first) - 0.5, double(last) + 0.5}, history::spanOf(m_days), ticks);
    setLines({{m_final, curveColor(1, palette())}, {m_firstPass, curveColor(0, palette())}});
}

void YieldPlot::paintAbove(QPainter &painter)
{
    // The final yield is a ring, so that both show where they are the same.
    painter.setPen(QPen(curveColor(1, palette()), 1.5));
    for (const Point point : m_final)
        painter.drawEllipse(frame().pixelOf(point), 4.5, 4.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(curveColor(0, palette()));
    for (const Point point : m_firstPass)
        painter.drawEllipse(frame().pixelOf(point), 2.5, 2.5);

    PlotPainter plotPainter(painter, frame(), palette());
    const Figure legend{Tr::tr("Yield by day"), {{Tr::tr("first pass"), "%"}, {Tr::tr("final"), "%"}}};
    plotPainter.paintHeader(headerRect(), {legend}, false);
    if (const auto day = m_days.find(m_pointedDay); day != m_days.end())
        plotPainter.paintCallout(double(m_pointedDay.toJulianDay()),
                                 {m_pointedDay.toString(Qt::ISODate), history::yieldSentence(day->second)},
                                 curveColor(0, palette()), m_firstPass);
}

void YieldPlot::mouseMoveEvent(QMouseEvent *event)
{
    m_pointedDay = QDate::fromJulianDay(std::llround(frame().xAt(event->position().x())));
    viewport()->update();
}

void YieldPlot::leaveEvent(QEvent *)
{
    m_pointedDay = {};
    viewport()->update();
}

} // namespace pinwatch
