#include "editor/theme/verdict_style.h"

#include "core/tr.h"

#include <QGuiApplication>
#include <QHash>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace pinwatch {
namespace {

/// Shapes are drawn in a square of this side.
constexpr double shapeGrid = 16;

QColor shadeFor(const QPalette &palette, QRgb onLight, QRgb onDark)
{
    return {palette.color(QPalette::Base).lightness() < 128 ? onDark : onLight};
}

QPen roundPen(const QColor &color, double width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void enterShapeGrid(QPainter &painter, const QRectF &square)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / shapeGrid, square.height() / shapeGrid);
}

QPainterPath verdictOutline(Verdict verdict)
{
    QPainterPath path;
    switch (verdict) {
    case Verdict::None: path.addEllipse(QPointF(8, 8), 5.5, 5.5); break;
    case Verdict::Success: path.addEllipse(QPointF(8, 8), 6.3, 6.3); break;
    case Verdict::Inconclusive: path.addPolygon(QPolygonF({{8, 0.8}, {15.2, 8}, {8, 15.2}, {0.8, 8}})); break;
    case Verdict::Failed: path.addRoundedRect(QRectF(2, 2, 12, 12), 1.5, 1.5); break;
    case Verdict::Error: path.addPolygon(QPolygonF({{8, 1.3}, {15, 14}, {1, 14}})); break;
    }
    path.closeSubpath();
    return path;
}

QPainterPath verdictGlyph(Verdict verdict)
{
    QPainterPath path;
    const auto stroke = [&](const QList<QPointF> &points) { path.addPolygon(QPolygonF(points)); };
    switch (verdict) {
    case Verdict::None: stroke({{6, 8}, {10, 8}}); break;
    case Verdict::Success: stroke({{5, 8.2}, {7.2, 10.4}, {11, 5.8}}); break;
    case Verdict::Inconclusive:
        path.moveTo(6.2, 6.3);
        path.cubicTo(6.4, 3.9, 9.9, 4.1, 9.8, 6.3);
        path.cubicTo(9.7, 7.6, 8, 7.5, 8, 8.9);
        stroke({{8, 11.3}, {8, 11.4}});
        break;
    case Verdict::Failed:
        stroke({{5.4, 5.4}, {10.6, 10.6}});
        stroke({{10.6, 5.4}, {5.4, 10.6}});
        break;
    case Verdict::Error:
        stroke({{8, 5.8}, {8, 9.3}});
        stroke({{8, 11.9}, {8, 12}});
        break;
    }
    return path;
}

class ShapeIconEngine : public QIconEngine {
public:
    using Paint = std::function<void(QPainter &, const QRectF &, const QPalette &)>;

    explicit ShapeIconEngine(Paint paint) : m_paint(std::move(paint)) {}

    QIconEngine *clone() const override { return new ShapeIconEngine(m_paint); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const double side = std::min(rect.width(), rect.height());
        QRectF square(0, 0, side, side);
        square.moveCenter(QRectF(rect).center());
        const QPalette palette = QGuiApplication::palette();
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        if (mode == QIcon::Selected || mode == QIcon::Active) {
            // The shapes' colours are chosen for the base colour, not for the highlight.
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(palette.base());
            painter->drawRoundedRect(square, side / 5, side / 5);
        }
        m_paint(*painter, square, palette);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Paint m_paint;
};

} // namespace

QColor verdictColor(Verdict verdict, const QPalette &palette)
{
    switch (verdict) {
    case Verdict::None: break;
    case Verdict::Success: return shadeFor(palette, 0x1a7f37, 0x4cc268);
    case Verdict::Inconclusive: return shadeFor(palette, 0xa36a00, 0xe3b341);
    case Verdict::Failed: return shadeFor(palette, 0xcf222e, 0xff6b66);
    case Verdict::Error: return shadeFor(palette, 0x9a32b8, 0xd58cf5);
    }
    return shadeFor(palette, 0x6e7781, 0x9aa4ae);
}

QColor modeColor(ProbeMode mode, const QPalette &palette)
{
    switch (mode) {
    case ProbeMode::Inactive: break;
    case ProbeMode::Recording: return shadeFor(palette, 0xdc4440, 0xff6b66);
    case ProbeMode::Checking: return shadeFor(palette, 0x0969da, 0x62aaff);
    }
    return verdictColor(Verdict::None, palette);
}

void paintVerdict(QPainter &painter, const QRectF &square, Verdict verdict, const QPalette &palette, bool isStale)
{
    const bool isHollow = isStale || verdict == Verdict::None;
    const QColor color = verdictColor(isHollow ? Verdict::None : verdict, palette);
    painter.save();
    enterShapeGrid(painter, square);
    painter.setPen(roundPen(color, 1.1));
    painter.setBrush(isHollow ? QBrush() : QBrush(color));
    painter.drawPath(verdictOutline(verdict));
    painter.strokePath(verdictGlyph(verdict),
                       isHollow ? roundPen(color, 1.3) : roundPen(palette.color(QPalette::Base), 1.7));
    painter.restore();
}

void paintMode(QPainter &painter, const QRectF &square, ProbeMode mode, const QPalette &palette)
{
    const QColor color = modeColor(mode, palette);
    painter.save();
    enterShapeGrid(painter, square);
    painter.setPen(roundPen(color, 1.4));
    painter.setBrush(Qt::NoBrush);
    if (mode == ProbeMode::Recording) {
        painter.setBrush(color);
        painter.drawEllipse(QPointF(8, 8), 4.2, 4.2);
    } else if (mode == ProbeMode::Inactive) {
        painter.drawEllipse(QPointF(8, 8), 5.2, 5.2);
        painter.drawLine(QPointF(4.4, 11.6), QPointF(11.6, 4.4));
    } else {
        QPainterPath eye(QPointF(1.3, 8));
        eye.quadTo(8, -0.6, 14.7, 8);
        eye.quadTo(8, 16.6, 1.3, 8);
        painter.drawPath(eye);
        painter.setBrush(color);
        painter.drawEllipse(QPointF(8, 8), 1.4, 1.4);
    }
    painter.restore();
}

QIcon verdictIcon(Verdict verdict, bool isStale)
{
    // Shared, since a table may have a hundred thousand of them.
    static QHash<int, QIcon> icons;
    QIcon &shared = icons[2 * int(verdict) + int(isStale)];
    if (shared.isNull()) {
        shared = QIcon(new ShapeIconEngine([=](QPainter &painter, const QRectF &square, const QPalette &palette) {
            paintVerdict(painter, square, verdict, palette, isStale);
        }));
    }
    return shared;
}

QIcon modeIcon(ProbeMode mode)
{
    return QIcon(new ShapeIconEngine([=](QPainter &painter, const QRectF &square, const QPalette &palette) {
        paintMode(painter, square, mode, palette);
    }));
}

QString modeTitle(ProbeMode mode)
{
    switch (mode) {
    case ProbeMode::Inactive: return Tr::tr("Inactive");
    case ProbeMode::Recording: return Tr::tr("Recording", "a probe's mode");
    case ProbeMode::Checking: break;
    }
    return Tr::tr("Checking");
}

} // namespace pinwatch
