#include "editor/widgets/popup.h"

#include <QLineEdit>
#include <QScreen>
#include <QVBoxLayout>

namespace pinwatch {

Popup::Popup(QWidget *parent, const QString &purpose, QWidget *below) : QFrame(parent, Qt::Popup), m_line(new QLineEdit)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameStyle(QFrame::Box | QFrame::Plain);
    setForegroundRole(QPalette::Mid);
    m_line->setPlaceholderText(purpose);
    m_line->setAccessibleName(purpose);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(5, 5, 5, 5);
    column->setSpacing(4);
    column->addWidget(m_line);
    column->addWidget(below);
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
