#pragma once

#include <QObject>

class QAction;

namespace pinwatch {

class Document;
class RunSession;

/// The commands that save the latest run, write its reports, and open a saved one.
class RunFiles : public QObject {
public:
    RunFiles(const Document &document, const RunSession &session, QWidget *window);

    QList<QAction *> actions() const { return m_actions; }
    QAction *openAction() const { return m_actions.last(); }
    /// Shows a saved run in a window of its own.
    void open(const QString &path);

private:
    QAction *addCommand(const char *name, const QString &text, void (RunFiles::*perform)());
    void save();
    void exportReport();
    void chooseRun();
    QString suggestedPath() const;

    const Document &m_document;
    const RunSession &m_session;
    QWidget *m_window;
    QList<QAction *> m_actions;
};

} // namespace pinwatch
