#include "editor/operator/fitted_label.h"

#include <QPainter>

namespace pinwatch {

FittedLabel::FittedLabel(const char *name, double tallest, Qt::Alignment alignment, bool isBold)
    : m_tallest(tallest), m_isBold(isBold)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setAlignment(alignment | Qt::AlignVCenter);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void FittedLabel::setInk(const QColor &color)
{
    m_ink = color;
    update();
}

void FittedLabel::paintEvent(QPaintEvent *)
{
    constexpr int smallest = 11;
    const QRect room = contentsRect().marginsRemoved({margin(), margin(), margin(), margin()});
    const int flags = int(alignment()) | Qt::TextWordWrap;
    QFont type = font();
    type.setBold(m_isBold);
    bool fits = false;
    for (int size = std::max(smallest, int(m_tallest * window()->height())); size >= smallest && !fits;
         size -= 1 + size / 12) {
        type.setPixelSize(size);
        const QSize needed = QFontMetrics(type).boundingRect(room, flags, text()).size();
        fits = needed.boundedTo(room.size()) == needed;
    }
    QPainter painter(this);
    painter.setFont(type);
    painter.setPen(m_ink.isValid() ? m_ink : palette().color(QPalette::WindowText));
    painter.drawText(room, fits ? flags : int(Qt::AlignTop) | Qt::TextWrapAnywhere, text());
}

} // namespace pinwatch
