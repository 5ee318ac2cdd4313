#include "editor/panels/check_table_look.h"

#include "core/text.h"
#include "editor/panels/check_table_model.h"
#include "editor/theme/theme.h"
#include "editor/theme/verdict_style.h"

#include <QPainter>

namespace pinwatch {
namespace {

constexpr int tallestTitleInLines = 12;

QStaticText wrappedTitle(QString text, int width, const QFont &font)
{
    // Names of signals have no spaces to break at.
    text.replace('_', QString('_') + QChar(0x200b));
    QStaticText title(shortened(text.simplified(), 80));
    title.setTextFormat(Qt::PlainText);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    title.setTextOption(option);
    title.setTextWidth(width);
    title.prepare({}, font);
    return title;
}

/// From the bottom of `rect` upwards.
void drawUpright(QPainter &painter, const QRect &rect, const QString &text)
{
    const QTransform before = painter.transform();
    painter.translate(rect.left(), rect.bottom());
    painter.rotate(-90);
    painter.drawText(QRect(0, 0, rect.height(), rect.width()), Qt::AlignVCenter | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, rect.height()));
    painter.setTransform(before);
}

QPixmap signPixmap(const CheckTableModel::Sign &sign, int side, const QPalette &palette, double pixelRatio)
{
    QPixmap pixmap(QSize(side, side) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintVerdict(painter, QRectF(0, 0, side, side), sign.verdict, palette, sign.isStale);
    return pixmap;
}

/// Failures stand out from passes by their strength too, not only by their hue.
QColor backgroundOf(const CheckTableModel::Sign &sign, const QPalette &palette)
{
    const Verdict tint = sign.hasWarnings ? std::max(sign.verdict, Verdict::Inconclusive) : sign.verdict;
    return blended(palette.color(QPalette::Base), verdictColor(sign.isStale ? Verdict::None : tint, palette),
                   tint > Verdict::Success && !sign.isStale ? 0.26 : 0.09);
}

} // namespace

void CheckCellPainter::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QRect cell = option.rect.adjusted(0, 0, -1, -1);
    const int line = option.fontMetrics.height();
    const bool isNarrow = isNarrowColumn(option.rect.width(), line);
    const bool isTall = cell.height() > 3 * line;
    const std::optional<CheckTableModel::Sign> sign = m_model.signAt(index);
    QRect room = cell.adjusted(cellInset, 0, -cellInset, 0);
    if (sign) {
        painter->fillRect(cell, backgroundOf(*sign, option.palette));
        const int side = std::min(line - 2, cell.width());
        const int look = (2 * int(sign->verdict) + int(sign->isStale)) * 256 + side;
        QPixmap &pixmap = m_signs[{option.palette.color(QPalette::Base).rgb(), look}];
        if (const double ratio = painter->device()->devicePixelRatio();
            pixmap.isNull() || pixmap.devicePixelRatio() != ratio)
            pixmap = signPixmap(*sign, side, option.palette, ratio);
        painter->drawPixmap(isNarrow ? cell.left() + (cell.width() - side) / 2 : room.left(),
                            isNarrow && isTall ? cell.bottom() - line : cell.top() + (cell.height() - side) / 2,
                            pixmap);
        room.setLeft(room.left() + line);
    }
    if (!isNarrow || isTall) {
        const QString text = index.data().toString();
        painter->setPen(option.palette.color(sign && sign->isStale ? QPalette::PlaceholderText : QPalette::Text));
        const bool isValue = index.column() >= CheckTableModel::FirstCheckColumn;
        if (isNarrow)
            drawUpright(*painter, cell.adjusted(0, 0, 0, -line - cellInset), text);
        else
            painter->drawText(
                room, Qt::AlignVCenter | (isValue ? Qt::AlignRight : Qt::AlignLeft),
                option.fontMetrics.elidedText(text, sign ? Qt::ElideRight : Qt::ElideMiddle, room.width()));
    }
    if (option.state & QStyle::State_Selected) {
        painter->setPen(QPen(option.palette.color(QPalette::Active, QPalette::Highlight), 2, Qt::SolidLine,
                             Qt::SquareCap, Qt::MiterJoin));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(cell.adjusted(1, 1, -1, -1));
    }
}

CheckHeader::CheckHeader(const CheckTableModel &model, QWidget *parent)
    : QHeaderView(Qt::Horizontal, parent), m_model(model)
{
    setSectionsClickable(true);
}

void CheckHeader::layOutTitles()
{
    const int line = fontMetrics().height();
    int tallest = line;
    m_titles.clear();
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const QString name = m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        Title &title = m_titles.emplace_back();
        if (isNarrowColumn(sectionSize(column), line)) {
            tallest = std::max(tallest, sectionSize(column) < line - 3 ? 0 : fontMetrics().horizontalAdvance(name) + 2);
            continue;
        }
        const int width = sectionSize(column) - 2 * cellInset;
        const QString limits = m_model.headerData(column, Qt::Horizontal, CheckTableModel::limitsRole).toString();
        title.name = wrappedTitle(name, width, font());
        title.limits = wrappedTitle(limits, width, font());
        tallest =
            std::max(tallest, int(title.name.size().height() + (limits.isEmpty() ? 0 : title.limits.size().height())));
    }
    m_height = std::min(tallest, tallestTitleInLines * line) + 3 * cellInset;
    viewport()->update();
}

void CheckHeader::paintSection(QPainter *painter, const QRect &rect, int column) const
{
    if (column >= m_titles.size())
        return;
    painter->fillRect(rect, palette().base());
    painter->fillRect(rect.adjusted(0, 0, -1, -1), palette().window());
    const Verdict verdict = m_model.verdictOfColumn(column);
    const QColor color =
        verdict > Verdict::Success ? verdictColor(verdict, palette()) : palette().color(QPalette::Text);
    const QRect room = rect.adjusted(0, 2 * cellInset, -1, -cellInset);
    const int line = fontMetrics().height();
    painter->setFont(font());
    painter->setPen(color);
    if (const auto &[name, limits] = m_titles[column]; !isNarrowColumn(rect.width(), line)) {
        const double limitsTop = room.bottom() + 1 - (limits.text().isEmpty() ? 0 : limits.size().height());
        painter->drawStaticText(QPointF(room.left() + cellInset, limitsTop - name.size().height()), name);
        painter->setPen(palette().color(QPalette::PlaceholderText));
        painter->drawStaticText(QPointF(room.left() + cellInset, limitsTop), limits);
    } else if (rect.width() >= line - 3) {
        drawUpright(*painter, room, m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    }
    if (column == m_model.sortedColumn()) {
        const bool pointsUp = sortIndicatorOrder() == Qt::AscendingOrder;
        const QPointF tip(rect.center().x(), rect.top() + (pointsUp ? 2 : 7));
        const double base = pointsUp ? 5 : -5;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(palette().text());
        painter->drawPolygon(QPolygonF({tip, tip + QPointF(-4, base), tip + QPointF(4, base)}));
    }
}

} // namespace pinwatch
