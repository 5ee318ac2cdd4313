#include "editor/window/saved_run_window.h"

#include "core/tr.h"
#include "editor/panels/log_panel.h"
#include "editor/panels/plots_panel.h"
#include "editor/panels/verdicts_panel.h"
#include "editor/widgets/labels.h"
#include "suite/suite_file.h"

#include <QFileInfo>
#include <QMenuBar>
#include <QSplitter>
#include <QStatusBar>
#include <QTabWidget>

namespace pinwatch {

SavedRunWindow::SavedRunWindow(const RunResult &run, const QString &path, const Catalog &catalog, QWidget *parent)
    : QMainWindow(parent), m_document(catalog), m_session(m_document), m_files(m_document, m_session, this)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(QFileInfo(path).fileName());
    resize(1180, 600);
    m_document.reset(parseSuite(run.info.suiteText, run.info.suitePath, catalog).suite.value_or(Suite()), path);

    auto *verdicts = new VerdictsPanel(m_document, m_session);
    auto *plots = new PlotsPanel(m_document, m_session);
    plots->setReadOnly();
    connect(verdicts, &VerdictsPanel::placeChosen, plots, &PlotsPanel::showPlace);
    auto *tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->setTabPosition(QTabWidget::South);
    tabs->addTab(verdicts, Tr::tr("Verdicts"));
    tabs->addTab(new LogPanel(m_session), Tr::tr("Log"));
    auto *splitter = new QSplitter;
    splitter->addWidget(tabs);
    splitter->addWidget(plots);
    setCentralWidget(splitter);

    QMenu *menu = menuBar()->addMenu(Tr::tr("&File"));
    menu->addActions(m_files.actions());
    menu->addAction(Tr::tr("Go to &Next Failure"), Qt::Key_F8, verdicts, &VerdictsPanel::chooseNextFailure);
    menu->addAction(Tr::tr("&Close"), QKeySequence::Close, this, &QWidget::close);
    const QString started = QLocale().toString(run.info.started.toLocalTime(), QLocale::ShortFormat);
    const QString suite = run.info.suitePath.isEmpty() ? Tr::tr("Untitled") : run.info.suitePath;
    QLabel *origin = plainLabel(fill(Tr::tr("Run of %1, started %2"), suite, started));
    origin->setWordWrap(false);
    origin->setMinimumWidth(1);
    statusBar()->addWidget(origin, 1);
    m_session.present(run);
}

SavedRunWindow::~SavedRunWindow()
{
    // The panels read the document and the session, which go before a window's children do.
    delete centralWidget();
}

} // namespace pinwatch
