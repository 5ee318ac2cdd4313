#pragma once

#include "editor/plots/chart_surface.h"
#include "editor/session/time_cursors.h"

namespace pinwatch {

/// Between a signal's name and that of its file.
inline const QString curveNameSeparator = QStringLiteral(" · ");

QColor curveColor(qsizetype index, const QPalette &palette);
QColor goodRunColor(const QPalette &palette);
QColor curveColor(const Plot &plot, qsizetype index, const QPalette &palette);

/// Paints what lies below and above a chart's lines and bars.
class PlotPainter {
public:
    PlotPainter(QPainter &painter, const PlotFrame &frame, const QPalette &palette)
        : m_painter(painter), m_frame(frame), m_palette(palette)
    {}

    /// The verdict, the title, a legend where there are several curves, and as many statistics as fit.
    void paintHeader(const QRectF &box, const Plot &plot, bool showsGoodRun);
    void paintShades(const QList<Shade> &shades);
    /// Over time, with the values upward.
    void paintBand(const Band &band);
    /// The lines of each, and the ground that all of them allow.
    void paintBands(const QList<Band> &bands);
    /// With the values along the x axis, as in a histogram.
    void paintBandUpright(const Band &band);
    /// A constant limit's value, as a tag at the right edge that invites dragging.
    void paintLimitTag(double limit, const QString &parameter, bool isHot, bool isBreached = false);
    /// A violation without a height is a line.
    void paintMark(Point point, bool isStale, double radius);
    /// Where a value is missing from a curve, such as NaN.
    void paintGap(double time);
    void paintTimeRange(Span time, const QColor &color);
    void paintCursors(const TimeCursors &cursors);
    void paintDots(const std::vector<Point> &points, const QColor &color);
    /// A few lines in a box beside `time`: at the top, or at the bottom if it hides less of `curve` there.
    void paintCallout(double time, const QStringList &lines, const QColor &border,
                      const std::vector<Point> &curve = {});

private:
    /// The lower line from left to right, and the upper one back.
    std::pair<QPolygonF, QPolygonF> linesOf(const Band &band) const;
    void paintAllowed(const QPolygonF &allowed, const QPolygonF &lower, const QPolygonF &upper, bool isForbidden);

    QPainter &m_painter;
    const PlotFrame &m_frame;
    const QPalette &m_palette;
    QRectF m_lastTag;
};

} // namespace pinwatch
