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
    const std::optional<CheckTableModel::Sign> sign = m_model.signAt(index);
    const bool isValue = index.column() >= CheckTableModel::FirstCheckColumn;
    const bool isStacked = isValue && cell.height() >= 2 * line;
    QRect room = cell.adjusted(cellInset, isStacked ? line : 0, -cellInset, 0);
    const QString text = isNarrow ? QString() : index.data().toString();
    // A verdict's name is left out rather than cut.
    const bool isSignAlone =
        isNarrow || (sign && !isValue && option.fontMetrics.horizontalAdvance(text) > room.width() - line);
    if (sign) {
        painter->fillRect(cell, backgroundOf(*sign, option.palette));
        const int side = std::min(line - 2, cell.width());
        const int look = (2 * int(sign->verdict) + int(sign->isStale)) * 256 + side;
        QPixmap &pixmap = m_signs[{option.palette.color(QPalette::Base).rgb(), look}];
        if (const double ratio = painter->device()->devicePixelRatio();
            pixmap.isNull() || pixmap.devicePixelRatio() != ratio)
            pixmap = signPixmap(*sign, side, option.palette, ratio);
        painter->drawPixmap(isNarrow || isStacked ? cell.left() + (cell.width() - side) / 2 : room.left(),
                            cell.top() + (isStacked ? 2 : (cell.height() - side) / 2), pixmap);
        room.setLeft(room.left() + (isStacked ? 0 : line));
    }
    if (!isSignAlone) {
        painter->setPen(option.palette.color(sign && sign->isStale ? QPalette::PlaceholderText : QPalette::Text));
        const Qt::Alignment side = isStacked ? Qt::AlignHCenter : isValue ? Qt::AlignRight : Qt::AlignLeft;
        painter->drawText(
            room, int(Qt::AlignVCenter | side),
            option.fontMetrics.elidedText(text, sign ? Qt::ElideRight : Qt::ElideMiddle, room.width() + 1));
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
    m_limitsHeight = 0;
    int tallestName = 0;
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
        tallestName = std::max(tallestName, int(title.name.size().height()));
        m_limitsHeight = std::max(m_limitsHeight, limits.isEmpty() ? 0 : int(title.limits.size().height()));
    }
    m_limitsHeight = std::min(m_limitsHeight, tallestTitleInLines * line / 2);
    tallest = std::max(tallest, tallestName + m_limitsHeight);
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
        const double limitsTop = room.bottom() + 1 - m_limitsHeight;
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
