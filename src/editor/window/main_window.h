#pragma once

#include "editor/document/document.h"
#include "editor/window/views.h"

#include <QMainWindow>

#include <memory>

namespace pinwatch {

class CanvasActions;
class DesignView;
class NoticeBar;
class PageTabs;
class PropertiesPanel;
class Recovery;
class RunWorkspace;
class SignalsView;
class SuiteFiles;
class SuitePanel;

/// One suite's window. It only assembles the parts and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(const Catalog &catalog);
    ~MainWindow() override;

    Document &document() { return m_document; }
    SuiteFiles &files() { return *m_files; }
    Recovery &recovery() { return *m_recovery; }
    RunWorkspace &run() { return *m_run; }
    Views &views() { return *m_views; }
    SignalsView &signalsView() { return *m_signals; }
    PageTabs &tabs() { return *m_tabs; }
    SuitePanel &suitePanel() { return *m_suitePanel; }
    PropertiesPanel &properties() { return *m_properties; }
    NoticeBar &notices() { return *m_notices; }

    /// These ask about unsaved work first, if they replace the suite. Recordings are shown beside it.
    void openFile(const QString &path) { openFiles({path}); }
    void openFiles(const QStringList &paths);
    void startFromRecording(const QString &file);
    void startFromGoodRuns(const QStringList &files);
    /// A new window on the start page, which deletes itself when it is closed.
    MainWindow *openAnotherWindow();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addMiddle();
    void addDesignView();
    void addSignalsView();
    void addResultsView();
    void followFront();
    void addMenus();
    void fillFileMenu(QMenu &menu, QToolBar &toolBar);
    void fillEditMenu(QMenu &menu, QToolBar &toolBar);
    void fillHelpMenu(QMenu &menu);
    void startEmpty();
    void chooseSuite();
    void chooseAnyFiles();
    void chooseFirstRecording();
    void chooseGoodRuns();
    void showWork(bool hasSuite);
    /// Ends a run and offers to save. False if the user would rather stay.
    bool leaveSuite();
    void updateTitle();
    void showMessage(const QString &text);

    Document m_document;
    NoticeBar *m_notices;
    std::unique_ptr<SuiteFiles> m_files;
    std::unique_ptr<Recovery> m_recovery;
    RunWorkspace *m_run;
    PageTabs *m_tabs;
    SuitePanel *m_suitePanel;
    PropertiesPanel *m_properties;
    CanvasActions *m_canvasActions;
    QStackedWidget *m_middle;
    Views *m_views;
    DesignView *m_design = nullptr;
    SignalsView *m_signals = nullptr;
    QToolBar *m_toolBar = nullptr;
    /// What makes no sense on the start page.
    QList<QAction *> m_suiteActions;
};

} // namespace pinwatch
