#pragma once

#include <QObject>

#include <functional>

class QAction;

namespace pinwatch {

class Document;
class RunSession;
struct RunResult;

namespace history {
struct RunRecord;
}

/// The commands that save the latest run, write its reports, and open a saved one or a history.
class RunFiles : public QObject {
public:
    RunFiles(const Document &document, const RunSession &session, QWidget *window);

    QList<QAction *> actions() const { return m_actions; }
    QAction *openAction() const { return m_actions.last(); }
    QAction *historyAction() const { return m_historyAction; }
    /// Shows a saved run in a window of its own.
    void open(const QString &path);
    /// The same for the one that a history points to, unless the file holds another run by now.
    void openRecorded(const history::RunRecord &record);

private:
    QAction *addCommand(const char *name, const QString &text, void (RunFiles::*perform)());
    void show(const QString &path, const std::function<RunResult()> &read);
    void save();
    void exportReport();
    void chooseRun();
    QString suggestedPath() const;

    const Document &m_document;
    const RunSession &m_session;
    QWidget *m_window;
    QList<QAction *> m_actions;
    QAction *m_historyAction;
};

} // namespace pinwatch
