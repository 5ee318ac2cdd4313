#include "editor/forms/traffic_view.h"

#include "core/secrets.h"
#include "core/text.h"
#include "core/tr.h"
#include "editor/theme/verdict_style.h"

#include <QScrollBar>

namespace pinwatch {

TrafficView::TrafficView(Detail detail) : m_detail(detail)
{
    setObjectName("traffic");
    setAccessibleName(Tr::tr("Traffic"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
}

void TrafficView::setTraffic(const QList<TrafficEntry> &traffic)
{
    if (traffic == m_shown)
        return;
    QScrollBar &bar = *verticalScrollBar();
    const int position = bar.value();
    const bool wasAtEnd = position == bar.maximum();
    const bool onlyGrew =
        traffic.size() > m_shown.size() && std::equal(m_shown.cbegin(), m_shown.cend(), traffic.begin());
    if (!onlyGrew)
        clear();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.beginEditBlock();
    for (qsizetype index = onlyGrew ? m_shown.size() : 0; index < traffic.size(); ++index)
        appendEntry(end, traffic[index]);
    end.endEditBlock();
    m_shown = traffic;
    bar.setValue(wasAtEnd ? bar.maximum() : position);
}

void TrafficView::appendEntry(QTextCursor &end, const TrafficEntry &entry) const
{
    constexpr int longestShown = 2000;
    QTextCharFormat quiet;
    quiet.setForeground(verdictColor(Verdict::None, palette()));
    QTextCharFormat ofText;
    ofText.setFontWeight(entry.isSent ? QFont::Bold : QFont::Normal);
    const auto startLine = [&](const QString &text) { end.insertText(end.atStart() ? text : '\n' + text, quiet); };
    if (entry.droppedBefore > 0)
        startLine(fill(Tr::tr("(Characters of %1 left out: %2)"), entry.device, entry.droppedBefore));
    if (m_detail == Detail::TextOnly)
        startLine(entry.isSent ? Tr::tr("sent: ") : Tr::tr("received: "));
    else
        startLine(fill(entry.isSent ? Tr::tr("%1 s  sent to %2: ") : Tr::tr("%1 s  received from %2: "),
                       QString::number(entry.time, 'f', 3), entry.device));
    end.insertText(shortened(withoutSecrets(entry.line()), longestShown), ofText);
}

} // namespace pinwatch
