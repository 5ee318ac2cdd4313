#include "editor/window/main_window.h"

#include "core/tr.h"
#include "editor/canvas/canvas_actions.h"
#include "editor/canvas/step_adding.h"
#include "editor/document/own_files.h"
#include "editor/forms/diagram_pages.h"
#include "editor/forms/import_dialog.h"
#include "editor/outlines/analysis_page.h"
#include "editor/panels/block_palette.h"
#include "editor/panels/properties_panel.h"
#include "editor/panels/suite_panel.h"
#include "editor/session/run_session.h"
#include "editor/session/signal_session.h"
#include "editor/steplist/step_list.h"
#include "editor/viewer/signals_view.h"
#include "editor/widgets/file_chooser.h"
#include "editor/widgets/notice_bar.h"
#include "editor/widgets/panel_layout.h"
#include "editor/window/design_view.h"
#include "editor/window/page_tabs.h"
#include "editor/window/plan_editors.h"
#include "editor/window/recording_choice.h"
#include "editor/window/recovery.h"
#include "editor/window/results_pages.h"
#include "editor/window/results_view.h"
#include "editor/window/run_files.h"
#include "editor/window/run_workspace.h"
#include "editor/window/start_page.h"
#include "editor/window/suggesting.h"
#include "editor/window/suite_files.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace pinwatch {

MainWindow::MainWindow(const Catalog &catalog)
    : m_document(catalog), m_notices(new NoticeBar),
      m_files(std::make_unique<SuiteFiles>(m_document, *m_notices, this)),
      m_recovery(std::make_unique<Recovery>(m_document, *m_files, *m_notices)),
      m_run(new RunWorkspace(m_document, this)), m_tabs(new PageTabs(m_document, m_run->session())),
      m_suitePanel(new SuitePanel(m_document)), m_properties(new PropertiesPanel(m_document)),
      m_canvasActions(new CanvasActions(m_document, m_run->probeCommands(), m_run->commands().stepActions(), this)),
      m_middle(new QStackedWidget), m_views(new Views)
{
    setWindowIcon(QIcon(":/icons/pinwatch.svg"));
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize roomy(1600, 950);
        resize(roomy.boundedTo(screen()->availableSize() * 0.9));
        if (size() != roomy)
            setWindowState(Qt::WindowMaximized);
    }
    addMiddle();
    addDesignView();
    addSignalsView();
    addMenus();
    addResultsView();
    statusBar()->addPermanentWidget(m_run->sourcesWidget());
    statusBar()->addPermanentWidget(m_run->statusWidget());
    connect(m_files.get(), &SuiteFiles::message, this, &MainWindow::showMessage);
    connect(&m_document, &Document::replaced, this, [this] {
        m_views->switchTo(View::Design);
        showWork(true);
    });
    connect(&m_document, &Document::pathChanged, this, &MainWindow::updateTitle);
    connect(m_document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    showWork(false);
}

MainWindow::~MainWindow()
{
    // The parts refer to the document and to the run's session, so they go before those.
    m_tabs->disconnect();
    m_views->disconnect(this);
    m_document.disconnect();
    delete m_signals;
    delete m_canvasActions;
    delete m_properties;
    delete m_suitePanel;
    delete m_tabs;
    delete m_run;
}

void MainWindow::addMiddle()
{
    auto *start = new StartPage;
    connect(start, &StartPage::lookWanted, this, &MainWindow::chooseAnyFiles);
    connect(start, &StartPage::recordingWanted, this, &MainWindow::chooseFirstRecording);
    connect(start, &StartPage::emptySuiteWanted, this, &MainWindow::startEmpty);
    connect(start, &StartPage::benchTestWanted, this, [this] { m_files->startBenchTest(); });
    connect(start, &StartPage::openDialogWanted, this, &MainWindow::chooseSuite);
    connect(start, &StartPage::suggestionWanted, this, &MainWindow::chooseGoodRuns);
    connect(start, &StartPage::fileChosen, this, &MainWindow::openFile);
    m_middle->addWidget(start);
    m_middle->addWidget(m_views);
    setCentralWidget(new QWidget);
    stackInPanel(*centralWidget(), {m_notices, m_middle});

    connect(m_tabs, &PageTabs::diagramOpened, this, [this](const DiagramPage *page) {
        const CanvasView *canvas = &page->canvas();
        connect(&page->list(), &StepList::formRequested, m_properties, &PropertiesPanel::focusFirstField);
        connect(canvas, &CanvasView::message, this, &MainWindow::showMessage);
        connect(canvas, &CanvasView::formRequested, m_properties, &PropertiesPanel::focusFirstField);
        connect(canvas, &CanvasView::badgeClicked, m_run->plotsPanel(), &PlotsPanel::showSelection);
    });
    connect(m_tabs, &PageTabs::frontChanged, this, &MainWindow::followFront);
    connect(m_views, &Views::currentChanged, this, &MainWindow::followFront);
}

void MainWindow::followFront()
{
    // No command may edit a canvas that is out of sight.
    const DiagramPage *page = m_views->current() == View::Design ? m_tabs->currentDiagramPage() : nullptr;
    m_canvasActions->setView(page && !page->showsList() ? &page->canvas() : nullptr);
    m_canvasActions->setStandIn(page && page->showsList() ? &page->list() : nullptr);
    m_design->setFocusProxy(m_tabs->currentWidget());
    m_properties->setPathInFront(m_tabs->pathInFront());
    m_suitePanel->markPathInFront(m_tabs->pathInFront());
}

void MainWindow::addDesignView()
{
    m_properties->addPageMaker(
        [this](const SuitePath &path) { return makeDiagramPage(m_document, m_run->session(), path); });
    auto *palette = new BlockPalette(m_document);
    connect(palette, &BlockPalette::chosen, this, [this](const QString &key) {
        if (const DiagramPage *page = m_tabs->currentDiagramPage())
            page->showsList() ? page->list().addBlock(key) : addBlock(page->canvas(), key);
        else
            showMessage(Tr::tr("Open a diagram to add a step to it."));
    });
    m_suitePanel->setWindowTitle(Tr::tr("Suite"));
    palette->setWindowTitle(Tr::tr("Blocks"));
    m_properties->setWindowTitle(Tr::tr("Properties"));
    m_design = new DesignView(m_tabs, {m_suitePanel, palette, m_properties, m_run->plotsPanel(), m_run->probesPanel(),
                                       m_run->verdictsPanel(), m_run->problemsPanel(), m_run->logPanel()});
    m_views->place(View::Design, m_design);
    connect(m_run, &RunWorkspace::viewWanted, m_views, &Views::switchTo);
    addPlanEditors(*this);
}

void MainWindow::addSignalsView()
{
    m_signals = new SignalsView(m_document, m_run->session());
    m_views->place(View::Signals, m_signals);
    connect(m_signals, &SignalsView::recordingsWanted, this, &MainWindow::chooseAnyFiles);
    connect(m_signals, &SignalsView::formWanted, this, [this] {
        m_views->switchTo(View::Design);
        m_document.reveal(m_document.selection().value(0));
        m_properties->focusFirstField();
    });
    connect(m_signals, &SignalsView::message, this, &MainWindow::showMessage);
}

void MainWindow::addResultsView()
{
    auto *results = new ResultsView(m_run->resultPanels());
    results->setAcceptDrops(true);
    connect(results, &ResultsView::recordingsDropped, &m_run->commands(), &RunCommands::checkFiles);
    auto *pages = new ResultsPages(results, m_run->historyPanel());
    pages->fillToolBar(*m_toolBar);
    connect(m_run, &RunWorkspace::viewWanted, pages, &ResultsPages::showLatestRun);
    connect(&m_document, &Document::replaced, pages, &ResultsPages::showLatestRun);
    connect(&m_run->historyKeeper(), &HistoryKeeper::warned, this, [this](const QString &text) {
        m_notices->post("history", fill(Tr::tr("Warning: %1"), text), {{Tr::tr("Close"), {}}});
    });
    m_views->place(View::Results, pages);
}

void MainWindow::openFiles(const QStringList &paths)
{
    const auto isFolder = [](const QString &path) { return QFileInfo(path).isDir(); };
    if (m_middle->currentWidget() != m_views && !paths.isEmpty() && std::ranges::all_of(paths, isFolder)) {
        if (const QStringList files = runsAmong(this, RunsWanted::Good, paths); !files.isEmpty())
            startFromGoodRuns(files);
        return;
    }
    QStringList recordings;
    bool hasOpenedSuite = false;
    for (const QString &path : paths) {
        if (!isOwnFile(path)) {
            recordings.append(path);
        } else if (isSavedRunFile(path)) {
            m_run->files().open(path);
        } else if (std::exchange(hasOpenedSuite, true)) {
            openAnotherWindow()->openFile(path);
        } else if (!leaveSuite() || !m_files->open(path)) {
            return;
        }
    }
    recordings = runsAmong(this, RunsWanted::Any, recordings);
    if (recordings.isEmpty())
        return;
    if (m_middle->currentWidget() != m_views)
        m_files->startEmpty();
    m_run->session().signalSession().open(recordings);
    m_views->switchTo(View::Signals);
}

MainWindow *MainWindow::openAnotherWindow()
{
    auto *window = new MainWindow(m_document.catalog());
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

void MainWindow::startEmpty()
{
    if (leaveSuite())
        m_files->startEmpty();
}

void MainWindow::startFromRecording(const QString &file)
{
    if (!leaveSuite())
        return;
    m_files->startEmpty();
    importRecording(*m_tabs->currentCanvas(), file, {});
}

void MainWindow::chooseSuite()
{
    const QString folder = QFileInfo(SuiteFiles::recentFiles().value(0)).path();
    chooseFile(this, {Tr::tr("Open Suite"), folder, {SuiteFiles::nameFilter()}},
               [this](const QString &path) { openFile(path); });
}

void MainWindow::chooseAnyFiles()
{
    const QString ofSuites = QFileInfo(SuiteFiles::recentFiles().value(0)).path();
    chooseFiles(this,
                {Tr::tr("Open Recordings or a Suite"),
                 lastFolder(ofSuites),
                 {Tr::tr("All files (*)"), SuiteFiles::nameFilter()}},
                [this](const QStringList &paths) { openFiles(paths); });
}

void MainWindow::chooseFirstRecording()
{
    chooseRecording(this, m_document, [this](const QString &file) { startFromRecording(file); });
}

void MainWindow::chooseGoodRuns()
{
    chooseRuns(this, RunsWanted::Good, lastFolder(m_document.folder()),
               [this](const QStringList &files) { startFromGoodRuns(files); });
}

void MainWindow::startFromGoodRuns(const QStringList &files)
{
    suggestNewSuite(this, m_document, files, [this](const AcceptedSuggestion &accepted) {
        if (!leaveSuite())
            return;
        m_files->resume(accepted.suite, {}, {});
        m_run->commands().tryOut(accepted);
    });
}

bool MainWindow::leaveSuite()
{
    // A name that is being typed is taken when the focus leaves it.
    if (QWidget *focused = focusWidget())
        focused->clearFocus();
    if (!m_files->confirmDiscard())
        return false;
    m_run->stopAndWait();
    return true;
}

void MainWindow::showWork(bool hasSuite)
{
    m_middle->setCurrentIndex(hasSuite ? 1 : 0);
    m_toolBar->setVisible(hasSuite);
    statusBar()->setVisible(hasSuite);
    for (QAction *action : std::as_const(m_suiteActions))
        action->setEnabled(hasSuite);
    updateTitle();
}

void MainWindow::updateTitle()
{
    const bool hasSuite = m_middle->currentWidget() == m_views;
    // Doubling keeps a name's own [*] from being taken for the place of the modified mark.
    setWindowTitle(hasSuite ? m_files->displayName().replace("[*]", "[*][*]") + "[*]" : QString());
    setWindowModified(hasSuite && !m_document.undoStack()->isClean());
}

void MainWindow::showMessage(const QString &text)
{
    statusBar()->showMessage(text, 8000);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(leaveSuite());
    if (event->isAccepted())
        QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    QStringList files;
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, since the program that the file came from waits until the drop returns.
    QTimer::singleShot(0, this, [this, files] {
        auto *analysis = qobject_cast<AnalysisPage *>(m_tabs->currentWidget());
        if (analysis && analysis->isVisible() && files.size() == 1 && !isOwnFile(files.first()))
            analysis->addSignalsFrom(files.first());
        else
            openFiles(files);
    });
}

} // namespace pinwatch
