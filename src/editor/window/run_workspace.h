#pragma once

#include <QObject>

#include <memory>

class QAction;
class QMenu;
class QToolBar;

namespace pinwatch {

class Document;
class ProbeCommands;
class RunFiles;
class RunSession;

/// The running side of a window: its session, commands and panels, connected to each other. The window places them.
class RunWorkspace : public QObject {
    Q_OBJECT
public:
    /// `window` owns this, and is the parent of its dialogs. The document must outlive the window's children.
    RunWorkspace(Document &document, QWidget *window);
    ~RunWorkspace() override;

    RunSession &session();
    ProbeCommands &probeCommands();
    RunFiles &files();

    /// Each goes into a dock, which it raises by itself when it has something to show.
    QWidget *probesPanel();
    QWidget *verdictsPanel();
    QWidget *problemsPanel();
    QWidget *logPanel();
    QWidget *plotsPanel();
    /// For the status bar: how the run goes, or how it ended.
    QWidget *statusWidget();

    void fillRunMenu(QMenu &menu);
    void fillProbesMenu(QMenu &menu);
    void fillToolBar(QToolBar &toolBar);
    /// For the context menu of the selected steps: the breakpoint, and running the cases that use them.
    QList<QAction *> stepActions();

    /// Stops a run and returns when its teardowns are done. Call it before the window closes.
    void stopAndWait();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace pinwatch
