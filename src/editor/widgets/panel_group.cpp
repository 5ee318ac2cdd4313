#include "editor/widgets/panel_group.h"

#include "editor/widgets/panel_layout.h"

#include <QLayout>

namespace pinwatch {

PanelGroup::PanelGroup(const QList<QWidget *> &panels, QWidget *parent) : QTabWidget(parent)
{
    setDocumentMode(true);
    setTabBarAutoHide(true);
    for (QWidget *panel : panels) {
        auto *place = new QWidget;
        stackInPanel(*place, {});
        const int index = addTab(place, panel->windowTitle());
        connect(panel, &QWidget::windowTitleChanged, this,
                [this, index](const QString &title) { setTabText(index, title); });
        m_panels.append(panel);
        if (!panel->parent())
            place->layout()->addWidget(panel);
    }
    connect(this, &QTabWidget::tabBarClicked, this, [this](int index) { m_tabBefore = std::max(0, index); });
}

void PanelGroup::gather()
{
    for (int index = 0; index < count(); ++index) {
        if (QWidget *panel = m_panels[index]; panel && isTabVisible(index) && panel->parent() != widget(index)) {
            widget(index)->layout()->addWidget(panel);
            panel->show();
        }
    }
}

void PanelGroup::bringForward(const QWidget &panel)
{
    if (const int index = indexOf(panel.parentWidget()); index != currentIndex()) {
        m_tabBefore = currentIndex();
        setCurrentIndex(index);
    }
}

void PanelGroup::putBack(const QWidget &panel)
{
    if (currentWidget() == panel.parentWidget() && isTabVisible(m_tabBefore))
        setCurrentIndex(m_tabBefore);
}

void PanelGroup::showEvent(QShowEvent *event)
{
    gather();
    QTabWidget::showEvent(event);
}

} // namespace pinwatch
