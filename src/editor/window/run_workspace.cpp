#include "editor/window/run_workspace.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/panels/checked_files_bar.h"
#include "editor/session/signal_session.h"
#include "editor/widgets/panel_layout.h"

#include <QEventLoop>
#include <QMenu>

namespace pinwatch {

RunWorkspace::RunWorkspace(Document &document, QWidget *window)
    : QObject(window), m_window(window), m_session(document), m_probeCommands(document, m_session),
      m_runCommands(document, m_session, window), m_files(document, m_session, window),
      m_historyKeeper(document, m_session), m_results(document, m_session),
      m_probes(new ProbesPanel(document, m_session, m_probeCommands)), m_problems(new ProblemsPanel(document)),
      m_history(new HistoryPanel(m_historyKeeper, m_files.historyAction()))
{
    m_probes->setWindowTitle(Tr::tr("Probes"));
    m_problems->setWindowTitle(Tr::tr("Problems"));
    m_results.table->filesBar().setOtherFilesCommand(m_runCommands.otherFilesAction());
    m_results.table->addCommand(m_files.findChild<QAction *>("exportReport"));
    const auto showDesign = [this] { Q_EMIT viewWanted(View::Design); };
    const auto showResults = [this] { Q_EMIT viewWanted(View::Results); };
    connect(&m_runCommands, &RunCommands::resultsWanted, this, showResults);
    connect(m_results.status, &RunStatus::clicked, this, showResults);
    connect(&m_runCommands, &RunCommands::problemsWanted, this, showDesign);
    connect(&m_runCommands, &RunCommands::problemsWanted, m_problems, &ProblemsPanel::present);
    connect(&m_runCommands, &RunCommands::learned, &m_results.plots->goodRuns(), &GoodRuns::noteLearned);
    connect(&m_session, &RunSession::aboutToStart, this,
            [this] { m_historyKeeper.expectRun(m_runCommands.ranChoice().isWholePlan()); });
    connect(m_history, &HistoryPanel::savedRunWanted, &m_files, &RunFiles::openRecorded);
    SignalSession *viewed = &m_session.signalSession();
    connect(m_results.verdicts, &VerdictsPanel::placeChosen, viewed, &SignalSession::showCase);
    connect(m_results.plots, &PlotsPanel::placeShown, viewed, &SignalSession::showCase);
    connect(m_probes, &ProbesPanel::probeClicked, m_results.plots, &PlotsPanel::showSelection);
    connect(&m_session, &RunSession::pausedAt, this, [=, this, &document](const QString &diagram, const QString &step) {
        showDesign();
        document.reveal(m_session.pathNow(stepPath(diagram, step)));
        // It lists what fires next and what waits.
        raisePanel(*m_results.verdicts);
    });
}

RunWorkspace::~RunWorkspace()
{
    // They read the session, so they go before it, wherever the window has put them.
    delete m_probes;
    delete m_problems;
    delete m_history;
}

void RunWorkspace::fillRunMenu(QMenu &menu)
{
    m_runCommands.fillMenu(menu);
    menu.addSeparator();
    QAction *next = menu.addAction(Tr::tr("Go to &Next Failure"), Qt::Key_F8, m_results.verdicts.data(),
                                   &VerdictsPanel::chooseNextFailure);
    next->setObjectName("nextFailure");
    next->setEnabled(false);
    connect(&m_session, &RunSession::updated, next, [this, next] { next->setEnabled(!m_session.cases().isEmpty()); });
    menu.addSeparator();
    menu.addActions(m_files.actions());
}

void RunWorkspace::fillProbesMenu(QMenu &menu)
{
    const auto refill = [this, &menu] { m_probeCommands.refill(menu); };
    connect(&menu, &QMenu::aboutToShow, this, refill);
    refill();
}

void RunWorkspace::stopAndWait()
{
    if (!m_session.isActive())
        return;
    // Events go on, since a teardown may have a question for the operator. Edits do not: they would not be saved.
    QList<QPointer<QWidget>> disabled;
    for (QWidget *part : m_window->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (part->isEnabled() && !part->inherits("QDialog") && !part->isAncestorOf(m_results.status)) {
            part->setEnabled(false);
            disabled.append(part);
        }
    }
    QEventLoop loop;
    connect(&m_session, &RunSession::stateChanged, &loop, [&] {
        if (!m_session.isActive())
            loop.quit();
    });
    m_session.stop();
    loop.exec();
    for (const QPointer<QWidget> &part : std::as_const(disabled)) {
        if (part)
            part->setEnabled(true);
    }
}

} // namespace pinwatch
