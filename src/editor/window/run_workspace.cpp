#include "editor/window/run_workspace.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/panels/log_panel.h"
#include "editor/panels/probes_panel.h"
#include "editor/widgets/panel_layout.h"

#include <QEventLoop>
#include <QMenu>

namespace pinwatch {

RunWorkspace::RunWorkspace(Document &document, QWidget *window)
    : QObject(window), m_window(window), m_session(document), m_probeCommands(document, m_session),
      m_runCommands(document, m_session, window), m_files(document, m_session, window),
      m_probes(new ProbesPanel(document, m_session, m_probeCommands)),
      m_verdicts(new VerdictsPanel(document, m_session)), m_problems(new ProblemsPanel(document)),
      m_log(new LogPanel(m_session)), m_plots(new PlotsPanel(document, m_session)), m_status(new RunStatus(m_session))
{
    m_probes->setWindowTitle(Tr::tr("Probes"));
    m_verdicts->setWindowTitle(Tr::tr("Verdicts"));
    m_problems->setWindowTitle(Tr::tr("Problems"));
    m_log->setWindowTitle(Tr::tr("Log"));
    m_plots->setWindowTitle(Tr::tr("Plot"));
    const auto showDesign = [this] { Q_EMIT viewWanted(View::Design); };
    connect(&m_runCommands, &RunCommands::problemsWanted, this, showDesign);
    connect(&m_session, &RunSession::pausedAt, this, showDesign);
    m_status->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    connect(m_verdicts, &VerdictsPanel::placeChosen, m_plots, &PlotsPanel::showPlace);
    connect(m_status, &RunStatus::warningsWanted, m_verdicts, &VerdictsPanel::chooseNextWarning);
    connect(&m_runCommands, &RunCommands::problemsWanted, m_problems, &ProblemsPanel::present);
    connect(&m_runCommands, &RunCommands::learned, &m_plots->goodRuns(), &GoodRuns::noteLearned);
    connect(&m_session, &RunSession::pausedAt, &document,
            [this, &document](const QString &diagram, const QString &step) {
                document.reveal(session().pathNow(stepPath(diagram, step)));
            });
    // It lists what fires next and what waits.
    connect(&m_session, &RunSession::pausedAt, m_verdicts, [this] { raisePanel(*m_verdicts); });
}

RunWorkspace::~RunWorkspace()
{
    // The widgets read the session, so they go before it, wherever the window has put them.
    for (QWidget *widget : std::initializer_list<QWidget *>{m_probes, m_verdicts, m_problems, m_log, m_plots, m_status})
        delete widget;
}

void RunWorkspace::fillRunMenu(QMenu &menu)
{
    m_runCommands.fillMenu(menu);
    menu.addSeparator();
    QAction *next =
        menu.addAction(Tr::tr("Go to &Next Failure"), Qt::Key_F8, m_verdicts.data(), &VerdictsPanel::chooseNextFailure);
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
        if (part->isEnabled() && !part->inherits("QDialog") && !part->isAncestorOf(m_status)) {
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
