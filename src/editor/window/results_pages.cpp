#include "editor/window/results_pages.h"

#include "core/tr.h"

#include <QActionGroup>
#include <QToolBar>

namespace pinwatch {

ResultsPages::ResultsPages(QWidget *latestRun, QWidget *history) : m_commands(new QActionGroup(this))
{
    addPage(latestRun, "showLatestRun", Tr::tr("Latest Run"), Tr::tr("See which check failed in which case"));
    addPage(history, "showHistory", Tr::tr("History"), Tr::tr("See the yield, the trends and all runs of this suite"));
    m_commands->setVisible(false);
    showLatestRun();
}

void ResultsPages::addPage(QWidget *page, const QString &name, const QString &title, const QString &help)
{
    const int index = addWidget(page);
    QAction *command = m_commands->addAction(title);
    command->setObjectName(name);
    command->setCheckable(true);
    command->setToolTip(help);
    connect(command, &QAction::triggered, this, [this, index] { showPage(index); });
}

void ResultsPages::showPage(int index)
{
    m_commands->actions().at(index)->setChecked(true);
    setCurrentIndex(index);
    setFocusProxy(currentWidget());
}

void ResultsPages::fillToolBar(QToolBar &toolBar) const
{
    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar.addWidget(gap);
    toolBar.addActions(m_commands->actions());
}

void ResultsPages::showEvent(QShowEvent *)
{
    m_commands->setVisible(true);
}

void ResultsPages::hideEvent(QHideEvent *)
{
    m_commands->setVisible(false);
}

} // namespace pinwatch
