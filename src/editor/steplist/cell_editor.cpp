#include "editor/steplist/cell_editor.h"

#include "core/error.h"
#include "core/tr.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"

#include <QApplication>
#include <QKeyEvent>

namespace pinwatch {

CellEditor::CellEditor(QWidget &view, QWidget &viewport, const QRect &cell, Task task)
    : QLineEdit(task.text, &viewport), m_view(view), m_task(std::move(task)), m_hint(plainLabel({}, &viewport))
{
    setObjectName("cellEditor");
    setAccessibleName(m_task.hint);
    setGeometry(cell);
    m_hint->setObjectName("cellHint");
    m_hint->setAutoFillBackground(true);
    m_hint->setFrameShape(QFrame::StyledPanel);
    m_hint->setMargin(5);
    showHint(m_task.hint, false);
    connect(this, &QLineEdit::textEdited, this, [this] { showHint(m_task.hint, false); });
    selectAll();
    show();
    setFocus();
    qApp->installEventFilter(this);
}

void CellEditor::showHint(const QString &text, bool isRefusal)
{
    QPalette colors = m_view.palette();
    if (isRefusal)
        colors.setColor(m_hint->foregroundRole(), verdictColor(Verdict::Failed, colors));
    m_hint->setPalette(colors);
    m_hint->setText(text);
    const QSize room = parentWidget()->size();
    const int hintWidth = std::min({fontMetrics().horizontalAdvance(text) + 24, 460, room.width()});
    const int hintHeight = m_hint->heightForWidth(hintWidth);
    const int below = geometry().bottom() + 2;
    m_hint->setGeometry(std::min(x(), room.width() - hintWidth),
                        below + hintHeight <= room.height() ? below : y() - hintHeight - 2, hintWidth, hintHeight);
    m_hint->setVisible(!text.isEmpty());
}

void CellEditor::discard()
{
    m_isBusy = true;
    qApp->removeEventFilter(this);
    if (hasFocus())
        m_view.setFocus();
    hide();
    m_hint->hide();
    m_hint->deleteLater();
    deleteLater();
}

bool CellEditor::enter()
{
    m_isBusy = true;
    try {
        if (text() != m_task.text)
            m_task.take(text());
    } catch (const Error &error) {
        showHint(error.message() + '\n' + Tr::tr("Nothing is changed yet. Escape leaves it as it was."), true);
        m_isBusy = false;
        return false;
    }
    discard();
    return true;
}

bool CellEditor::event(QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress && !m_isBusy ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        discard();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab) {
        if (enter() && m_task.goOn)
            m_task.goOn();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        if (enter())
            QApplication::sendEvent(&m_view, event);
    } else {
        const bool isHandled = QLineEdit::event(event);
        // Keys that a line has no use for must not steer the list behind it.
        if (key != 0)
            event->accept();
        return isHandled;
    }
    return true;
}

bool CellEditor::eventFilter(QObject *watched, QEvent *event)
{
    const auto *widget = qobject_cast<QWidget *>(watched);
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    const bool isClickElsewhere = isPress && widget && widget != this && widget->window() == window();
    const bool isLeaving =
        (event->type() == QEvent::Shortcut && hasFocus()) || (event->type() == QEvent::Close && widget == window());
    if (event->type() == QEvent::FocusOut && watched == this && !m_isBusy) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            enter();
    }
    if (m_isBusy || !(isClickElsewhere || isLeaving) || enter())
        return false;
    setFocus();
    event->setAccepted(event->type() != QEvent::Close);
    return true;
}

} // namespace pinwatch
