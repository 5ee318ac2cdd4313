#include "editor/window/docks.h"

#include "core/tr.h"
#include "editor/widgets/panel_layout.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace pinwatch {

void Docks::add(const QString &id, const QString &title, QWidget *panel)
{
    auto *dock = new QDockWidget(title, &m_window);
    dock->setObjectName(id + "Dock");
    dock->setWidget(panel);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, dock);
    dock->hide();
    m_docks.insert(id, dock);
    m_inOrder.append(dock);
}

void Docks::fillMenu(QMenu &menu)
{
    int number = 0;
    for (QDockWidget *dock : std::as_const(m_inOrder)) {
        menu.addAction(dock->windowTitle(), Qt::ALT | Qt::Key(Qt::Key_1 + number++), dock, [dock] {
            raisePanel(*dock->widget());
            dock->activateWindow();
            for (QWidget *part : dock->findChildren<QWidget *>()) {
                if (part->isVisible() && part->isEnabled() && part->focusPolicy() & Qt::ClickFocus &&
                    !part->inherits("QAbstractButton")) {
                    part->setFocus(Qt::ShortcutFocusReason);
                    return;
                }
            }
        });
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("&Reset the Panels"), &m_window, [this] { arrange(); });
}

void Docks::setShown(bool isShown)
{
    if (isShown == m_isShown)
        return;
    remember();
    m_isShown = isShown;
    if (!isShown) {
        for (QDockWidget *dock : std::as_const(m_inOrder))
            dock->hide();
    } else if (!m_window.restoreState(QSettings().value("panels").toByteArray())) {
        arrange();
    }
}

void Docks::remember() const
{
    if (m_isShown)
        QSettings().setValue("panels", m_window.saveState());
}

void Docks::arrange()
{
    const auto place = [&](Qt::DockWidgetArea area, const QStringList &ids) {
        for (const QString &id : ids) {
            m_docks[id]->setFloating(false);
            m_window.addDockWidget(area, m_docks[id]);
            m_docks[id]->show();
        }
    };
    // Forms are long, so they get the window's whole height.
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    place(Qt::LeftDockWidgetArea, {"suite", "blocks"});
    place(Qt::RightDockWidgetArea, {"properties", "probes"});
    place(Qt::BottomDockWidgetArea, {"verdicts", "problems", "log", "plots"});
    m_window.tabifyDockWidget(m_docks["verdicts"], m_docks["problems"]);
    m_window.tabifyDockWidget(m_docks["problems"], m_docks["log"]);
    m_docks["verdicts"]->raise();

    const int width = m_window.width();
    const int height = m_window.height();
    const int right = std::max(width / 5, m_window.fontMetrics().averageCharWidth() * 60);
    const int bottom = height / 3;
    const int line = m_window.fontMetrics().height() + 6;
    const int suite = std::max(height / 5, 8 * line);
    m_window.resizeDocks({m_docks["suite"], m_docks["properties"], m_docks["verdicts"], m_docks["plots"]},
                         {std::max(width / 8, 195), right, (width - right) * 42 / 100, (width - right) * 58 / 100},
                         Qt::Horizontal);
    m_window.resizeDocks(
        {m_docks["suite"], m_docks["blocks"], m_docks["properties"], m_docks["probes"], m_docks["plots"]},
        {suite, height - bottom - suite - 4 * line, height * 2 / 3, height / 4, bottom}, Qt::Vertical);
}

} // namespace pinwatch
