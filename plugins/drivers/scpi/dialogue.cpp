#include "scpi/dialogue.h"

#include "core/error.h"
#include "core/value_text.h"

#include <QRegularExpression>

namespace pinwatch::devices {

Dialogue::Dialogue(const Settings &settings, Remarks &remarks, TrafficTap &tap)
    : m_stream(settings, tap), m_remarks(remarks), m_syncQuery(settings["sync-query"].text().trimmed())
{}

Task<> Dialogue::tell(const QString &command)
{
    tellWithNext(command);
    const QStringList lines = std::exchange(m_unsent, {});
    co_await m_stream.send(lines);
}

void Dialogue::tellWithNext(const QString &command)
{
    constexpr qsizetype mostRemembered = 1000;
    m_unsent.append(command);
    for (QByteArrayList *list : {&m_told, &m_unechoed}) {
        list->append(withoutPadding(command.toUtf8()));
        if (list->size() > mostRemembered)
            list->removeFirst();
    }
    if (const QString kind = QuietCommands::kindOf(command); !m_quiet.contains(kind))
        m_newKinds.insert(kind);
}

Task<Dialogue::Answer> Dialogue::ask(const QString &query, double timeout)
{
    co_await put(query, timeout);
    const QByteArray first = co_await readFirstLine(timeout);
    Answer answer{QByteArrayList(1, first)};
    if (!m_syncAnswer.isEmpty() && first == m_syncAnswer) {
        // It may have been an earlier sync answer, with the query's own still to come.
        co_await finishSyncAnswer(timeout);
        if (!std::ranges::all_of(m_syncTrailer, isAcknowledgement))
            answer.lines += m_syncTrailer;
    } else if (!m_syncQuery.isEmpty()) {
        m_unanswered.noteAnswered(Question::Other);
        co_await readOtherLines(answer, std::max(timeout, endpoint().timeout()));
    } else {
        answer.lines += takeUnread();
    }
    m_isWaiting = false;
    co_return answer;
}

/// "#", a digit that counts the digits of the length, the length, the bytes, and a line end.
Task<QByteArray> Dialogue::askForBlock(const QString &query, double timeout)
{
    co_await put(query, timeout);
    co_await findBlock(timeout);
    QByteArray &unread = m_stream.unread();
    const int digits = unread.mid(1, 1).toInt();
    co_await awaitBlockBytes(2 + digits, timeout);
    bool hasLength = false;
    const qsizetype length = unread.mid(2, digits).toUInt(&hasLength);
    if (!hasLength)
        throw Error("the answer to %1 is no definite-length block: %2", briefText(query), quoted(unread));
    co_await awaitBlockBytes(2 + digits + length, timeout);
    const QByteArray block = unread.sliced(2 + digits, length);
    unread.remove(0, 2 + digits + length);
    if (!unread.isEmpty() && unread.front() != '\n' && unread.front() != '\r')
        throw Error("the answer to %1 is longer than the %2 bytes that it announces", briefText(query), length);
    // Some instruments end a block with one line end, some with none or two. Getting in step drops whatever it is.
    if (m_syncQuery.isEmpty())
        co_await readFirstLine(timeout);
    m_unanswered.noteAnswered(Question::Other);
    expectLateLines();
    m_isWaiting = false;
    co_return block;
}

/// A new connection gets round a dead one, and ends a long transfer. A port stays open, as closing resets some devices.
void Dialogue::giveUpIfWaiting()
{
    if (m_isWaiting && !endpoint().isSerial())
        m_stream.close();
}

Task<> Dialogue::send(const QString &query, double timeout)
{
    const QStringList lines = std::exchange(m_unsent, {}) << query;
    co_await m_stream.send(lines, timeout);
}

Task<> Dialogue::put(const QString &query, double timeout)
{
    if (std::exchange(m_isWaiting, true))
        expectLateLines();
    co_await getInStep(timeout);
    if (query != m_query.text || query.isEmpty()) {
        m_query = {query, query.trimmed().toUtf8(), QuietCommands::kindOf(query),
                   query.contains(m_syncQuery, Qt::CaseInsensitive),
                   query.compare(m_syncQuery, Qt::CaseInsensitive) == 0};
    }
    m_told.clear();
    if (!m_syncQuery.isEmpty()) {
        if (m_query.hasSyncQuery)
            m_unanswered.noteAsked(Question::Sync);
        if (!m_query.isSyncQuery)
            m_unanswered.noteAsked(Question::Other);
    }
    co_await send(query, timeout);
}

bool Dialogue::hasUnread() const
{
    return !afterPrompt(m_stream.unread(), m_prompt).isEmpty();
}

/// Without prompt and padding. Nothing for an echo, or a line that goes with every answer.
std::optional<QByteArray> Dialogue::contentOf(const QByteArray &line)
{
    static const QRegularExpression prompt(R"(\A[\w=-]{0,16}>)");
    if (!m_syncQuery.isEmpty() && m_syncAnswer.isEmpty() && m_prompt.isEmpty())
        m_prompt = prompt.match(QString::fromLatin1(withoutPadding(line))).captured().toLatin1();
    const QByteArray content = afterPrompt(line, m_prompt);
    if (!content.isEmpty() && (content == m_query.echo || content == m_syncEcho)) {
        m_echoes = true;
        m_unechoed.clear();
        return std::nullopt;
    }
    // Without an echo, "VOLT 7" after that very command is an answer with its header.
    if ((m_echoes.value_or(true) && m_unechoed.removeOne(content)) || m_fillers.contains(content))
        return std::nullopt;
    return content;
}

Task<std::optional<QByteArray>> Dialogue::readLine(QDeadlineTimer deadline)
{
    std::optional<QByteArray> content;
    do {
        const std::optional<QByteArray> line = co_await m_stream.readLine(deadline);
        if (!line)
            break;
        content = contentOf(*line);
    } while (!content && (!deadline.hasExpired() || m_stream.hasLine()));
    co_return content;
}

Task<QByteArray> Dialogue::readFirstLine(double timeout)
{
    const QDeadlineTimer deadline = deadlineIn(timeout);
    while (true) {
        const std::optional<QByteArray> line = co_await readLine(deadline);
        if (!line && hasUnread())
            throw Error("the answer to %1 has no line end after %2 s: %3", briefText(m_query.text), timeout,
                        quoted(m_stream.unread()));
        if (!line)
            throwUnanswered(timeout);
        if (m_query.hasSyncQuery || *line != m_syncAnswer) {
            m_echoes = m_echoes.value_or(false);
            m_unechoed.clear();
            co_return *line;
        }
        co_await finishSyncAnswer(timeout);
    }
}

Task<> Dialogue::readOtherLines(Answer &answer, double timeout)
{
    const QString kind = m_query.kind;
    const bool wasQuiet = m_quiet.contains(kind);
    if (wasQuiet && !hasUnread())
        co_return;
    const QByteArrayList others = co_await synchronize(timeout);
    if (others.isEmpty()) {
        m_quiet.add({kind});
        co_return;
    }
    m_quiet.trustNone();
    QByteArrayList &lines = answer.lines;
    lines += others;
    // A status code that ends the sync answer ends the others too.
    if (m_syncTrailer.size() == 1 && m_syncTrailer.first() == lines.last() && isAcknowledgement(lines.last()))
        lines.removeLast();
    while (lines.size() > 1 && lines.last().isEmpty())
        lines.removeLast();
    while (lines.size() > 1 && lines.first().isEmpty())
        lines.removeFirst();
    answer.isDoubtful = wasQuiet && lines.size() > 1;
}

/// Drops what stands before the "#": lines that are no answer, and a header such as ":CURVE " or "C1:WF DAT2,".
Task<> Dialogue::findBlock(double timeout)
{
    static const QRegularExpression header(R"(\A([:*]?[A-Za-z][\w:, ]*)?\z)");
    QByteArray &unread = m_stream.unread();
    while (true) {
        const qsizetype mark = unread.indexOf('#');
        const qsizetype lineEnd = m_stream.firstLineEnd();
        if (mark >= 0 && (lineEnd < 0 || mark < lineEnd)) {
            const QByteArray before = afterPrompt(unread.first(mark), m_prompt);
            // A serial number in a late sync answer, or a number in an echo, may have a "#" too.
            const bool isOtherLine = !before.isEmpty() &&
                                     (m_syncAnswer.startsWith(before) || m_query.text.toUtf8().startsWith(before)) &&
                                     (m_syncAnswer.contains('#') || m_query.text.contains('#'));
            if (!isOtherLine && !header.match(QString::fromLatin1(before)).hasMatch())
                throw Error("the answer to %1 has %2 before its block", briefText(m_query.text), quoted(before));
            if (!isOtherLine) {
                unread.remove(0, mark);
                co_await awaitBlockBytes(2, timeout);
                co_return;
            }
        }
        if (lineEnd < 0) {
            const bool hasMore = co_await m_stream.awaitBytes(unread.size() + 1, timeout);
            if (!hasMore && hasUnread())
                throw Error("the answer to %1 is no definite-length block: %2", briefText(m_query.text),
                            quoted(unread));
            if (!hasMore)
                throwUnanswered(timeout);
            continue;
        }
        const QByteArray line = contentOf(m_stream.takeLine()).value_or(QByteArray());
        if (!line.isEmpty() && line != m_syncAnswer)
            throw Error("the answer to %1 is no definite-length block: %2", briefText(m_query.text), quoted(line));
        if (!line.isEmpty())
            co_await finishSyncAnswer(timeout);
    }
}

Task<> Dialogue::awaitBlockBytes(qsizetype count, double timeout)
{
    const bool hasAll = co_await m_stream.awaitBytes(count, timeout);
    if (!hasAll)
        throw Error("the answer to %1 broke off after %2 of %3 bytes", briefText(m_query.text),
                    m_stream.unread().size(), count);
}

void Dialogue::throwUnanswered(double timeout) const
{
    throw Error("no answer to %1 within %2 s%3", briefText(m_query.text), timeout,
                m_query.text == "SYST:ERR?" ? " (if the device has no error queue, set its check-errors to false)"
                                            : "");
}

} // namespace pinwatch::devices
