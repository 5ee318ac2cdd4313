// What a TimePlot shows. How it answers the pointer and the keys is in time_plot_gestures.cpp.

#include "editor/plots/time_plot.h"

#include "core/text.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "editor/plots/plot_painter.h"
#include "editor/plots/unit_prefixes.h"
#include "editor/theme/verdict_style.h"

#include <array>

namespace pinwatch {
namespace {

constexpr qsizetype fewMarks = 20;

/// A far limit would flatten the detail that the user has zoomed in on, so it is left out of sight.
void addLimitsNearby(Extremes &seen, const Band &band)
{
    const double middle = (seen.lowest.height + seen.highest.height) / 2;
    std::array limits{band.lower.front(), band.upper.front()};
    std::ranges::sort(limits, {}, [middle](double limit) { return std::abs(limit - middle); });
    seen.add(Point{0, limits[0]});
    if (std::abs(limits[1] - middle) <= 3 * (seen.highest.height - seen.lowest.height))
        seen.add(Point{0, limits[1]});
}

/// Where an envelope has an upright edge, the later side counts. Beyond its ends it says nothing.
bool isOutsideBand(Point point, const Band &band)
{
    double lower = band.lower.front();
    double upper = band.upper.front();
    if (!band.times.empty()) {
        const auto next = std::size_t(std::ranges::upper_bound(band.times, point.time) - band.times.begin());
        if (next == 0 || next == band.times.size())
            return false;
        const double share = (point.time - band.times[next - 1]) / (band.times[next] - band.times[next - 1]);
        lower = std::lerp(band.lower[next - 1], band.lower[next], share);
        upper = std::lerp(band.upper[next - 1], band.upper[next], share);
    }
    return (point.height < lower || point.height > upper) != band.forbidden;
}

} // namespace

TimePlot::TimePlot(QWidget *parent) : ChartSurface(parent)
{

    setFocusPolicy(Qt::StrongFocus);
    setStatusTip(Tr::tr("Wheel or Shift+drag: zoom. Ctrl+wheel: zoom values. Drag: pan, or move a limit. "
                        "Click: cursor. Ctrl+drag: select. Double-click: fit."));
}

void TimePlot::setPlot(const Plot &plot, bool hasGrown)
{
    m_plot = plot;
    setUnitOfX(plot.figure.axisLabel.isEmpty() ? "s" : plot.figure.axisLabel.endsWith("(Hz)") ? "Hz" : "");
    if (!hasGrown) {
        m_levels.clear();
        m_tallies.clear();
        m_chosenHeights.reset();
        m_gesture = Gesture::None;
        m_draggedLimit.reset();
    }
    m_curves.resize(plot.figure.curves.size());
    const bool asStates = showsStates();
    QStringList names;
    for (qsizetype index = 0; index < m_curves.size(); ++index) {
        m_curves[index].setSamples(plot.figure.curves[index].samples, m_levels, hasGrown, asStates);
        m_curves[index].setStyle(plot.styles.value(index));
        names.append(plot.figure.curves[index].name);
    }
    m_goodRun.setSamples(plot.goodRun, m_levels, hasGrown, asStates);
    fitLane();
    setAccessibleName(fill(Tr::tr("Plot of %1"), plot.figure.title.isEmpty() ? names.join(", ") : plot.figure.title));
    setAccessibleDescription(statisticsTexts(plot).join(", "));
}

/// Beside a quantity or a limit, numbers must stay at their own heights.
bool TimePlot::showsStates()
{
    const QList<Curve> &curves = m_plot.figure.curves;
    m_tallies.resize(curves.size());
    for (qsizetype index = 0; index < curves.size(); ++index) {
        if (!m_tallies[index].areStates(curves[index].samples, curves[index].unit))
            return false;
    }
    return !curves.isEmpty() && !m_plot.figure.band;
}

void TimePlot::fitLane()
{
    const int line = fontMetrics().height();
    const int laneHeight = (2 + std::clamp(int(levelTicks().size()), 2, 10)) * line + 10;
    setMinimumHeight(m_plot.isLane ? laneHeight : 6 * line);
    setMaximumHeight(m_plot.isLane ? laneHeight : QWIDGETSIZE_MAX);
}

Span TimePlot::wholeTime() const
{
    Extremes all;
    for (const DrawnCurve &curve : m_curves)
        all.add(curve.extremes());
    if (const auto &band = m_plot.figure.band; band && !band->times.empty()) {
        all.add(Point{band->times.front()});
        all.add(Point{band->times.back()});
    }
    return {all.begin, all.end};
}

void TimePlot::setTime(Span time)
{
    m_time = time;
    redraw();
}

void TimePlot::fitHeights()
{
    m_chosenHeights.reset();
}

void TimePlot::setTimeCursor(std::optional<double> time)
{
    m_cursor = time;
    viewport()->update();
}

void TimePlot::setCursors(const TimeCursors &cursors)
{
    m_cursors = cursors;
    viewport()->update();
}

void TimePlot::setPlotFocus(const std::optional<PlotFocus> &focus)
{
    m_focus = focus;
    viewport()->update();
}

void TimePlot::redraw()
{
    const int columns = int(frame().area.width() * devicePixelRatioF());
    m_outlines.clear();
    for (const DrawnCurve &curve : std::as_const(m_curves))
        m_outlines.append(curve.outline(m_time, columns));

    // The good run has its own time stamps, and is laid over this one from its first sample on.
    const bool canAlign = !m_goodRun.samples().isEmpty() && !m_curves.isEmpty() && !m_curves[0].samples().isEmpty();
    m_goodRun.setStyle(
        {.shift =
             canAlign ? SeriesCursor(m_curves[0].samples())[0].time - SeriesCursor(m_goodRun.samples())[0].time : 0});
    m_outlines.append(m_goodRun.outline(m_time, columns));

    // The ground must not move under a limit that is being dragged.
    const Span heights = m_draggedLimit ? frame().y : m_chosenHeights.value_or(fittingHeights());
    setAxes(m_time, heights, {}, levelTicks());
    fitSecondAxis();
    QList<Line> lines = m_goodRun.lines(m_outlines.last(), goodRunColor(palette()), columns);
    for (Line &line : lines)
        line.showsPoints = false;
    for (qsizetype index = 0; index < m_curves.size(); ++index) {
        const QList<Line> own = m_curves[index].lines(m_outlines[index], curveColor(m_plot, index, palette()), columns);
        lines = m_curves[index].style().isReference ? own + lines : lines + own;
    }
    setLines(lines);
}

void TimePlot::fitSecondAxis()
{
    const auto first = std::ranges::find_if(m_plot.styles, &CurveStyle::isOnSecondAxis);
    const Extremes seen = heightsInView(true);
    m_secondHeights.reset();
    if (first != m_plot.styles.end())
        m_secondHeights = padded({seen.lowest.height, seen.highest.height}, 0.1);
    setSecondAxis(m_secondHeights, curveColor(first - m_plot.styles.begin(), palette()));
    for (qsizetype index = 0; m_secondHeights && index < m_curves.size(); ++index) {
        for (Point &point : m_outlines[index])
            point.height = heightOnFirstAxis(index, point.height);
    }
}

double TimePlot::heightOnFirstAxis(qsizetype curve, double height) const
{
    if (!m_secondHeights || !m_curves[curve].style().isOnSecondAxis)
        return height;
    return frame().y.from + (height - m_secondHeights->from) / m_secondHeights->length() * frame().y.length();
}

Extremes TimePlot::heightsInView(bool ofSecondAxis) const
{
    Extremes seen;
    for (qsizetype index = 0; index < m_outlines.size(); ++index) {
        if (m_plot.styles.value(index).isOnSecondAxis != ofSecondAxis)
            continue;
        for (const Point point : m_outlines[index]) {
            if (m_time.contains(point.time) || m_outlines[index].size() < 4)
                seen.add(point);
        }
    }
    return seen;
}

qsizetype TimePlot::curveNear(QPointF pixel) const
{
    qsizetype nearest = 0;
    double least = Extremes::infinity;
    for (qsizetype index = 0; index < std::min(m_curves.size(), m_outlines.size()); ++index) {
        for (const Point point : m_outlines[index]) {
            if (const double distance = QLineF(pixel, frame().pixelOf(point)).length(); distance < least) {
                least = distance;
                nearest = index;
            }
        }
    }
    return nearest;
}

Span TimePlot::fittingHeights() const
{
    if (const QList<Tick> levels = levelTicks(); !levels.isEmpty())
        return {-0.3, double(levels.size()) - 0.7};
    Extremes seen = heightsInView(false);
    for (const Band &band : shownBands()) {
        if (band.times.empty() && seen.hasHeights() && m_time.length() < wholeTime().length()) {
            addLimitsNearby(seen, band);
            continue;
        }
        for (std::size_t index = 0; index < band.lower.size(); ++index) {
            if (band.times.empty() || m_time.contains(band.times[index])) {
                seen.add(Point{0, band.lower[index]});
                seen.add(Point{0, band.upper[index]});
            }
        }
    }
    return padded({seen.lowest.height, seen.highest.height}, 0.1);
}

QList<Tick> TimePlot::levelTicks() const
{
    QStringList labels;
    if (std::ranges::all_of(m_curves, &DrawnCurve::isText))
        labels = m_levels;
    else if (std::ranges::all_of(m_curves, &DrawnCurve::isBoolean))
        labels = QStringList{"false", "true"};
    else if (std::ranges::all_of(m_curves, [](const DrawnCurve &curve) { return curve.isBits() || curve.isBoolean(); }))
        labels = QStringList{"0", "1"};
    QList<Tick> ticks;
    for (const QString &label : std::as_const(labels))
        ticks.append({double(ticks.size()), label});
    return ticks;
}

QList<Band> TimePlot::shownBands() const
{
    std::optional<Band> own = m_plot.figure.band;
    if (own && m_draggedLimit)
        (m_gesture == Gesture::LowerLimit ? own->lower : own->upper).front() = *m_draggedLimit;
    return own ? QList{*own} + m_plot.otherBands : m_plot.otherBands;
}

std::vector<Point> TimePlot::breaches() const
{
    // The violations of a probe that has run are marked as it found them.
    const bool isJudged = !m_plot.marksBreaches || (!m_plot.figure.marks.isEmpty() && !m_plot.isStale);
    const QList<Band> bands = isJudged ? m_plot.otherBands : shownBands();
    std::vector<Point> points;
    for (qsizetype index = 0; !bands.isEmpty() && index < std::min(m_curves.size(), m_outlines.size()); ++index) {
        // The limits are those of the first signal, in whatever file.
        const auto signalOf = [&](qsizetype curve) {
            return m_plot.figure.curves[curve].name.section(curveNameSeparator, 0, 0);
        };
        if (m_curves[index].style().isOnSecondAxis || signalOf(index) != signalOf(0))
            continue;
        std::ranges::copy_if(m_outlines[index], std::back_inserter(points), [&](Point point) {
            return std::isfinite(point.height) && std::ranges::any_of(bands, std::bind_front(isOutsideBand, point));
        });
    }
    return points;
}

void TimePlot::paintLimitTags(PlotPainter &painter) const
{
    Extremes marked = m_plot.isStale ? Extremes() : m_plot.violating.extremes();
    for (const Point point : breaches())
        marked.add(point);
    for (const Mark &mark : m_plot.figure.marks) {
        if (mark.value.isNumber() && !m_plot.isStale)
            marked.add(Point{mark.time, mark.value.toDouble()});
    }
    bool isOwn = m_plot.figure.band.has_value();
    for (const Band &band : shownBands()) {
        const Gesture hovered = std::exchange(isOwn, false) ? m_hoveredLimit : Gesture::None;
        if (!band.times.empty())
            continue;
        painter.paintLimitTag(band.lower.front(), band.lowerParameter, hovered == Gesture::LowerLimit,
                              !band.forbidden && marked.lowest.height < band.lower.front());
        painter.paintLimitTag(band.upper.front(), band.upperParameter, hovered == Gesture::UpperLimit,
                              !band.forbidden && marked.highest.height > band.upper.front());
    }
}

QStringList TimePlot::readout() const
{
    QStringList lines;
    std::optional<Sample> first;
    for (qsizetype index = 0; m_cursor && index < m_curves.size(); ++index) {
        const std::optional<Sample> sample = m_curves[index].sampleAt(*m_cursor);
        if (!sample)
            continue;
        const Curve &curve = m_plot.figure.curves[index];
        const QString value =
            sample->value.isFloat() ? shortNumber(sample->value.floating(), 7) : briefText(sample->value);

        const QString place = shortNumber(sample->time, 9);
        const QString line = fill(Tr::tr("%1 at %2"), fill("%1 %2", value, curve.unit).trimmed(),
                                  axis().isEmpty() ? withPrefix(sample->time, "s", digitsOfTime(sample->time))
                                                   : fill("%1 = %2", axis(), place));
        lines.append(m_curves.size() > 1 ? fill("%1: %2", curve.name, line) : line);
        first = first ? first : sample;
    }
    const auto mark = std::ranges::find_if(m_plot.figure.marks, [&](const Mark &each) {
        return first && each.time == first->time && (each.value.isNil() || each.value == first->value);
    });
    if (mark != m_plot.figure.marks.end() && !m_plot.isStale)
        lines.append(mark->message);
    return lines;
}

void TimePlot::paintBelow(QPainter &painter)
{
    PlotPainter plotPainter(painter, frame(), palette());
    plotPainter.paintShades(m_plot.figure.shades);
    plotPainter.paintBands(shownBands());
    for (qsizetype index = std::min(m_curves.size(), m_outlines.size()) - 1; index >= 0; --index) {
        if (m_curves[index].isDots())
            plotPainter.paintDots(m_outlines[index], curveColor(m_plot, index, palette()));
    }
}

void TimePlot::paintMarks(PlotPainter &painter) const
{
    const Figure &figure = m_plot.figure;
    for (qsizetype index = 0; index < std::min(m_curves.size(), m_outlines.size()); ++index) {
        for (const Point point : m_outlines[index]) {
            if (!std::isfinite(point.height))
                painter.paintGap(point.time);
        }
    }
    // Large while single samples can be told apart.
    const bool areFew =
        figure.marks.size() <= fewMarks || double(m_outlines.value(0).size()) < frame().area.width() / 8;
    const double radius = areFew ? 3 : 1.5;
    for (const Point point : m_plot.violating.outline(m_time.from, m_time.to, int(frame().area.width()))) {
        if (std::isfinite(point.height))
            painter.paintMark(point, m_plot.isStale, radius);
    }
    for (const Point point : breaches())
        painter.paintMark(point, false, 2);
    for (const Mark &mark : figure.marks) {
        const double height = m_curves.isEmpty() ? NAN : m_curves.first().height(mark.value, m_levels);
        painter.paintMark({mark.time, height}, m_plot.isStale, radius);
    }
}

void TimePlot::paintAbove(QPainter &painter)
{
    PlotPainter plotPainter(painter, frame(), palette());
    plotPainter.paintHeader(headerRect(), m_plot, !m_plot.goodRun.isEmpty());
    painter.setClipRect(frame().area, Qt::IntersectClip);
    // A tag must not hide one of a few violations, and many must not make it unreadable.
    const bool marksAreOnTop = m_plot.figure.marks.size() <= fewMarks;
    if (!marksAreOnTop)
        paintMarks(plotPainter);
    paintLimitTags(plotPainter);
    if (marksAreOnTop)
        paintMarks(plotPainter);
    // A callout could cover the value of the limit.
    if (m_draggedLimit)
        return;

    const QColor accent = palette().color(QPalette::Highlight);
    const QColor quiet = verdictColor(Verdict::None, palette());
    plotPainter.paintCursors(m_cursors);
    if (m_draggedRange)
        plotPainter.paintTimeRange(*m_draggedRange, accent);
    if (m_focus)
        plotPainter.paintTimeRange(m_focus->time, accent);
    if (const QStringList lines = readout(); !lines.isEmpty()) {
        plotPainter.paintTimeRange({*m_cursor, *m_cursor}, quiet);
        for (qsizetype index = 0; index < m_curves.size(); ++index) {
            const Sample sample = m_curves[index].sampleAt(*m_cursor).value_or(Sample());
            painter.setPen(palette().color(QPalette::Base));
            painter.setBrush(curveColor(m_plot, index, palette()));
            if (const double height = m_curves[index].height(sample.value, m_levels); std::isfinite(height))
                painter.drawEllipse(frame().pixelOf({sample.time, heightOnFirstAxis(index, height)}), 4, 4);
        }
        plotPainter.paintCallout(*m_cursor, lines, quiet);
    } else if (m_focus && !m_focus->message.isEmpty() && !m_plot.isStale && m_time.contains(m_focus->time.from)) {
        plotPainter.paintCallout(m_focus->time.from, {m_focus->message}, accent, m_outlines.value(0));
    }
}

} // namespace pinwatch
