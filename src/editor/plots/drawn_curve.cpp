#include "editor/plots/drawn_curve.h"

#include "core/value_text.h"

namespace pinwatch {
namespace {

/// Further texts share the top level.
constexpr qsizetype mostLevels = 40;
/// Each is a series of Qt Charts, which are costly. Narrower gaps are bridged, and still marked at the plot's edge.
constexpr std::size_t mostLinePieces = 40;

double narrowestGapToCut(const std::vector<Point> &outline)
{
    std::vector<double> widths;
    std::optional<double> lastDrawn;
    bool isInGap = false;
    for (const Point point : outline) {
        if (std::isfinite(point.height) && isInGap && lastDrawn)
            widths.push_back(point.time - *lastDrawn);
        isInGap = !std::isfinite(point.height);
        if (!isInGap)
            lastDrawn = point.time;
    }
    if (widths.size() < mostLinePieces)
        return -Extremes::infinity;
    std::ranges::sort(widths, std::greater());
    return widths[mostLinePieces - 1];
}

void holdLevelUntil(std::vector<Point> &points, double time)
{
    if (points.size() > 1 && points[points.size() - 2].height == points.back().height)
        points.back().time = time;
    else
        points.push_back({time, points.back().height});
}

} // namespace

void DrawnCurve::setSamples(const Series &samples, Levels &levels, bool hasGrown, bool asStates)
{
    if (!hasGrown || samples.size() < m_samples.size())
        m_textHeights = {};
    m_samples = samples;
    SeriesCursor cursor(m_samples);
    m_kind = samples.isEmpty() ? Value::Kind::Nil : cursor[0].value.kind();
    // One "overload" before a thousand numbers does not make a curve of texts.
    if (isText() && samples.extremes().hasHeights())
        m_kind = Value::Kind::Float;
    if (asStates)
        m_kind = Value::Kind::Text;
    // The last sample of a growing series may have been provisional.
    if (const qint64 last = m_textHeights.size() - 1;
        last >= 0 && SeriesCursor(m_textHeights)[last].time != cursor[last].time)
        m_textHeights = {};
    std::optional<Value> state;
    double level = NAN;
    for (qint64 index = m_textHeights.size(); isText() && index < samples.size(); ++index) {
        const Sample &sample = cursor[index];
        if (!state || *state != sample.value) {
            state = sample.value;
            if (levels.size() <= mostLevels && !levels.contains(displayString(sample.value)))
                levels.append(levels.size() < mostLevels ? displayString(sample.value) : QStringLiteral("…"));
            level = height(sample.value, levels);
        }
        m_textHeights.append(sample.time, level);
    }
}

double DrawnCurve::height(const Value &value, const Levels &levels) const
{
    if (!isText() || value.isNil())
        return heightOf(value);
    const qsizetype level = levels.indexOf(displayString(value));
    return double(level < 0 ? levels.size() - 1 : level);
}

Extremes DrawnCurve::extremes() const
{
    Extremes extremes = m_samples.extremes();
    extremes.begin += m_style.shift;
    extremes.end += m_style.shift;
    return extremes;
}

std::vector<Point> DrawnCurve::outline(Span time, int columns) const
{
    if (isPairs())
        return pointsInOrder(isText() ? m_textHeights : m_samples);
    const double shift = m_style.shift;
    std::vector<Point> points =
        (isText() ? m_textHeights : m_samples).outline(time.from - shift, time.to - shift, columns);
    for (Point &point : points)
        point.time += shift;
    return points;
}

QList<ChartSurface::Line> DrawnCurve::lines(const std::vector<Point> &outline, const QColor &color, int columns) const
{
    if (isDots())
        return {};
    const bool showsPoints = std::ssize(outline) < columns / 8;
    const double narrowest = narrowestGapToCut(outline);
    QList<ChartSurface::Line> pieces;
    bool isInGap = false;
    for (const Point point : outline) {
        const bool wasInGap = std::exchange(isInGap, !std::isfinite(point.height));
        if (isInGap)
            continue;
        if (pieces.isEmpty() || (wasInGap && point.time - pieces.last().points.back().time > narrowest))
            pieces.append({{}, color});
        std::vector<Point> &points = pieces.last().points;
        if (isStepped() && !points.empty())
            holdLevelUntil(points, point.time);
        if (!isStepped() || points.empty() || points.back().height != point.height)
            points.push_back(point);
    }
    for (ChartSurface::Line &piece : pieces)
        piece.showsPoints = piece.points.size() == 1 || (showsPoints && !isStepped());
    return pieces;
}

std::optional<Sample> DrawnCurve::sampleAt(double time) const
{
    if (m_samples.isEmpty() || isPairs())
        return {};
    Sample sample = sampleNear(m_samples, time - m_style.shift, isStepped());
    sample.time += m_style.shift;
    return sample;
}

Sample sampleNear(const Series &samples, double time, bool isStepped)
{
    SeriesCursor cursor(samples);
    const qint64 next = std::min(samples.indexAt(time), samples.size() - 1);
    const Sample after = cursor[next];
    if (next == 0 || after.time <= time)
        return after;
    const Sample before = cursor[next - 1];
    return isStepped || time - before.time < after.time - time ? before : after;
}

} // namespace pinwatch
