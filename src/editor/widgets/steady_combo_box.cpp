#include "editor/widgets/steady_combo_box.h"

#include <QKeyEvent>

namespace pinwatch {

SteadyComboBox::SteadyComboBox()
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setFocusPolicy(Qt::StrongFocus);
}

void SteadyComboBox::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

void SteadyComboBox::keyPressEvent(QKeyEvent *event)
{
    const QList<int> opening{Qt::Key_Up,   Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown,
                             Qt::Key_Home, Qt::Key_End,  Qt::Key_F4};
    if (opening.contains(event->key()) || (!event->text().isEmpty() && event->text().front().isPrint()))
        showPopup();
    else
        event->ignore();
}

} // namespace pinwatch
