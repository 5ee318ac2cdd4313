#include "editor/panels/log_panel.h"

#include "core/text.h"
#include "core/tr.h"
#include "editor/session/run_session.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"

#include <QLabel>
#include <QScrollBar>

namespace pinwatch {

LogPanel::LogPanel(RunSession &session, QWidget *parent) : QPlainTextEdit(parent), m_hint(addEmptyHint(*this))
{
    setAccessibleName(Tr::tr("Log"));
    setReadOnly(true);
    setFrameShape(NoFrame);
    setMaximumBlockCount(10'000);
    m_hint->setText(Tr::tr("What steps write to the log, and warnings about recordings, appear here during a run."));
    connect(&session, &RunSession::logged, this, &LogPanel::append);
    connect(&session, &RunSession::cleared, this, &LogPanel::restart);
}

void LogPanel::restart()
{
    clear();
    m_hint->show();
    m_warnings = 0;
    showCountInTitle(*this, Tr::tr("Log"), 0);
}

void LogPanel::append(const QList<LogEntry> &entries, qint64 linesDropped)
{
    const bool wasAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QTextCharFormat quiet;
    quiet.setForeground(verdictColor(Verdict::None, palette()));
    QTextCharFormat warning;
    warning.setForeground(verdictColor(Verdict::Inconclusive, palette()));

    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.beginEditBlock();
    const auto startLine = [&](const QString &text) { end.insertText(end.atStart() ? text : '\n' + text, quiet); };
    if (linesDropped > 0)
        startLine(fill(Tr::tr("(Lines left out: %1)"), linesDropped));
    for (const LogEntry &entry : entries) {
        startLine(fill("%1 s  %2  ", QString::number(entry.time, 'f', 3), entry.source));
        const QString text = shortened(entry.text, 2000);
        end.insertText(entry.isWarning ? fill(Tr::tr("Warning: %1"), text) : text,
                       entry.isWarning ? warning : QTextCharFormat());
        m_warnings += entry.isWarning;
    }
    end.endEditBlock();

    m_hint->hide();
    showCountInTitle(*this, Tr::tr("Log"), m_warnings);
    if (wasAtEnd)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace pinwatch
