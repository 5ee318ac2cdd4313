#include "editor/window/design_view.h"

#include "core/tr.h"
#include "editor/widgets/panel_group.h"
#include "editor/widgets/panel_layout.h"
#include "editor/widgets/panel_splitter.h"

#include <QMenu>

namespace pinwatch {
namespace {

/// From this width on, in the size of the font, the pages keep their share with a column on either side.
constexpr int wideInLetters = 145;

void focusPanel(QWidget &panel)
{
    raisePanel(panel);
    for (QWidget *part : panel.parentWidget()->findChildren<QWidget *>()) {
        if (part->isVisible() && part->isEnabled() && part->focusPolicy() & Qt::ClickFocus &&
            !part->inherits("QAbstractButton"))
            return part->setFocus(Qt::ShortcutFocusReason);
    }
}

} // namespace

DesignView::DesignView(QWidget *pages, const Panels &panels, QWidget *parent)
    : QWidget(parent), m_panels(panels), m_upper(new PanelGroup({panels.suite, panels.blocks, panels.plots})),
      m_left(new PanelSplitter("designLeft", Qt::Vertical,
                               {{new PanelGroup({panels.suite}), 14}, {new PanelGroup({panels.blocks})}}))
{
    auto *right = new PanelSplitter(
        "designRight", Qt::Vertical,
        {{m_upper, 14.5, 0.33},
         {new PanelGroup({panels.properties})},
         {new PanelGroup({panels.probes, panels.verdicts, panels.problems, panels.log}), 10.5, 0.25}});
    m_columns = new PanelSplitter("design", Qt::Horizontal, {{m_left, 13}, {pages}, {right, sideColumnLines}});
    m_left->hide();
    stackInPanel(*this, {m_columns});
}

void DesignView::fillMenu(QMenu &menu)
{
    int digit = Qt::Key_4;
    for (QWidget *panel : {m_panels.suite, m_panels.blocks, m_panels.properties, m_panels.probes, m_panels.verdicts,
                           m_panels.plots, m_panels.problems, m_panels.log}) {
        QAction *command = menu.addAction(panel->windowTitle(), panel, [panel] { focusPanel(*panel); });
        if (digit <= Qt::Key_9)
            command->setShortcut(Qt::ALT | Qt::Key(digit++));
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("&Reset the Panels"), this, [this] {
        for (PanelSplitter *splitter : window()->findChildren<PanelSplitter *>())
            splitter->forgetSizes();
    });
}

void DesignView::resizeEvent(QResizeEvent *)
{
    if (const bool isWide = width() >= wideInLetters * fontInfo().pixelSize(); isWide == m_left->isHidden())
        setWide(isWide);
}

void DesignView::setWide(bool isWide)
{
    for (const int suiteOrBlocks : {0, 1})
        m_upper->setTabVisible(suiteOrBlocks, !isWide);
    m_upper->setCurrentIndex(isWide ? m_upper->count() - 1 : 0);
    m_left->setVisible(isWide);
    if (isVisible())
        m_upper->gather();
    m_columns->arrange();
}

} // namespace pinwatch
