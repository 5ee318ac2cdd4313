#include "editor/canvas/note_item.h"

#include "core/tr.h"

#include <QPainter>

namespace pinwatch {
namespace {

constexpr double notePadding = 10;
constexpr double noteTextWidth = 280;

} // namespace

NoteItem::NoteItem(const CanvasContext &context) : CanvasItem(context)
{
    setZValue(-2);
}

void NoteItem::setText(const QString &text)
{
    prepareGeometryChange();
    m_text = text.isEmpty() ? Tr::tr("Empty note") : text;
    const QRectF needed =
        QFontMetricsF(style().font).boundingRect(QRectF(0, 0, noteTextWidth, 0), Qt::TextWordWrap, m_text);
    m_frame = {0, 0, std::max(needed.width() + 4, 80.0) + 2 * notePadding, needed.height() + 2 * notePadding};
}

void NoteItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    painter->setPen(isMarked() ? QPen(style().selection, 2.5) : QPen(style().outline, 1));
    painter->setBrush(style().note);
    painter->drawRoundedRect(m_frame, 3, 3);
    painter->setPen(style().text);
    painter->setFont(style().font);
    painter->drawText(m_frame.adjusted(notePadding, notePadding, -notePadding, 0), Qt::TextWordWrap, m_text);
}

} // namespace pinwatch
