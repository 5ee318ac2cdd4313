#pragma once

#include "editor/plots/drawn_curve.h"
#include "history/trend.h"

namespace pinwatch {

/// A control chart. A click or Enter chooses a point, the arrow keys go from one to the next, and the wheel zooms.
class TrendPlot : public ChartSurface {
    Q_OBJECT
public:
    TrendPlot();

    /// `values` are its seriesOf().
    void setTrend(std::shared_ptr<const history::Trend> trend, const Series &values);
    const history::Trend &trend() const { return *m_trend; }
    /// The values with their limits.
    const Plot &plot() const { return m_plot; }
    /// From 1, as in an alert; 0 for none.
    void markPoint(qsizetype number);

Q_SIGNALS:
    void pointChosen(qsizetype number);

protected:
    void redraw() override;
    void paintBelow(QPainter &painter) override;
    void paintAbove(QPainter &painter) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    qsizetype pointCount() const { return std::ssize(m_trend->points); }
    Point pointAt(qsizetype number) const { return {double(number), m_trend->points[number - 1].value}; }
    qsizetype pointNear(QPointF pixel) const;
    QStringList readout(qsizetype number) const;
    /// As far as there are points.
    void showNumbers(Span numbers);

    std::shared_ptr<const history::Trend> m_trend = std::make_shared<const history::Trend>();
    Plot m_plot;
    DrawnCurve m_curve;
    std::vector<Point> m_outline;
    std::vector<Point> m_failures;
    Span m_numbers;
    Span m_heights;
    qsizetype m_marked = 0;
};

} // namespace pinwatch
