#pragma once

#include "editor/forms/probe_commands.h"
#include "editor/history/history_panel.h"
#include "editor/panels/probes_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/session/history_keeper.h"
#include "editor/session/run_session.h"
#include "editor/window/result_panels.h"
#include "editor/window/run_commands.h"
#include "editor/window/run_files.h"
#include "editor/window/views.h"

#include <QPointer>

namespace pinwatch {

/// The running side of a window: its session, commands and panels, connected to each other. The window places them.
class RunWorkspace : public QObject {
    Q_OBJECT
public:
    /// `window` owns this, and is the parent of its dialogs. The document must outlive the window's children.
    RunWorkspace(Document &document, QWidget *window);
    ~RunWorkspace() override;

    RunSession &session() { return m_session; }
    RunCommands &commands() { return m_runCommands; }
    ProbeCommands &probeCommands() { return m_probeCommands; }
    RunFiles &files() { return m_files; }
    HistoryKeeper &historyKeeper() { return m_historyKeeper; }
    const ResultPanels &resultPanels() const { return m_results; }

    /// Each goes into a PanelGroup, in which it comes forward by itself when it has something to show.
    QWidget *probesPanel() { return m_probes; }
    QWidget *verdictsPanel() { return m_results.verdicts; }
    QWidget *problemsPanel() { return m_problems; }
    QWidget *logPanel() { return m_results.log; }
    ResultsPanel *resultsPanel() { return m_results.table; }
    PlotsPanel *plotsPanel() { return m_results.plots; }
    HistoryPanel *historyPanel() { return m_history; }
    /// For the status bar: how the run goes or how it ended, and which files it read.
    QWidget *statusWidget() { return m_results.status; }
    QWidget *sourcesWidget() { return m_results.sources; }

    void fillRunMenu(QMenu &menu);
    void fillProbesMenu(QMenu &menu);

    /// Stops a run and returns when its teardowns are done. Call it before the window closes.
    void stopAndWait();

Q_SIGNALS:
    void viewWanted(pinwatch::View view);

private:
    QWidget *m_window;
    RunSession m_session;
    ProbeCommands m_probeCommands;
    RunCommands m_runCommands;
    RunFiles m_files;
    HistoryKeeper m_historyKeeper;
    ResultPanels m_results;
    QPointer<ProbesPanel> m_probes;
    QPointer<ProblemsPanel> m_problems;
    QPointer<HistoryPanel> m_history;
};

} // namespace pinwatch
