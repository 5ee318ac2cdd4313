#include "editor/plots/bar_plot.h"

#include "core/text.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "editor/plots/plot_painter.h"
#include "series/distribution.h"

#include <QMouseEvent>

namespace pinwatch {

void BarPlot::addLabelled(const QString &label, qint64 count)
{
    constexpr qsizetype mostBars = 100;
    qsizetype bar = m_labels.indexOf(label);
    if (bar < 0 && m_labels.size() <= mostBars) {
        m_labels.append(m_labels.size() < mostBars ? label : Tr::tr("others"));
        m_counts.push_back(0);
    }
    bar = bar < 0 ? m_labels.size() - 1 : bar;
    m_counts[bar] += count;
    m_span = {0, double(m_counts.size())};
}

void BarPlot::setPlot(const Plot &plot)
{
    m_plot = plot;
    m_counts.clear();
    m_labels.clear();
    m_span = {};
    m_onlyValue.reset();
    const Series samples = plot.figure.curves.value(0).samples;
    if (plot.counts) {
        for (const Value &pair : *plot.counts) {
            if (pair.array().size() == 2)
                addLabelled(displayString(pair.array()[0]), pair.array()[1].integer());
        }
    } else if (samples.extremes().hasHeights() && !SeriesCursor(samples)[0].value.isBoolean()) {
        Histogram histogram = histogramOf(samples);
        m_span = padded({histogram.begin, histogram.end()}, 0);
        m_counts = std::move(histogram.counts);
        if (const Extremes extremes = samples.extremes(); extremes.lowest.height == extremes.highest.height)
            m_onlyValue = extremes.lowest.height;
    } else {
        samples.forEach([this](const Sample &sample) { addLabelled(displayString(sample.value), 1); });
    }
    setAccessibleName(fill(Tr::tr("Histogram of %1"), plot.figure.title));
    redraw();
}

void BarPlot::redraw()
{
    Extremes values;
    values.add(Point{0, m_onlyValue.value_or(m_span.from)});
    values.add(Point{0, m_onlyValue.value_or(m_span.to)});
    if (const auto &band = m_plot.figure.band; band && band->times.empty() && m_labels.isEmpty()) {
        values.add(Point{0, band->lower.front()});
        values.add(Point{0, band->upper.front()});
    }
    QList<Tick> ticks;
    const double barWidth = frame().area.width() / double(std::max<qsizetype>(1, m_labels.size()));
    for (const QString &label : std::as_const(m_labels)) {
        ticks.append({double(ticks.size()) + 0.5,
                      fontMetrics().elidedText(label, Qt::ElideRight, std::max(50, int(barWidth * 0.85)))});
    }
    const qint64 highest = m_counts.empty() ? 0 : std::ranges::max(m_counts);
    const Span heights{0, std::max(5.0, double(highest) * 1.1)};
    const Span across = padded({values.lowest.height, values.highest.height}, 0.04);
    if (m_onlyValue)
        m_span = {*m_onlyValue - across.length() / 200, *m_onlyValue + across.length() / 200};
    setAxes(across, heights, ticks,
            ticksWithin(heights, std::clamp(int(frame().area.height()) / 25, 3, int(heights.to))));
    setBars(m_counts, m_span, curveColor(0, palette()));
}

void BarPlot::paintBelow(QPainter &painter)
{
    if (m_plot.figure.band && m_labels.isEmpty())
        PlotPainter(painter, frame(), palette()).paintBandUpright(*m_plot.figure.band);
}

void BarPlot::paintAbove(QPainter &painter)
{
    PlotPainter plotPainter(painter, frame(), palette());
    plotPainter.paintHeader(headerRect(), m_plot, false);
    if (!m_pointer || m_counts.empty() || !m_span.contains(*m_pointer))
        return;
    const double width = m_span.length() / double(m_counts.size());
    const std::size_t bar = std::min(std::size_t((*m_pointer - m_span.from) / width), m_counts.size() - 1);
    const double from = m_span.from + double(bar) * width;
    const QString values =
        m_onlyValue ? shortNumber(*m_onlyValue, 7) : shortNumber(from) + " … " + shortNumber(from + width);
    const QString label = m_labels.value(qsizetype(bar), values);
    plotPainter.paintCallout(*m_pointer, {fill("%1: %2", label, m_counts[bar])}, curveColor(0, palette()));
}

void BarPlot::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = frame().xAt(event->position().x());
    viewport()->update();
}

void BarPlot::leaveEvent(QEvent *)
{
    m_pointer.reset();
    viewport()->update();
}

} // namespace pinwatch
