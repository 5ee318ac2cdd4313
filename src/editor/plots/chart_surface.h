#pragma once

#include "presentation/plots.h"

#include <QChartView>

class QBarSeries;
class QLineSeries;
class QValueAxis;

namespace pinwatch {

/// Where a plot's area is in its widget, and what the area stands for.
struct PlotFrame {
    QRectF area;
    Span x;
    Span y;

    /// Far positions are drawn in, to where painting is still safe.
    double pixelOfX(double position) const;
    double pixelOfY(double position) const;
    QPointF pixelOf(Point point) const { return {pixelOfX(point.time), pixelOfY(point.height)}; }
    double xAt(double pixel) const { return x.from + (pixel - area.left()) / area.width() * x.length(); }
    double yAt(double pixel) const { return y.from + (area.bottom() - pixel) / area.height() * y.length(); }
};

/// The one widget that knows Qt Charts, which draws its lines and bars. It labels the axes itself: those of Qt Charts
/// take text for HTML, turn to dots in a low dock, and do not line up from one plot to the next.
class ChartSurface : public QChartView {
public:
    struct Line {
        std::vector<Point> points; ///< All finite
        QColor color;
        bool showsPoints = false;
    };

    explicit ChartSurface(QWidget *parent = nullptr);

    const PlotFrame &frame() const { return m_frame; }
    /// Paints what the widget shows, as vectors where the device has them.
    void paintInto(QPainter &painter, const QRectF &target);
    /// Also for plots above and below one with a second axis, so that their times line up.
    void setRoomForSecondAxis(bool hasRoom);

protected:
    /// Without ticks, an axis gets round numbers.
    void setAxes(Span x, Span y, QList<Tick> xTicks = {}, QList<Tick> yTicks = {});
    /// Labels the right edge. Lines are still given in the heights of the first axis.
    void setSecondAxis(std::optional<Span> y, const QColor &color);
    /// These two are for the axes as they are now. Bars are side by side over `span`.
    void setLines(const QList<Line> &lines);
    void setBars(const std::vector<qint64> &heights, Span span, const QColor &color);
    void setUnitOfX(const QString &unit) { m_unitOfX = unit; }
    QRectF headerRect() const;

    /// After a change of size or palette.
    virtual void redraw() = 0;
    virtual void paintBelow(QPainter &painter) = 0;
    virtual void paintAbove(QPainter &painter) = 0;

    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &exposed) override;
    void drawForeground(QPainter *painter, const QRectF &exposed) override;

private:
    void placeArea();
    void paintAxes(QPainter &painter) const;
    void paintSecondAxis(QPainter &painter) const;

    PlotFrame m_frame;
    QList<Tick> m_xTicks;
    QList<Tick> m_yTicks;
    QString m_unitOfX;
    std::optional<Span> m_secondY;
    QColor m_secondColor;
    bool m_hasRoomForSecondAxis = false;
    QValueAxis *m_xAxis;
    QValueAxis *m_yAxis;
    QList<QLineSeries *> m_lines;
    QBarSeries *m_bars = nullptr;
};

} // namespace pinwatch
