#include "editor/widgets/panel_layout.h"

#include "core/text.h"
#include "editor/widgets/panel_group.h"

#include <QAbstractScrollArea>

namespace pinwatch {
namespace {

PanelGroup *groupAround(QWidget *widget)
{
    while (widget && !qobject_cast<PanelGroup *>(widget))
        widget = widget->parentWidget();
    return static_cast<PanelGroup *>(widget);
}

} // namespace

QToolBar *makePanelToolBar()
{
    auto *bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->layout()->setContentsMargins(2, 1, 2, 1);
    return bar;
}

QVBoxLayout *makeColumn(QWidget &owner, int spacing, const QList<QWidget *> &parts, QMargins margins)
{
    auto *column = new QVBoxLayout(&owner);
    column->setContentsMargins(margins);
    column->setSpacing(spacing);
    for (QWidget *part : parts)
        column->addWidget(part);
    return column;
}

void stackInPanel(QWidget &panel, const QList<QWidget *> &parts)
{
    QVBoxLayout *column = makeColumn(panel, 0);
    for (QWidget *part : parts)
        column->addWidget(part, qobject_cast<QAbstractScrollArea *>(part) ? 1 : 0);
}

void raisePanel(QWidget &panel)
{
    if (PanelGroup *group = groupAround(&panel))
        group->bringForward(panel);
}

void lowerPanel(QWidget &panel)
{
    if (PanelGroup *group = groupAround(&panel))
        group->putBack(panel);
}

void showCountInTitle(QWidget &panel, const QString &title, qint64 count)
{
    panel.setWindowTitle(count == 0 ? title : fill("%1 (%2)", title, count));
}

} // namespace pinwatch
