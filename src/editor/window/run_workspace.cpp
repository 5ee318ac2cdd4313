#include "editor/window/run_workspace.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/paths.h"
#include "editor/forms/probe_commands.h"
#include "editor/panels/log_panel.h"
#include "editor/panels/plots_panel.h"
#include "editor/panels/probes_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/run_status.h"
#include "editor/panels/verdicts_panel.h"
#include "editor/session/run_session.h"
#include "editor/widgets/panel_layout.h"
#include "editor/window/run_commands.h"
#include "editor/window/run_files.h"

#include <QEventLoop>
#include <QMenu>
#include <QPointer>

namespace pinwatch {

struct RunWorkspace::Parts {
    Parts(Document &document, QWidget *window)
        : window(window), session(document), probeCommands(document, session), runCommands(document, session, window),
          files(document, session, window), probes(new ProbesPanel(document, session, probeCommands)),
          verdicts(new VerdictsPanel(document, session)), problems(new ProblemsPanel(document)),
          log(new LogPanel(session)), plots(new PlotsPanel(document, session)), status(new RunStatus(session))
    {}

    /// The widgets read the session, so they go before it, wherever the window has put them.
    ~Parts()
    {
        for (QWidget *widget : std::initializer_list<QWidget *>{probes, verdicts, problems, log, plots, status})
            delete widget;
    }
    Q_DISABLE_COPY_MOVE(Parts)

    QWidget *window;
    RunSession session;
    ProbeCommands probeCommands;
    RunCommands runCommands;
    RunFiles files;
    QPointer<ProbesPanel> probes;
    QPointer<VerdictsPanel> verdicts;
    QPointer<ProblemsPanel> problems;
    QPointer<LogPanel> log;
    QPointer<PlotsPanel> plots;
    QPointer<RunStatus> status;
};

RunWorkspace::RunWorkspace(Document &document, QWidget *window)
    : QObject(window), m_parts(std::make_unique<Parts>(document, window))
{
    Parts &parts = *m_parts;
    parts.status->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    connect(parts.verdicts, &VerdictsPanel::placeChosen, parts.plots, &PlotsPanel::showPlace);
    connect(parts.status, &RunStatus::warningsWanted, parts.verdicts, &VerdictsPanel::chooseNextWarning);
    connect(&parts.runCommands, &RunCommands::problemsWanted, parts.problems, &ProblemsPanel::present);
    connect(&parts.runCommands, &RunCommands::learned, &parts.plots->goodRuns(), &GoodRuns::noteLearned);
    connect(&parts.session, &RunSession::pausedAt, &document,
            [&document](const QString &diagram, const QString &step) { document.reveal(stepPath(diagram, step)); });
    // It lists what fires next and what waits.
    connect(&parts.session, &RunSession::pausedAt, parts.verdicts, [&parts] { raisePanel(*parts.verdicts); });
}

RunWorkspace::~RunWorkspace() = default;

RunSession &RunWorkspace::session()
{
    return m_parts->session;
}

ProbeCommands &RunWorkspace::probeCommands()
{
    return m_parts->probeCommands;
}

RunFiles &RunWorkspace::files()
{
    return m_parts->files;
}

QWidget *RunWorkspace::probesPanel()
{
    return m_parts->probes;
}

QWidget *RunWorkspace::verdictsPanel()
{
    return m_parts->verdicts;
}

QWidget *RunWorkspace::problemsPanel()
{
    return m_parts->problems;
}

QWidget *RunWorkspace::logPanel()
{
    return m_parts->log;
}

QWidget *RunWorkspace::plotsPanel()
{
    return m_parts->plots;
}

QWidget *RunWorkspace::statusWidget()
{
    return m_parts->status;
}

void RunWorkspace::fillRunMenu(QMenu &menu)
{
    m_parts->runCommands.fillMenu(menu);
    menu.addSeparator();
    QAction *next = menu.addAction(Tr::tr("Go to &Next Failure"), Qt::Key_F8, m_parts->verdicts.data(),
                                   &VerdictsPanel::chooseNextFailure);
    next->setObjectName("nextFailure");
    next->setEnabled(false);
    connect(&session(), &RunSession::updated, next, [this, next] { next->setEnabled(!session().cases().isEmpty()); });
    menu.addSeparator();
    menu.addActions(m_parts->files.actions());
}

void RunWorkspace::fillProbesMenu(QMenu &menu)
{
    const auto refill = [this, &menu] { probeCommands().refill(menu); };
    connect(&menu, &QMenu::aboutToShow, this, refill);
    refill();
}

void RunWorkspace::fillToolBar(QToolBar &toolBar)
{
    m_parts->runCommands.fillToolBar(toolBar);
}

QList<QAction *> RunWorkspace::stepActions()
{
    return m_parts->runCommands.stepActions();
}

void RunWorkspace::stopAndWait()
{
    if (!session().isActive())
        return;
    // Events go on, since a teardown may have a question for the operator. Edits do not: they would not be saved.
    QList<QPointer<QWidget>> disabled;
    for (QWidget *part : m_parts->window->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (part->isEnabled() && !part->inherits("QDialog") && !part->isAncestorOf(m_parts->status)) {
            part->setEnabled(false);
            disabled.append(part);
        }
    }
    QEventLoop loop;
    connect(&session(), &RunSession::stateChanged, &loop, [&] {
        if (!session().isActive())
            loop.quit();
    });
    session().stop();
    loop.exec();
    for (const QPointer<QWidget> &part : std::as_const(disabled)) {
        if (part)
            part->setEnabled(true);
    }
}

} // namespace pinwatch
