#include "editor/window/saved_run_window.h"

#include "core/tr.h"
#include "editor/widgets/labels.h"
#include "editor/window/results_view.h"
#include "suite/suite_file.h"

#include <QFileInfo>
#include <QMenuBar>
#include <QStatusBar>

namespace pinwatch {

SavedRunWindow::SavedRunWindow(const RunResult &run, const QString &path, const Catalog &catalog, QWidget *parent)
    : QMainWindow(parent), m_document(catalog), m_session(m_document), m_files(m_document, m_session, this),
      m_panels(m_document, m_session)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(QFileInfo(path).fileName());
    resize(1280, 680);
    m_document.reset(parseSuite(run.info.suiteText, run.info.suitePath, catalog, {.saved = run.info.linkedFiles})
                         .suite.value_or(Suite()),
                     path);

    m_panels.plots->setReadOnly();
    setCentralWidget(new ResultsView(m_panels));

    QMenu *menu = menuBar()->addMenu(Tr::tr("&File"));
    menu->addActions(m_files.actions());
    menu->addAction(Tr::tr("Go to &Next Failure"), Qt::Key_F8, m_panels.verdicts.data(),
                    &VerdictsPanel::chooseNextFailure);
    menu->addAction(Tr::tr("&Close"), QKeySequence::Close, this, &QWidget::close);
    const QString started = QLocale().toString(run.info.started.toLocalTime(), QLocale::ShortFormat);
    const QString suite = run.info.suitePath.isEmpty() ? Tr::tr("Untitled") : run.info.suitePath;
    QLabel *origin = plainLabel(fill(Tr::tr("Run of %1, started %2"), suite, started));
    origin->setWordWrap(false);
    origin->setMinimumWidth(1);
    statusBar()->addWidget(origin, 1);
    statusBar()->addPermanentWidget(m_panels.sources);
    statusBar()->addPermanentWidget(m_panels.status);
    m_session.present(run);
}

} // namespace pinwatch
