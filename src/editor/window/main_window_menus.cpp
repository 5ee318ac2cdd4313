#include "editor/window/main_window.h"

#include "core/tr.h"
#include "core/version.h"
#include "editor/canvas/canvas_actions.h"
#include "editor/document/part_edits.h"
#include "editor/history/history_panel.h"
#include "editor/theme/icons.h"
#include "editor/viewer/signals_view.h"
#include "editor/widgets/labels.h"
#include "editor/window/design_view.h"
#include "editor/window/library_commands.h"
#include "editor/window/manual_window.h"
#include "editor/window/operator_command.h"
#include "editor/window/page_tabs.h"
#include "editor/window/plan_editors.h"
#include "editor/window/preferences.h"
#include "editor/window/run_files.h"
#include "editor/window/run_workspace.h"
#include "editor/window/search.h"
#include "editor/window/station_commands.h"
#include "editor/window/suite_files.h"
#include "editor/window/variant_commands.h"

#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace pinwatch {

void MainWindow::addMenus()
{
    m_toolBar = addToolBar(Tr::tr("Tool Bar"));
    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({18, 18});
    m_views->fillToolBar(*m_toolBar);
    fillFileMenu(*menuBar()->addMenu(Tr::tr("&File")), *m_toolBar);
    QMenu *edit = menuBar()->addMenu(Tr::tr("&Edit"));
    fillEditMenu(*edit, *m_toolBar);

    QMenu *view = menuBar()->addMenu(Tr::tr("&View"));
    view->addActions(m_views->commands());
    view->addSeparator();
    view->addAction(m_tabs->stepListAction());
    m_canvasActions->fillViewMenu(*view);
    view->addSeparator();
    QMenu *panels = view->addMenu(Tr::tr("&Panels"));
    panels->addAction(Tr::tr("Canvas"), Qt::ALT | Qt::Key_0, this, [this] {
        if (QWidget *page = m_tabs->currentWidget())
            page->setFocus(Qt::ShortcutFocusReason);
    });
    m_design->fillMenu(*panels);
    addPreferenceMenus(*view);

    QMenu *diagram = menuBar()->addMenu(Tr::tr("&Diagram"));
    diagram->addAction(Tr::tr("New &Diagram"), Qt::CTRL | Qt::Key_T, this, [this] { addDiagram(m_document); });
    offerLibraryCommands(*this, *diagram);
    diagram->addSeparator();
    m_canvasActions->fillDiagramMenu(*diagram);
    m_canvasActions->fillToolBar(*m_toolBar);
    m_toolBar->addSeparator();

    QMenu *plan = menuBar()->addMenu(Tr::tr("P&lan"));
    fillPlanMenu(*this, *plan);
    QMenu *probes = menuBar()->addMenu(Tr::tr("&Probes"));
    m_run->fillProbesMenu(*probes);
    QMenu *run = menuBar()->addMenu(Tr::tr("&Run"));
    m_run->fillRunMenu(*run);
    addStationCommands(*this, *run);
    addOperatorCommand(*this, *run);
    addVariantCommands(m_document, *run, *m_toolBar);
    m_run->commands().fillToolBar(*m_toolBar);
    fillHelpMenu(*menuBar()->addMenu(Tr::tr("&Help")));
    // A menu hears of its commands before they act.
    for (const QMenu *menu : {panels, diagram, plan})
        connect(menu, &QMenu::triggered, this, [this] { m_views->switchTo(View::Design); });
    for (const QMenu *menu : {edit, panels, diagram, plan, probes, run})
        m_suiteActions.append(menu->menuAction());
}

void MainWindow::fillFileMenu(QMenu &menu, QToolBar &toolBar)
{
    toolBar.addAction(
        menu.addAction(icon("new"), Tr::tr("&New Suite"), QKeySequence::New, this, &MainWindow::startEmpty));
    menu.addAction(icon("good-run"), Tr::tr("New from &Good Runs…"), this, &MainWindow::chooseGoodRuns);
    menu.addAction(icon("recording"), Tr::tr("New &from a Recording…"), this, &MainWindow::chooseFirstRecording);
    menu.addAction(Tr::tr("New &Window"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, &MainWindow::openAnotherWindow);
    menu.addSeparator();
    toolBar.addAction(
        menu.addAction(icon("open"), Tr::tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseAnyFiles));
    QMenu *recent = menu.addMenu(Tr::tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : SuiteFiles::recentFiles())
            recent->addAction(menuText(QDir::toNativeSeparators(path)), this, [this, path] { openFile(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    // The start page has no Run menu.
    menu.addAction(m_run->files().openAction());
    menu.addAction(m_run->files().historyAction());
    menu.addSeparator();
    QAction *save = menu.addAction(icon("save"), Tr::tr("&Save"), QKeySequence::Save, m_files.get(), &SuiteFiles::save);
    toolBar.addAction(save);
    toolBar.addSeparator();
    m_suiteActions << save
                   << menu.addAction(Tr::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, m_files.get(),
                                     &SuiteFiles::saveAs);
    menu.addSeparator();
    const auto addExport = [&](HistoryPanel::Export kind, const QString &title) {
        m_suiteActions << menu.addAction(title, this, [this, kind] {
            m_views->switchTo(View::Results);
            findChild<QAction *>("showHistory")->trigger();
            m_run->historyPanel()->exportAs(kind);
        });
    };
    addExport(HistoryPanel::Export::Report, Tr::tr("Export the History as a Yield Report…"));
    addExport(HistoryPanel::Export::Measurements, Tr::tr("Export the History as CSV…"));
    menu.addSeparator();
    m_suiteActions << menu.addAction(icon("home"), Tr::tr("&Close Suite"), Qt::CTRL | Qt::Key_W, this, [this] {
        if (leaveSuite()) {
            m_files->close();
            showWork(false);
        }
    });
    menu.addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, qApp, &QApplication::closeAllWindows, Qt::QueuedConnection);
}

void MainWindow::fillEditMenu(QMenu &menu, QToolBar &toolBar)
{
    QAction *undo = m_document.undoStack()->createUndoAction(this, Tr::tr("&Undo"));
    undo->setIcon(icon("undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction *redo = m_document.undoStack()->createRedoAction(this, Tr::tr("&Redo"));
    redo->setIcon(icon("redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (QAction *action : {undo, redo}) {
        menu.addAction(action);
        toolBar.addAction(action);
        // What was changed back must not be out of sight.
        connect(action, &QAction::triggered, this, [this] {
            if (!m_document.selection().isEmpty())
                Q_EMIT m_document.revealRequested(SuitePath(m_document.selection().first()));
        });
    }
    toolBar.addSeparator();
    menu.addSeparator();
    m_canvasActions->fillEditMenu(menu);
    menu.addSeparator();
    menu.addAction(icon("search"), Tr::tr("&Find…"), QKeySequence::Find, this, [this] {
        if (m_views->current() == View::Signals)
            return m_signals->focusSearch();
        m_views->switchTo(View::Design);
        findInSuite(*this, m_document);
    });
}

void MainWindow::fillHelpMenu(QMenu &menu)
{
    menu.addAction(Tr::tr("&Manual"), Qt::Key_F1, this, [this] { showManual(*this); });
    menu.addAction(icon("search"), Tr::tr("Find a &Command…"), Qt::CTRL | Qt::Key_K, this,
                   [this] { findCommand(*this); });
    menu.addSeparator();
    menu.addAction(Tr::tr("&About Pinwatch"), this, [this] {
        QMessageBox::about(
            this, Tr::tr("About Pinwatch"),
            fill(Tr::tr("Pinwatch %1\n\nDataflow tests with probes that learn their limits from good runs.\n\n"
                        "Free software under the GNU General Public License, version 3."),
                 programVersion()));
    });
}

} // namespace pinwatch
