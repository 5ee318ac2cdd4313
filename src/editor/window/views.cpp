#include "editor/window/views.h"

#include "core/text.h"
#include "core/tr.h"
#include "editor/theme/icons.h"
#include "editor/widgets/panel_layout.h"

#include <QActionGroup>
#include <QLayout>
#include <QToolButton>

namespace pinwatch {

Views::Views(QWidget *parent) : QStackedWidget(parent), m_commands(new QActionGroup(this))
{
    addView("diagram", Tr::tr("Design", "a view"), Tr::tr("Build the suite"));
    addView("signals", Tr::tr("Signals", "a view"), Tr::tr("Look at recordings and at what a run saw"));
    addView("results", Tr::tr("Results", "a view"), Tr::tr("See which check failed in which case"));
    commands().constFirst()->setChecked(true);
}

void Views::addView(const QString &iconName, const QString &title, const QString &help)
{
    auto *page = new QWidget;
    stackInPanel(*page, {});
    const int index = addWidget(page);
    QAction *command = m_commands->addAction(icon(iconName), title);
    command->setCheckable(true);
    command->setEnabled(false);
    command->setShortcut(Qt::ALT | Qt::Key(Qt::Key_1 + index));
    command->setStatusTip(help);
    command->setToolTip(fill("%1 (%2)", help, command->shortcut().toString(QKeySequence::NativeText)));
    connect(command, &QAction::triggered, this, [this, index] { switchTo(View(index)); });
}

void Views::place(View view, QWidget *content)
{
    widget(int(view))->layout()->addWidget(content);
    widget(int(view))->setFocusProxy(content);
    commands().at(int(view))->setEnabled(true);
}

void Views::switchTo(View view)
{
    commands().at(int(view))->setChecked(true);
    if (view == current())
        return;
    setCurrentIndex(int(view));
    currentWidget()->setFocus(Qt::ShortcutFocusReason);
}

QList<QAction *> Views::commands() const
{
    return m_commands->actions();
}

void Views::fillToolBar(QToolBar &toolBar) const
{
    for (QAction *command : commands()) {
        toolBar.addAction(command);
        static_cast<QToolButton *>(toolBar.widgetForAction(command))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    toolBar.addSeparator();
}

} // namespace pinwatch
