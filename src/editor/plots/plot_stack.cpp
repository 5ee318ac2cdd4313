#include "editor/plots/plot_stack.h"

#include "editor/plots/bar_plot.h"
#include "editor/plots/time_plot.h"
#include "editor/session/signal_session.h"

#include <QVBoxLayout>

namespace pinwatch {
namespace {

bool isSamePlot(const Plot &left, const Plot &right)
{
    return left.figure.title == right.figure.title && left.isNumbered == right.isNumbered &&
           std::ranges::equal(left.figure.curves, right.figure.curves, {}, &Curve::name, &Curve::name) &&
           std::ranges::equal(left.styles, right.styles, {}, &CurveStyle::origin, &CurveStyle::origin);
}

bool hasSecondAxis(const Plot &plot)
{
    return std::ranges::any_of(plot.styles, &CurveStyle::isOnSecondAxis);
}

} // namespace

PlotStack::PlotStack(QWidget *parent) : QScrollArea(parent), m_column(new QVBoxLayout)
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setBackgroundRole(QPalette::Base);
    auto *content = new QWidget;
    content->setLayout(m_column);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    // It takes what lanes leave over.
    m_column->addStretch(0);
    setWidget(content);
}

ChartSurface *PlotStack::makeChart(bool hasBars)
{
    if (hasBars)
        return new BarPlot;
    auto *chart = new TimePlot;
    connect(chart, &TimePlot::timeWanted, this, [this, chart](Span time) { zoomTo(time, chart->axis()); });
    connect(chart, &TimePlot::fitWanted, this, &PlotStack::fit);
    connect(chart, &TimePlot::limitDragged, this, &PlotStack::limitDragged);
    connect(chart, &TimePlot::cursorWanted, this, [this, chart](std::optional<double> time) {
        for (TimePlot *each : timePlots())
            each->setTimeCursor(each->axis() == chart->axis() ? time : std::nullopt);
    });
    connect(chart, &TimePlot::cursorsWanted, this, [this](const TimeCursors &cursors) {
        setCursors(cursors);
        Q_EMIT cursorsMoved(cursors);
    });
    return chart;
}

void PlotStack::setPlots(const QList<Plot> &plots, bool hasGrown)
{
    const QList<Plot> before = std::exchange(m_plots, plots);
    if (!hasGrown) {
        m_zooms.clear();
        m_focus.reset();
    }
    const auto hasBars = [&](qsizetype index) { return m_showsHistograms || plots[index].counts.has_value(); };
    qsizetype kept = 0;
    while (kept < std::min(plots.size(), m_charts.size()) &&
           hasBars(kept) == (dynamic_cast<BarPlot *>(m_charts[kept]) != nullptr))
        ++kept;
    while (m_charts.size() > kept) {
        // Later, since this may be the answer to an event that the chart is still handling.
        m_charts.last()->hide();
        m_charts.takeLast()->deleteLater();
    }
    const bool needsRoom = std::ranges::any_of(plots, hasSecondAxis);
    for (qsizetype index = 0; index < plots.size(); ++index) {
        const bool isSame = hasGrown && index < kept && isSamePlot(plots[index], before[index]);
        if (index >= kept) {
            m_charts.append(makeChart(hasBars(index)));
            m_column->insertWidget(m_column->count() - 1, m_charts.last(), 1);
        }
        m_charts[index]->setRoomForSecondAxis(needsRoom);
        if (hasBars(index))
            static_cast<BarPlot *>(m_charts[index])->setPlot(plots[index]);
        else
            static_cast<TimePlot *>(m_charts[index])->setPlot(plots[index], isSame);
    }
    setCursors(m_cursors);
    applyTime();
}

void PlotStack::setCursors(const TimeCursors &cursors)
{
    m_cursors = cursors;
    for (TimePlot *chart : timePlots())
        chart->setCursors(chart->axis().isEmpty() ? m_cursors : TimeCursors());
}

void PlotStack::shareCursorsOfRun(SignalSession &session)
{
    const auto follow = [this, &session] { setCursors(session.cursorsOfRun()); };
    connect(&session, &SignalSession::cursorsChanged, this, follow);
    connect(&session, &SignalSession::changed, this, follow);
    connect(this, &PlotStack::cursorsMoved, &session, &SignalSession::setCursorsOfRun);
    follow();
}

void PlotStack::setShowsHistograms(bool showsHistograms)
{
    m_showsHistograms = showsHistograms;
    setPlots(QList(m_plots), true);
}

QList<TimePlot *> PlotStack::timePlots() const
{
    QList<TimePlot *> found;
    for (ChartSurface *chart : m_charts) {
        if (auto *timePlot = qobject_cast<TimePlot *>(chart))
            found.append(timePlot);
    }
    return found;
}

Span PlotStack::wholeTime(const QString &axis) const
{
    Span whole{Extremes::infinity, -Extremes::infinity};
    for (const TimePlot *chart : timePlots()) {
        if (const Span own = chart->wholeTime(); chart->axis() == axis)
            whole = {std::min(whole.from, own.from), std::max(whole.to, own.to)};
    }
    return padded(whole, 0.01);
}

void PlotStack::applyTime()
{
    QHash<QString, Span> spans = m_zooms;
    std::optional<PlotFocus> focus = m_focus;
    for (TimePlot *chart : timePlots()) {
        if (!spans.contains(chart->axis()))
            spans.insert(chart->axis(), wholeTime(chart->axis()));
        chart->setTime(spans.value(chart->axis()));
        chart->setPlotFocus(chart->axis() == m_focusAxis ? focus : std::nullopt);
        if (focus)
            focus->message.clear();
    }
}

void PlotStack::zoomTo(Span time, const QString &axis)
{
    // Zooming out ends at the whole, which then follows a run again.
    const Span whole = wholeTime(axis);
    if (time.from <= whole.from && time.to >= whole.to)
        m_zooms.remove(axis);
    else
        m_zooms.insert(axis, time);
    applyTime();
}

void PlotStack::focusOn(PlotFocus focus)
{
    constexpr qint64 samplesAround = 100;
    m_focusAxis.clear();
    if (m_plots.value(0).isNumbered && focus.valueNumber > 0) {
        m_focusAxis = m_plots.first().figure.axisLabel;
        focus.time = {double(focus.valueNumber), double(focus.valueNumber)};
    }
    m_focus = focus;
    Span time = padded(focus.time, 0.5);
    if (focus.time.length() == 0) {
        const Series samples = m_plots.value(0).figure.curves.value(0).samples;
        if (samples.size() < 2 * samplesAround)
            return fit();
        SeriesCursor cursor(samples);
        const qint64 index = samples.indexAt(focus.time.from);
        const double from = cursor[std::max<qint64>(0, index - samplesAround)].time;
        const double to = cursor[std::min(samples.size() - 1, index + samplesAround)].time;
        time = padded({std::min(from, focus.time.from), std::max(to, focus.time.to)}, 0.02);
    }
    zoomTo(time, m_focusAxis);
}

void PlotStack::markOnly(const std::optional<PlotFocus> &focus)
{
    m_focusAxis.clear();
    if (std::exchange(m_focus, focus) || focus)
        applyTime();
}

void PlotStack::fit()
{
    m_zooms.clear();
    for (TimePlot *chart : timePlots())
        chart->fitHeights();
    applyTime();
}

} // namespace pinwatch
