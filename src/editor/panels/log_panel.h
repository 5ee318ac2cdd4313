#pragma once

#include "engine/step_result.h"

#include <QPlainTextEdit>

class QLabel;

namespace pinwatch {

class RunSession;

/// The last lines that the latest run has logged.
class LogPanel : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit LogPanel(RunSession &session, QWidget *parent = nullptr);

private:
    void append(const QList<LogEntry> &entries, qint64 linesDropped);
    void restart();

    QLabel *m_hint;
    qint64 m_warnings = 0;
};

} // namespace pinwatch
