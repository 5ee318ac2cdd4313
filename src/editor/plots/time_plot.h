#pragma once

#include "editor/plots/drawn_curve.h"
#include "editor/session/state_tally.h"
#include "editor/session/time_cursors.h"
#include "suite/path.h"

namespace pinwatch {

class PlotPainter;

/// A plot over time. It only asks for changes of the time axis and the cursor, so that several can share them.
class TimePlot : public ChartSurface {
    Q_OBJECT
public:
    explicit TimePlot(QWidget *parent = nullptr);

    /// With `hasGrown` it is the same plot, further into a run. It is drawn with the next setTime().
    void setPlot(const Plot &plot, bool hasGrown = false);
    const Plot &plot() const { return m_plot; }
    /// Empty for the time.
    const QString &axis() const { return m_plot.figure.axisLabel; }
    /// From the first sample to the last; backwards if there is none.
    Span wholeTime() const;

    void setTime(Span time);
    void fitHeights();
    void setTimeCursor(std::optional<double> time);
    /// A and B, which stay where they are put. The time cursor follows the pointer.
    void setCursors(const TimeCursors &cursors);
    void setPlotFocus(const std::optional<PlotFocus> &focus);
    /// What the cursor reads: the time, each curve's value, and a violation if there is one.
    QStringList readout() const;
    /// The index of the curve that comes nearest to a pixel.
    qsizetype curveNear(QPointF pixel) const;
    /// The drawn points that lie outside any of the limits, if the plot is to mark those.
    std::vector<Point> breaches() const;

Q_SIGNALS:
    void timeWanted(pinwatch::Span time);
    void fitWanted();
    void cursorWanted(std::optional<double> time);
    void limitDragged(const SuitePath &probePath, const QString &parameter, double limit, const QString &unit);
    void cursorsWanted(const pinwatch::TimeCursors &cursors);

protected:
    void redraw() override;
    void paintBelow(QPainter &painter) override;
    void paintAbove(QPainter &painter) override;

    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    enum class Gesture { None, Pan, Range, Selection, CursorA, CursorB, LowerLimit, UpperLimit };

    Extremes heightsInView(bool ofSecondAxis) const;
    Span fittingHeights() const;
    void fitSecondAxis();
    double heightOnFirstAxis(qsizetype curve, double height) const;
    bool showsStates();
    void fitLane();
    QList<Tick> levelTicks() const;
    QList<Band> shownBands() const;
    void paintLimitTags(PlotPainter &painter) const;
    void paintMarks(PlotPainter &painter) const;
    Gesture limitAt(QPointF pixel) const;
    Gesture cursorAt(QPointF pixel) const;
    double cursorTimeAt(QPointF pixel) const;
    void placeCursor(double time);
    void typeLimit(Gesture which, QPoint place);
    void dragTo(QPointF pixel);
    void moveCursorBy(int samples);

    Plot m_plot;
    QList<DrawnCurve> m_curves;
    QList<StateTally> m_tallies; ///< One for each curve
    DrawnCurve m_goodRun;
    DrawnCurve::Levels m_levels;
    QList<std::vector<Point>> m_outlines; ///< Of the curves, then of the good run; in the first axis's heights
    std::optional<Span> m_secondHeights;

    Span m_time;
    std::optional<Span> m_chosenHeights;
    std::optional<double> m_cursor;
    TimeCursors m_cursors;
    TimeCursors m_cursorsBeforeClick;
    std::optional<PlotFocus> m_focus;

    Gesture m_gesture = Gesture::None;
    Gesture m_hoveredLimit = Gesture::None;
    PlotFrame m_frameAtPress;
    QPointF m_pressedAt;
    bool m_hasDragged = false;
    std::optional<Span> m_draggedRange;
    std::optional<double> m_draggedLimit;
};

} // namespace pinwatch
