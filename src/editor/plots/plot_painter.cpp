#include "editor/plots/plot_painter.h"

#include "core/text.h"
#include "core/tr.h"
#include "editor/theme/theme.h"
#include "editor/theme/verdict_style.h"
#include "presentation/sentences.h"

#include <QRegion>
#include <array>

namespace pinwatch {

QColor curveColor(qsizetype index, const QPalette &palette)
{
    // No red and no green: those are for verdicts.
    static constexpr std::array<QRgb, 12> onLight{0x1f6fc5, 0xd9730d, 0x8250df, 0x0b8f94, 0xbf3989, 0x7d5a3c,
                                                  0x14286e, 0xc2a500, 0x35b5ea, 0xee8fc8, 0x55136e, 0x66788a};
    static constexpr std::array<QRgb, 12> onDark{0x62aaff, 0xffa657, 0xc297ff, 0x4fd1d6, 0xff9bce, 0xd2b48c,
                                                 0x5865f2, 0xf2e255, 0xc4ecff, 0xd04fb4, 0xa8741a, 0x8fa1b3};
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    const QColor color((isDark ? onDark : onLight)[index % onLight.size()]);
    // Each further dozen is paler.
    const qsizetype dozen = index / std::ssize(onLight) % 3;
    return dozen == 0 ? color : blended(color, palette.color(QPalette::Base), 0.3 * double(dozen));
}

QColor goodRunColor(const QPalette &palette)
{
    return seeThrough(palette.color(QPalette::Text), 85);
}

QColor curveColor(const Plot &plot, qsizetype index, const QPalette &palette)
{
    return plot.styles.value(index).isReference ? goodRunColor(palette) : curveColor(index, palette);
}

void PlotPainter::paintHeader(const QRectF &box, const Plot &plot, bool showsGoodRun)
{
    const QFont plain = m_painter.font();
    QRectF rest = box;
    const auto write = [&](const QString &text, const QColor &color) {
        const QFontMetricsF metrics(m_painter.font());
        m_painter.setPen(color);
        m_painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                           metrics.elidedText(text, Qt::ElideRight, rest.width()));
        rest.setLeft(std::min(rest.right(), rest.left() + metrics.horizontalAdvance(text) + 10));
    };
    if (plot.verdict) {
        paintVerdict(m_painter, QRectF(rest.left(), rest.center().y() - 7, 14, 14), *plot.verdict, m_palette,
                     plot.isStale);
        rest.setLeft(rest.left() + 19);
    }
    const QList<Curve> &curves = plot.figure.curves;
    QFont bold = plain;
    bold.setBold(true);
    m_painter.setFont(bold);
    write(labelWithUnit(plot.figure.title, curves.size() == 1 ? curves.first().unit : QString()),
          m_palette.color(QPalette::Text));
    m_painter.setFont(plain);

    const QColor quiet = seeThrough(m_palette.color(QPalette::Text), 175);
    if (!plot.figure.axisLabel.isEmpty())
        write(fill(Tr::tr("over %1"), plot.figure.axisLabel), quiet);
    if (!plot.remark.isEmpty())
        write(plot.remark, quiet);
    if (plot.isStale)
        write(Tr::tr("edited since"), verdictColor(Verdict::Inconclusive, m_palette));
    if (!plot.traceStep.isEmpty() && plot.traceStep != plot.figure.title)
        write(shortened(plot.traceStep.simplified(), 32), quiet);
    for (qsizetype index = 0; curves.size() > 1 && index < curves.size(); ++index) {
        const CurveStyle style = plot.styles.value(index);
        // What the title says is not said again.
        const QString prefix = plot.figure.title + curveNameSeparator;
        const QString &name = curves[index].name;
        const QString label =
            labelWithUnit(name.startsWith(prefix) ? name.mid(prefix.size()) : name, curves[index].unit);
        write("— " + (style.isOnSecondAxis ? fill(Tr::tr("%1, right axis"), label) : label),
              style.isReference ? quiet : curveColor(index, m_palette));
    }
    if (showsGoodRun)
        write("— " + fill(Tr::tr("reference: %1"), shortened(plot.goodRunName, 40)), quiet);

    QStringList statistics = statisticsTexts(plot);
    const QString gap = "   ";
    // The least and the greatest can be read off the axis, so they go first.
    while (!statistics.isEmpty() && QFontMetricsF(plain).horizontalAdvance(statistics.join(gap)) > rest.width())
        statistics.removeAt(statistics.size() > 1 ? 1 : 0);
    m_painter.setPen(quiet);
    m_painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight, statistics.join(gap));
}

void PlotPainter::paintShades(const QList<Shade> &shades)
{
    // Failures last, so that a thousand narrow passes do not cover one.
    QList<Shade> sorted = shades;
    std::ranges::stable_sort(sorted, {}, &Shade::verdict);
    for (const Shade &shade : std::as_const(sorted)) {
        if (shade.to < m_frame.x.from || shade.from > m_frame.x.to)
            continue;
        const QColor color = verdictColor(shade.verdict, m_palette);
        const double left = m_frame.pixelOfX(shade.from);
        QRectF box(left, m_frame.area.top(), std::max(1.5, m_frame.pixelOfX(shade.to) - left), m_frame.area.height());
        m_painter.fillRect(box, seeThrough(color, 34));
        if (box.width() > 18)
            paintVerdict(m_painter, QRectF(left + 3, box.top() + 6, 12, 12), shade.verdict, m_palette);
        box.setHeight(3);
        m_painter.fillRect(box, color);
    }
}

void PlotPainter::paintAllowed(const QPolygonF &allowed, const QPolygonF &lower, const QPolygonF &upper,
                               bool isForbidden)
{
    const QColor color = verdictColor(isForbidden ? Verdict::Failed : Verdict::Success, m_palette);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(seeThrough(color, 26));
    m_painter.drawPolygon(allowed);
    m_painter.setPen(QPen(color, 1));
    m_painter.drawPolyline(lower);
    m_painter.drawPolyline(upper);
}

std::pair<QPolygonF, QPolygonF> PlotPainter::linesOf(const Band &band) const
{
    const bool isConstant = band.times.empty();
    const std::vector<double> times = isConstant ? std::vector{m_frame.x.from, m_frame.x.to} : band.times;
    QPolygonF lower;
    QPolygonF upper;
    for (std::size_t index = 0; index < times.size(); ++index) {
        lower.append(m_frame.pixelOf({times[index], band.lower[isConstant ? 0 : index]}));
        upper.append(m_frame.pixelOf({times[index], band.upper[isConstant ? 0 : index]}));
    }
    std::ranges::reverse(upper);
    return {lower, upper};
}

void PlotPainter::paintBand(const Band &band)
{
    const auto [lower, upper] = linesOf(band);
    m_painter.setRenderHint(QPainter::Antialiasing, !band.times.empty());
    paintAllowed(QPolygonF(lower + upper), lower, upper, band.forbidden);
}

void PlotPainter::paintBands(const QList<Band> &bands)
{
    if (bands.size() == 1)
        return paintBand(bands.first());
    QRegion allowed(m_frame.area.toRect());
    bool allowsAny = false;
    for (const Band &band : bands) {
        if (band.forbidden) {
            paintBand(band);
            continue;
        }
        const auto [lower, upper] = linesOf(band);
        allowed &= QRegion(QPolygonF(lower + upper).intersected(QPolygonF(m_frame.area)).toPolygon());
        allowsAny = true;
        paintAllowed({}, lower, upper, false);
    }
    if (!allowsAny)
        return;
    m_painter.save();
    m_painter.setClipRegion(allowed, Qt::IntersectClip);
    m_painter.fillRect(m_frame.area, seeThrough(verdictColor(Verdict::Success, m_palette), 26));
    m_painter.restore();
}

void PlotPainter::paintBandUpright(const Band &band)
{
    if (!band.times.empty())
        return;
    const double left = m_frame.pixelOfX(band.lower.front());
    const double right = m_frame.pixelOfX(band.upper.front());
    const QPolygonF lower{QPointF(left, m_frame.area.top()), QPointF(left, m_frame.area.bottom())};
    const QPolygonF upper{QPointF(right, m_frame.area.bottom()), QPointF(right, m_frame.area.top())};
    paintAllowed(QPolygonF(lower + upper), lower, upper, band.forbidden);
}

void PlotPainter::paintLimitTag(double limit, const QString &parameter, bool isHot, bool isBreached)
{
    if (!m_frame.y.contains(limit))
        return;
    const QColor color = verdictColor(isBreached ? Verdict::Failed : Verdict::Success, m_palette);
    const double y = m_frame.pixelOfY(limit);
    if (isHot || isBreached) {
        m_painter.setPen(QPen(color, isHot ? 2.5 : 1));
        m_painter.drawLine(QLineF(m_frame.area.left(), y, m_frame.area.right(), y));
    }
    const QString text = fill("%1 %2", parameter, shortNumber(limit, 6)).trimmed();
    const QFontMetricsF metrics(m_painter.font());
    QRectF box(0, 0, metrics.horizontalAdvance(text) + 8, metrics.height());
    box.moveRight(m_frame.area.right() - 2);
    box.moveTop(std::clamp(y - box.height() / 2, m_frame.area.top() + 1,
                           std::max(m_frame.area.top() + 1, m_frame.area.bottom() - box.height() - 1)));
    if (box.intersects(m_lastTag))
        box.moveRight(m_lastTag.left() - 3);
    m_lastTag = box;
    m_painter.setPen(color);
    m_painter.setBrush(isHot ? color : seeThrough(m_palette.color(QPalette::Base), 215));
    m_painter.drawRoundedRect(box, 3, 3);
    m_painter.setPen(isHot ? m_palette.color(QPalette::Base) : color);
    m_painter.drawText(box, Qt::AlignCenter, text);
}

void PlotPainter::paintMark(Point point, bool isStale, double radius)
{
    if (!m_frame.x.contains(point.time))
        return;
    const QColor color = verdictColor(isStale ? Verdict::None : Verdict::Failed, m_palette);
    if (!std::isfinite(point.height))
        return paintTimeRange({point.time, point.time}, color);
    // Marks are many, and small squares cost next to nothing.
    const QPointF centre = m_frame.pixelOf(point);
    m_painter.fillRect(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius).toRect(), color);
}

void PlotPainter::paintGap(double time)
{
    m_painter.fillRect(QRectF(m_frame.pixelOfX(time) - 1, m_frame.area.bottom() - 7, 2, 7),
                       verdictColor(Verdict::Inconclusive, m_palette));
}

void PlotPainter::paintTimeRange(Span time, const QColor &color)
{
    const QRectF box(QPointF(m_frame.pixelOfX(time.from), m_frame.area.top()),
                     QPointF(m_frame.pixelOfX(time.to), m_frame.area.bottom()));
    m_painter.fillRect(box, seeThrough(color, 24));
    for (const double x : {box.left(), box.right()})
        m_painter.fillRect(QRectF(std::round(x), box.top(), 1, box.height()), color);
}

void PlotPainter::paintCursors(const TimeCursors &cursors)
{
    const QColor color = m_palette.color(QPalette::Text);
    const QRectF &area = m_frame.area;
    if (const std::optional<Span> range = cursors.range()) {
        m_painter.fillRect(QRectF(QPointF(m_frame.pixelOfX(range->from), area.top()),
                                  QPointF(m_frame.pixelOfX(range->to), area.bottom())),
                           seeThrough(m_palette.color(QPalette::Highlight), 22));
    }
    const double line = QFontMetricsF(m_painter.font()).height();
    for (const auto &[time, name] : {std::pair(cursors.a, "A"), std::pair(cursors.b, "B")}) {
        if (!time)
            continue;
        const double x = std::round(m_frame.pixelOfX(*time));
        const QRectF tag(x, area.top(), line * 0.8, line);
        m_painter.fillRect(QRectF(x, area.top(), 1, area.height()), color);
        m_painter.fillRect(tag, color);
        m_painter.setPen(m_palette.color(QPalette::Base));
        m_painter.drawText(tag, Qt::AlignCenter, name);
    }
}

void PlotPainter::paintDots(const std::vector<Point> &points, const QColor &color)
{
    for (const Point point : points)
        m_painter.fillRect(QRect(m_frame.pixelOf(point).toPoint() - QPoint(1, 1), QSize(2, 2)), color);
}

void PlotPainter::paintCallout(double time, const QStringList &lines, const QColor &border,
                               const std::vector<Point> &curve)
{
    const QFontMetricsF metrics(m_painter.font());
    const QRectF &area = m_frame.area;
    const double x = m_frame.pixelOfX(time);
    const double roomLeft = x - area.left() - 20;
    const double roomRight = area.right() - x - 20;
    QStringList brief;
    for (const QString &line : lines)
        brief.append(shortened(line.simplified(), 160));
    const QString text = brief.join('\n');
    const auto sizeIn = [&](double width) {
        return metrics.boundingRect(QRectF(0, 0, width, 0), Qt::TextWordWrap, text).size();
    };
    const QRectF room = area.adjusted(7, 7, -7, -7);
    QSizeF size = sizeIn(std::max(roomLeft, roomRight));
    // In a small plot, it had better cover the place that it is about than be cut off.
    if (size.width() > std::max(roomLeft, roomRight) || size.height() > room.height())
        size = sizeIn(room.width());
    // On the left where it fits: what follows a first violation is what the user wants to see.
    const double beside = size.width() <= roomLeft ? x - size.width() - 12 : x + 12;
    const double left = std::max(room.left(), std::min(beside, room.right() - size.width()));
    const QRectF top(QPointF(left, room.top()), size + QSizeF(1, 0));
    const QRectF bottom = top.translated(0, std::max(0.0, room.bottom() - top.bottom()));
    const auto hiddenBy = [&](const QRectF &place) {
        return std::ranges::count_if(curve, [&](Point point) { return place.contains(m_frame.pixelOf(point)); });
    };
    const QRectF box = hiddenBy(bottom) < hiddenBy(top) ? bottom : top;
    m_painter.setPen(border);
    m_painter.setBrush(seeThrough(m_palette.color(QPalette::Base), 232));
    m_painter.drawRoundedRect(box.adjusted(-5, -2, 5, 2), 3, 3);
    m_painter.setPen(m_palette.color(QPalette::Text));
    m_painter.drawText(box, Qt::TextWordWrap, text);
}

} // namespace pinwatch
