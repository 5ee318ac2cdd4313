#include "editor/widgets/popup.h"

#include "editor/widgets/panel_layout.h"

#include <QLineEdit>
#include <QScreen>

namespace pinwatch {

Popup::Popup(QWidget *parent, const QString &purpose, QWidget *below) : QFrame(parent, Qt::Popup), m_line(new QLineEdit)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameStyle(QFrame::Box | QFrame::Plain);
    setForegroundRole(QPalette::Mid);
    m_line->setPlaceholderText(purpose);
    m_line->setAccessibleName(purpose);
    makeColumn(*this, 4, {m_line, below}, {5, 5, 5, 5});
}

void Popup::showAt(QPoint corner)
{
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(std::max(room.left(), std::min(corner.x(), room.right() - width())),
         std::max(room.top(), std::min(corner.y(), room.bottom() - height())));
    show();
    m_line->setFocus();
}

} // namespace pinwatch
