#include "editor/theme/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace pinwatch {
namespace {

/// Asks the palette at each painting, so that icons need no replacing when it changes.
class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new TintedIconEngine(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QGuiApplication::palette();
        const QColor tint = palette.color(mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const int side = std::min(size.width(), size.height());
        const QString key = QStringList{m_name, tint.name(), QString::number(side), QString::number(mode)}.join(' ');
        QPixmap pixmap;
        if (side > 0 && !QPixmapCache::find(key, &pixmap)) {
            pixmap = render(side, tint, mode == QIcon::Disabled ? 0.3 : 0.9);
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    QPixmap render(int side, const QColor &tint, double opacity) const
    {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QFile file(":/icons/" + m_name + ".svg");
        if (!file.open(QIODevice::ReadOnly)) {
            qWarning("There is no icon %s", qPrintable(m_name));
            return pixmap;
        }
        QPainter painter(&pixmap);
        painter.setOpacity(opacity);
        QSvgRenderer(file.readAll().replace("currentColor", tint.name().toLatin1())).render(&painter);
        return pixmap;
    }

    QString m_name;
};

} // namespace

QIcon icon(const QString &name)
{
    return QIcon(new TintedIconEngine(name));
}

} // namespace pinwatch
