#pragma once

#include "suite/path.h"

#include <QWidget>

class QLabel;
class QToolBar;

namespace pinwatch {

class CheckTableModel;
class CheckTableView;
class CheckedFilesBar;
class Document;
class RunSession;

/// The table of cases against checks, with its filters and its export. Paths are those of the suite that ran.
class ResultsPanel : public QWidget {
    Q_OBJECT
public:
    ResultsPanel(const Document &document, const RunSession &session, QWidget *parent = nullptr);

    CheckedFilesBar &filesBar() { return *m_filesBar; }
    /// Adds a button to its bar.
    void addCommand(QAction *command);
    /// Marks the cell of what was chosen elsewhere.
    void markCell(int caseIndex, const SuitePath &path);

Q_SIGNALS:
    /// The path is empty if it is the whole case.
    void cellChosen(int caseIndex, const pinwatch::SuitePath &path);
    /// To show every case of the run; 0 if there is none.
    void heightNeeded(int pixels);

private:
    void fillToolBar();
    void addRequirements();
    void choose(const QModelIndex &index);
    void showMark();
    void showHint();
    void chooseExport();

    const Document &m_document;
    const RunSession &m_session;
    CheckTableModel *m_model;
    CheckTableView *m_view;
    CheckedFilesBar *m_filesBar;
    QLabel *m_hint;
    QToolBar *m_toolBar;
    QAction *m_export = nullptr;
    int m_markedCase = -1;
    SuitePath m_markedPath;
    /// The current cell is being moved by this panel, or its choice is being passed on.
    bool m_isMarking = false;
};

} // namespace pinwatch
