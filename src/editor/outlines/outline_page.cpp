#include "editor/outlines/outline_page.h"

#include "editor/document/document.h"
#include "editor/outlines/outline_view.h"
#include "editor/session/run_session.h"
#include "editor/widgets/panel_layout.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QToolButton>

namespace pinwatch {

OutlinePage::OutlinePage(Document &document, const RunSession &session)
    : m_document(document), m_session(session), m_toolBar(makePanelToolBar())
{
    connect(&document, &Document::changed, this, &OutlinePage::refreshIfShown);
    connect(&session, &RunSession::casesChanged, this, &OutlinePage::refreshIfShown);
    connect(&session, &RunSession::cleared, this, &OutlinePage::refreshIfShown);
}

QList<QAction *> OutlinePage::commands() const
{
    return focusProxy()->actions();
}

void OutlinePage::refreshIfShown()
{
    if (isVisible())
        refresh();
}

void OutlinePage::showEvent(QShowEvent *)
{
    refresh();
}

void OutlinePage::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        refreshIfShown();
}

void OutlinePage::assemble(OutlineView &view, const QList<QWidget *> &parts)
{
    m_toolBar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    stackInPanel(*this, QList<QWidget *>{m_toolBar} + parts);
    static_cast<QBoxLayout *>(layout())->setStretchFactor(parts.last(), 1);
    setFocusProxy(&view);
    for (const OutlineView *each : findChildren<OutlineView *>())
        connect(each, &OutlineView::activated, this, &OutlinePage::formRequested);
}

void OutlinePage::addButtons(const OutlineView &view, const QStringList &ids, Qt::ToolButtonStyle style)
{
    for (const QString &id : ids) {
        auto *command = view.findChild<QAction *>(id);
        m_toolBar->addAction(command);
        auto *button = static_cast<QToolButton *>(m_toolBar->widgetForAction(command));
        button->setToolButtonStyle(style);
        if (command->menu())
            button->setPopupMode(QToolButton::InstantPopup);
    }
}

QMenu *OutlinePage::addMenuCommand(OutlineView &view, const QString &text)
{
    auto *menu = new QMenu(&view);
    menu->setToolTipsVisible(true);
    view.addCommand({"add", text, Qt::Key_Insert, [menu, &view] { menu->popup(view.promptCorner()); }})->setMenu(menu);
    return menu;
}

} // namespace pinwatch
