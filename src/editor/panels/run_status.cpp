#include "editor/panels/run_status.h"

#include "core/text.h"
#include "core/tr.h"
#include "editor/panels/verdict_rows.h"
#include "editor/session/run_session.h"
#include "editor/session/variants.h"
#include "editor/theme/icons.h"
#include "editor/theme/verdict_style.h"
#include "editor/widgets/labels.h"
#include "presentation/sentences.h"

#include <QMouseEvent>
#include <QPainter>

namespace pinwatch {
namespace {

constexpr int statusIndent = 24;

/// What other probes found in such a run says nothing about those that were learning.
bool hasRecorded(const RunResult &result)
{
    return !result.lessons.isEmpty() && result.verdict <= Verdict::Success;
}

} // namespace

RunStatus::RunStatus(RunSession &session, QWidget *parent) : QWidget(parent), m_session(session)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    connect(&session, &RunSession::updated, this, &RunStatus::refresh);
    connect(&session, &RunSession::stateChanged, this, &RunStatus::refresh);
}

QSize RunStatus::sizeHint() const
{
    return {statusIndent + fontMetrics().horizontalAdvance(m_text) + 8, fontMetrics().height() + 4};
}

void RunStatus::refresh()
{
    const QString text = m_session.isActive() ? progressText() : resultText();
    if (std::exchange(m_text, text) != text) {
        setAccessibleName(text);
        const bool hasWarnings = m_session.warningCount() > 0;
        const QString use = hasWarnings ? Tr::tr("Click to go to the next warning.") : Tr::tr("Click for the results.");
        setToolTip(text.isEmpty() ? text : plainToolTip(text + '\n' + use));
        setCursor(text.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
        updateGeometry();
    }
    update();
}

QString RunStatus::progressText() const
{
    if (m_session.state() == RunSession::State::Stopping)
        return Tr::tr("Stopping, after the teardowns…");
    const Progress *progress = m_session.progress();
    if (m_session.state() == RunSession::State::Paused)
        return progress && progress->hasOpenDevice ? Tr::tr("Paused with a device open") : Tr::tr("Paused");
    const bool isRecording = m_session.options().purpose == RunOptions::Purpose::Record;
    const qsizetype total = std::max(m_session.info().caseNames.size(), m_session.cases().size());
    const std::optional<Estimate> &rest = m_session.estimate();
    const QString outlook =
        rest ? fill(Tr::tr(" %1%, about %2 left"), rest->percent, roughDurationText(rest->secondsLeft)) : QString();
    if (total < 2)
        return (isRecording ? Tr::tr("Recording…") : Tr::tr("Running…")) + outlook;
    return fill(isRecording ? Tr::tr("Recording case %1 of %2…") : Tr::tr("Running case %1 of %2…"),
                m_session.cases().size(), total) +
           outlook;
}

QString RunStatus::resultText() const
{
    QStringList parts{verdictText(), variantOfRun(m_session)};
    if (const qsizetype off = m_session.result() ? probesAlwaysOff(*m_session.result()).size() : 0; off > 0)
        parts.append(fill(Tr::tr("checks off: %1"), off));
    if (const qsizetype warnings = m_session.warningCount(); warnings > 0)
        parts.append(warningCountText(warnings));
    parts.removeAll(QString());
    return parts.join(" · ");
}

void RunStatus::mousePressEvent(QMouseEvent *event)
{
    if (m_text.isEmpty() || event->button() != Qt::LeftButton)
        return QWidget::mousePressEvent(event);
    Q_EMIT clicked();
    if (m_session.warningCount() > 0)
        Q_EMIT warningsWanted();
}

QString RunStatus::verdictText() const
{
    const RunResult *result = m_session.result();
    if (!result)
        return {};
    const QString verdict = verdictName(result->verdict);
    if (hasRecorded(*result))
        return Tr::tr("Recorded. Run to check.");
    if (m_session.edits().touchAnything())
        return fill(Tr::tr("Edited since the run, which was %1"), verdict);
    if (result->wasStopped)
        return fill(Tr::tr("%1: stopped"), verdict);
    if (result->verdict == Verdict::None)
        return fill(Tr::tr("%1: nothing was checked"), verdict);
    if (result->cases.size() == 1)
        return fill("%1: %2", verdict, shortened(result->cases.first().name, 40));
    const auto count = std::ranges::count(result->cases, result->verdict, &CaseResult::verdict);
    // "SUCCESS in 1 of 3 cases" would read as if the other two had failed.
    if (result->verdict == Verdict::Success && count < result->cases.size())
        return fill(Tr::tr("%1, but nothing was checked in %2 of %3 cases"), verdict, result->cases.size() - count,
                    result->cases.size());
    if (count == 0)
        return verdict;
    // Nor may "ERROR in 1 of 3 cases" read as if the other two had passed.
    const auto hasNotPassed = [](const CaseResult &each) { return each.verdict > Verdict::Success; };
    if (std::ranges::count_if(result->cases, hasNotPassed) > count && result->verdict > Verdict::Success)
        return fill("%1 (%2)", verdict, tallyOf(result->cases));
    const RunOptions &options = m_session.options();
    const bool isPartial = !options.caseNames.isEmpty() || (!options.casePatterns.isEmpty() && options.each.isEmpty());
    return fill(isPartial ? Tr::tr("%1 in %2 of %n chosen case(s)", nullptr, int(result->cases.size()))
                          : Tr::tr("%1 in %2 of %n case(s)", nullptr, int(result->cases.size())),
                verdict, count);
}

void RunStatus::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRect square(4, (height() - 16) / 2, 16, 16);
    if (m_session.isActive()) {
        icon(m_session.state() == RunSession::State::Paused ? "pause" : "run").paint(&painter, square);
    } else if (const RunResult *result = m_session.result(); result && hasRecorded(*result)) {
        paintMode(painter, square, ProbeMode::Recording, palette());
    } else if (result) {
        const bool isStale = m_session.edits().touchAnything();
        paintVerdict(painter, square, result->verdict, palette(), isStale);
        if (!isStale && result->verdict != Verdict::None)
            painter.setPen(verdictColor(tintOf(result->verdict, m_session.warningCount()), palette()));
    }
    const QRect room = rect().adjusted(statusIndent, 0, 0, 0);
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(m_text, Qt::ElideMiddle, room.width()));
}

} // namespace pinwatch
