#pragma once

#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "editor/window/result_panels.h"
#include "editor/window/run_files.h"

#include <QMainWindow>

namespace pinwatch {

/// A saved run's Results view. It has a window of its own, so that its verdicts are never taken for those
/// of the suite that is being edited. Nothing can be run or changed from here. It deletes itself when it is closed.
class SavedRunWindow : public QMainWindow {
    Q_OBJECT
public:
    SavedRunWindow(const RunResult &run, const QString &path, const Catalog &catalog, QWidget *parent = nullptr);

private:
    Document m_document;
    RunSession m_session;
    RunFiles m_files;
    ResultPanels m_panels;
};

} // namespace pinwatch
