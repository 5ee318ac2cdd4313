// The part of a Dialogue that gets in step with the instrument.

#include "core/error.h"
#include "core/value_text.h"
#include "scpi/dialogue.h"

namespace pinwatch::devices {

Task<> Dialogue::getInStep(double timeout)
{
    if (m_unanswered.owes(Question::Other))
        expectLateLines();
    if (!m_expectsLateLines && m_newKinds.isEmpty() && !hasUnread()) {
        if (m_prompt.isEmpty())
            m_stream.unread().clear();
        co_return;
    }
    QByteArrayList dropped;
    if (m_syncQuery.isEmpty()) {
        dropped = takeUnread();
        m_stream.unread().clear();
    } else if (m_syncAnswer.isEmpty()) {
        dropped = co_await learnSyncAnswer(timeout);
    } else {
        dropped = co_await synchronize(timeout);
    }
    accountFor(dropped);
    m_newKinds.clear();
    m_expectsLateLines = false;
}

/// The whole lines that have come.
QByteArrayList Dialogue::takeUnread()
{
    QByteArrayList lines;
    while (m_stream.hasLine()) {
        if (const std::optional<QByteArray> line = contentOf(m_stream.takeLine()); line && !line->isEmpty())
            lines.append(*line);
    }
    return lines;
}

/// Learns from the lines that came before the sync answer, and warns if one of them may mean that something went wrong.
void Dialogue::accountFor(const QByteArrayList &dropped)
{
    if (dropped.isEmpty())
        return m_quiet.add(m_newKinds);
    if (!m_expectsLateLines)
        m_quiet.trustNone();
    const auto matters = [this](const QByteArray &line) {
        if (m_expectsLateLines)
            return !m_told.isEmpty() && isComplaint(line);
        return m_newKinds.isEmpty() ? !isFiller(line) : !isAcknowledgement(line);
    };
    const auto line = std::ranges::find_if(dropped, matters);
    if (line == dropped.end())
        return;
    if (m_told.isEmpty())
        m_remarks.warn(fill("%1 came unasked after the answer to %2, which may be incomplete or out of step",
                            quoted(*line), briefText(m_query.text)));
    else
        m_remarks.warn(fill("%1 came unasked after the command %2", quoted(*line), quoted(m_told.last())));
}

/// The first lines may be a greeting or an earlier run's answers, so it asks until a line comes again. Gives those.
Task<QByteArrayList> Dialogue::learnSyncAnswer(double timeout)
{
    // Each command so far may be acknowledged with the same word. An identification has commas.
    const qsizetype receipts = std::min<qsizetype>(m_told.size(), 16);
    const QByteArrayList early = takeUnread();
    m_stream.unread().clear();
    QByteArrayList heard;
    for (qsizetype asked = 1; asked <= 8 + 2 * receipts; ++asked) {
        m_unanswered.noteAsked(Question::Sync);
        co_await send(m_syncQuery, timeout);
        const QDeadlineTimer deadline = deadlineIn(timeout);
        QByteArray line;
        while (isAcknowledgement(line)) {
            line = co_await readSyncLine(deadline, timeout);
            heard.append(line);
        }
        const qsizetype answered = heard.count(line);
        if (answered < 2 + (line.contains(',') ? 0 : receipts))
            continue;
        learnSyncLines(heard);
        for (qsizetype i = 1; i < answered; ++i)
            m_unanswered.noteAnswered(Question::Sync);
        co_await finishSyncAnswer(timeout);
        for (qsizetype i = answered; i < asked; ++i)
            co_await readUpToSyncAnswer(timeout);
        co_return early + heard.first(heard.indexOf(line));
    }
    throw Error("its answers to %1 keep changing, the last being %2; its sync-query needs a constant answer",
                briefText(m_syncQuery), quoted(heard.last()));
}

/// The last line that was heard begins the sync answer. What came since the time before belongs to it too.
void Dialogue::learnSyncLines(const QByteArrayList &heard)
{
    m_syncAnswer = heard.last();
    for (qsizetype i = heard.lastIndexOf(m_syncAnswer, -2) + 1; i < heard.size() - 1; ++i)
        (isFiller(heard[i]) ? m_fillers : m_syncTrailer).append(heard[i]);
    m_echoes = m_echoes.value_or(false);
}

/// Asks until all that was sent so far has had its turn. Gives the lines that came meanwhile.
Task<QByteArrayList> Dialogue::synchronize(double timeout)
{
    QByteArrayList lines;
    // A reply to a command comes after the answers to the sync queries that went before it.
    if (!m_unanswered.owes(Question::Other) || !m_told.isEmpty())
        m_unanswered.noteAsked(Question::Other);
    while (m_unanswered.owes(Question::Other)) {
        m_unanswered.noteAsked(Question::Sync);
        co_await send(m_syncQuery, timeout);
        const QByteArrayList more = co_await readUpToSyncAnswer(timeout);
        lines += more;
    }
    co_return lines;
}

Task<QByteArrayList> Dialogue::readUpToSyncAnswer(double timeout)
{
    const QDeadlineTimer deadline = deadlineIn(timeout);
    QByteArrayList lines;
    QByteArray line = co_await readSyncLine(deadline, timeout);
    while (!line.endsWith(m_syncAnswer)) {
        lines.append(line);
        line = co_await readSyncLine(deadline, timeout);
    }
    // What had no line end, such as the rest of a binary block, stands before it in the same line.
    if (line != m_syncAnswer)
        lines.append(withoutPadding(line.chopped(m_syncAnswer.size())));
    co_await finishSyncAnswer(timeout);
    co_return lines;
}

/// After its first line.
Task<> Dialogue::finishSyncAnswer(double timeout)
{
    m_unanswered.noteAnswered(Question::Sync);
    for (qsizetype i = 0; i < m_syncTrailer.size(); ++i)
        co_await readSyncLine(deadlineIn(timeout), timeout);
}

Task<QByteArray> Dialogue::readSyncLine(QDeadlineTimer deadline, double timeout)
{
    const bool isTooLate = deadline.hasExpired() && !m_stream.hasLine();
    std::optional<QByteArray> line;
    if (!isTooLate)
        line = co_await readLine(deadline);
    if (!line)
        throw Error("no answer to %1, the device's sync-query, within %2 s", briefText(m_syncQuery), timeout);
    co_return *line;
}

} // namespace pinwatch::devices
