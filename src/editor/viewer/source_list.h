#pragma once

#include <QWidget>

class QComboBox;
class QListWidget;
class QMenu;
class QProgressBar;

namespace pinwatch {

class Document;
class ReadingNotices;
class RunSession;
class SignalSession;

/// The files on view with their progress, and the case of the run whose pins are on view.
class SourceList : public QWidget {
    Q_OBJECT
public:
    SourceList(Document &document, RunSession &run, ReadingNotices &notices);

    /// Asks where to save the latest run, and makes that file the reference.
    void keepRunAsReference();

private:
    QWidget *makeProgressRow();
    void showFiles();
    void showProgress();
    void showCases();
    void fillMenu(QMenu &menu, qsizetype file);

    Document &m_document;
    RunSession &m_run;
    SignalSession &m_session;
    ReadingNotices &m_notices;
    QListWidget *m_files;
    QProgressBar *m_progress;
    QWidget *m_progressRow;
    QComboBox *m_cases;
};

} // namespace pinwatch
