#pragma once

#include "editor/plots/chart_surface.h"

namespace pinwatch {

/// The sample that a cursor at this time reads: the nearest, or for steps the one in force. There must be one.
Sample sampleNear(const Series &samples, double time, bool isStepped);

/// A series as a plot draws it: numbers joined by lines, Booleans and texts as steps between labelled levels.
class DrawnCurve {
public:
    /// The texts of one plot, from its lowest level up.
    using Levels = QStringList;

    /// With `hasGrown`, `samples` are those of the last call and more, and only the new ones are looked at.
    /// With `asStates`, numbers get labelled levels too.
    void setSamples(const Series &samples, Levels &levels, bool hasGrown, bool asStates = false);
    void setStyle(const CurveStyle &style) { m_style = style; }

    const CurveStyle &style() const { return m_style; }
    const Series &samples() const { return m_samples; }
    bool isBoolean() const { return m_kind == Value::Kind::Boolean; }
    bool isText() const { return m_kind == Value::Kind::Text; }
    bool isBits() const { return m_style.drawing == CurveStyle::Drawing::Bits; }
    bool isDots() const { return m_style.drawing == CurveStyle::Drawing::Dots; }
    /// Whether it is one signal against another, and so not in the order of its "times".
    bool isPairs() const { return isDots() || m_style.drawing == CurveStyle::Drawing::Path; }
    /// NaN if the value has no place on this curve's axis.
    double height(const Value &value, const Levels &levels) const;

    /// All times from here on are the plot's: the curve's own, shifted.
    Extremes extremes() const;
    /// What is to be seen in a span of time; see Series::outline().
    std::vector<Point> outline(Span time, int columns) const;
    /// The outline cut at its gaps.
    QList<ChartSurface::Line> lines(const std::vector<Point> &outline, const QColor &color, int columns) const;
    /// See sampleNear().
    std::optional<Sample> sampleAt(double time) const;

private:
    bool isStepped() const { return isBoolean() || isText() || isBits(); }

    Series m_samples;
    CurveStyle m_style;
    Value::Kind m_kind = Value::Kind::Nil;
    Series m_textHeights;
};

} // namespace pinwatch
