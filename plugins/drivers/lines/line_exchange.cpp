#include "lines/line_exchange.h"

#include "core/error.h"
#include "core/value_text.h"
#include "reading.h"

namespace pinwatch::devices {
namespace {

/// A device that has been silent for this long after a command is taken to have no more to say about it.
constexpr double secondsOfDoubt = 1;

bool endsLikePrompt(const QByteArray &text)
{
    return !text.isEmpty() && QByteArrayView(">$#:%]*").contains(text.back());
}

bool isNumberLine(const QByteArray &line)
{
    return readingIn(line).has_value();
}

} // namespace

LineExchange::LineExchange(Stream &stream, const Settings &settings, Remarks &remarks)
    : m_stream(stream), m_remarks(remarks), m_skipsFirstLine(settings["skip-first-line"].isTrue()),
      m_echoes(echoSetting(settings))
{
    // A console step may be the one to open the port.
    m_sinceTalk.start();
}

Task<> LineExchange::open()
{
    if (!m_stream.isOpen()) {
        m_dropsNextLine = m_isJustOpened = m_skipsFirstLine;
        m_sinceTalk.start();
    }
    return m_stream.open();
}

Task<> LineExchange::write(const QString &command)
{
    co_await open();
    if (!m_quiet.contains(QuietCommands::kindOf(command)))
        ++m_possibleReplies;
    co_await send(command);
}

Task<QByteArray> LineExchange::read(Wanted wanted)
{
    // A port that was lost between two reads is not quietly opened again: lines would be missing.
    if (!m_stream.wasOpened())
        co_await open();
    const QByteArray line = co_await readAnswer(wanted, false);
    // The suite knows of this line. The commands that brought it are not quiet, but nothing is wrong with them.
    m_possibleReplies = std::max<qint64>(m_possibleReplies - 1, 0);
    if (m_possibleReplies == 0)
        m_newKinds.clear();
    m_doubtfulQuery.clear();
    co_return line;
}

Task<QByteArray> LineExchange::query(const QString &command, Wanted wanted)
{
    co_await open();
    const Doubt doubt = co_await clearTheLine();
    const QSet<QString> earlierKinds = std::exchange(m_newKinds, {});
    m_isAnswerOwed = true;
    co_await send(command);
    QByteArray line = co_await readAnswer(wanted, true);
    if (doubt != Doubt::None)
        line = co_await resolve(doubt, line, wanted);
    m_quiet.add(earlierKinds);
    co_return line;
}

Task<> LineExchange::send(const QString &command)
{
    constexpr qsizetype mostRemembered = 1000;
    m_before = std::exchange(m_command, command);
    if (const QString kind = QuietCommands::kindOf(command); !m_quiet.contains(kind))
        m_newKinds.insert(kind);
    if (m_echoes.value_or(true))
        m_unechoed.append(withoutPadding(command.toUtf8()));
    if (m_unechoed.size() > mostRemembered)
        m_unechoed.removeFirst();
    const QStringList lines(command);
    co_await m_stream.send(lines);
    m_sinceTalk.start();
}

/// Longer than the gaps within what a device sends in one go, which a USB adapter stretches by some 16 ms.
double LineExchange::pause() const
{
    return 0.05 + endpoint().secondsOnWire(8);
}

/// Drops all that has come or is on its way.
Task<LineExchange::Doubt> LineExchange::clearTheLine()
{
    // Nothing marks an answer as late, so all that can be done is to give it time to come, and drop it.
    bool isOwed = m_isAnswerOwed;
    const QDeadlineTimer deadline = deadlineIn(endpoint().timeout());
    while (isOwed) {
        const std::optional<QByteArray> line = co_await nextLine({}, deadline);
        if (!line)
            break;
        isOwed = takeEcho(*line);
    }
    const double silent = double(m_sinceTalk.elapsed()) / 1000;
    const bool isNew = std::exchange(m_isJustOpened, false) || !m_newKinds.isEmpty();
    if (isNew && (silent < pause() || m_stream.hasLine()))
        co_await m_stream.awaitSilence(pause(), deadlineIn(4 * pause()));
    co_await finishLine();
    const bool hadLines = dropLines();
    const bool mayOweReply = std::exchange(m_possibleReplies, 0) > 0;
    if (isOwed && !hadLines)
        co_return Doubt::LateAnswer;
    if (hadLines || m_newKinds.isEmpty() || silent > secondsOfDoubt)
        co_return Doubt::None;
    co_return mayOweReply ? Doubt::ReplyToWrite : Doubt::SecondLine;
}

/// Bytes after the last line end are a prompt, or a line that is under way, whose tail would pass for the answer.
Task<> LineExchange::finishLine()
{
    m_dropsNextLine = false;
    const QByteArray begun = afterPrompt(m_stream.unfinishedLine(), m_prompt);
    if (begun.isEmpty())
        co_return;
    const double patience = endsLikePrompt(begun) ? pause() : std::min(endpoint().timeout(), secondsOfDoubt);
    const QDeadlineTimer deadline = deadlineIn(endpoint().timeout());
    QByteArray &unread = m_stream.unread();
    const qsizetype start = unread.size() - m_stream.unfinishedLine().size();
    const auto hasEnded = [&] { return unread.size() - m_stream.unfinishedLine().size() > start; };
    for (bool hasMore = true; hasMore && !hasEnded() && !deadline.hasExpired();)
        hasMore = co_await m_stream.awaitBytes(unread.size() + 1, patience);

    const QByteArray left = afterPrompt(m_stream.unfinishedLine(), m_prompt);
    // A device that sends all the time has begun the next line by now.
    if (hasEnded())
        m_dropsNextLine = !left.isEmpty() && !endsLikePrompt(left);
    else if (endsLikePrompt(left))
        m_prompt = left;
    else if (!left.isEmpty())
        m_remarks.warn(fill("the unfinished line %1 was dropped; its rest may be taken for the answer", quoted(left)));
}

/// Whether there were any but echoes.
bool LineExchange::dropLines()
{
    bool hadLines = false;
    while (m_stream.hasLine()) {
        const QByteArray line = afterPrompt(m_stream.takeLine(), m_prompt);
        if (takeEcho(line))
            continue;
        hadLines = true;
        if (m_possibleReplies > 0 && isComplaint(line))
            m_remarks.warn(
                fill("%1 came after the command %2, and nothing read it", quoted(line), briefText(m_command)));
        else if (m_possibleReplies == 0 && !m_doubtfulQuery.isEmpty() && !isFiller(line))
            m_remarks.warn(fill("%1 came unasked; the answer to %2 may have belonged to an earlier command",
                                quoted(line), briefText(std::exchange(m_doubtfulQuery, {}))));
    }
    m_doubtfulQuery.clear();
    m_stream.unread().clear();
    // A greeting says nothing about what commands bring.
    if (hadLines && !m_command.isEmpty())
        m_quiet.trustNone();
    return hadLines;
}

/// Whether the line repeats a command whose echo may yet come. Echoes come in order.
bool LineExchange::takeEcho(const QByteArray &line)
{
    const qsizetype index = m_unechoed.indexOf(withoutPadding(line));
    m_unechoed.remove(0, index + 1);
    return index >= 0;
}

Task<std::optional<QByteArray>> LineExchange::nextLine(Wanted wanted, QDeadlineTimer deadline)
{
    do {
        std::optional<QByteArray> line = co_await m_stream.readLine(deadline);
        if (!line)
            break;
        if (!m_prompt.isEmpty() && withoutPadding(*line).startsWith(m_prompt))
            line = afterPrompt(*line, m_prompt);
        const bool isUnwanted = wanted.isNumber && isFiller(withoutPadding(*line));
        if (!std::exchange(m_dropsNextLine, false) && !isUnwanted)
            co_return line;
    } while (!deadline.hasExpired() || m_stream.hasLine());
    co_return std::nullopt;
}

/// The next line that is no echo. A loopback plug, and some devices, do answer a command with itself.
Task<QByteArray> LineExchange::readAnswer(Wanted wanted, bool isQuery)
{
    const QDeadlineTimer deadline = deadlineIn(wanted.timeout);
    std::optional<QByteArray> echo;
    std::optional<QByteArray> line = co_await nextLine(wanted, deadline);
    while (line && takeEcho(*line)) {
        echo = std::exchange(line, std::nullopt);
        // A read cannot wait to find out: the line after it may be the next read's.
        if (!isQuery && !m_echoes && (!wanted.isNumber || isNumberLine(*echo)))
            break;
        line = co_await nextLine(wanted, deadline);
    }
    if (line && echo && isQuery && m_unechoed.isEmpty())
        m_echoes = true;
    if (!line && echo && !m_echoes && (!wanted.isNumber || isNumberLine(*echo))) {
        m_remarks.warn(fill("%1 is what was sent, and may be only its echo; set the device's echo to always or never",
                            quoted(*echo)));
        line = echo;
    }
    if (!line && afterPrompt(m_stream.unread(), m_prompt).isEmpty())
        throw Error("no line within %1 s%2", wanted.timeout, echo ? ", other than the echo" : "");
    if (!line)
        throw Error("no line end within %1 s after %2", wanted.timeout, quoted(m_stream.unread()));
    if (isQuery && !m_echoes)
        m_unechoed.clear();
    m_isAnswerOwed = false;
    m_sinceTalk.start();
    co_return *line;
}

/// Looks whether another line follows the first, and chooses between them.
Task<QByteArray> LineExchange::resolve(Doubt doubt, QByteArray first, Wanted wanted)
{
    const bool isLate = doubt == Doubt::LateAnswer;
    const bool isReceipt = doubt == Doubt::ReplyToWrite && isAcknowledgement(withoutPadding(first));
    if (doubt == Doubt::SecondLine && !wanted.isNumber)
        co_return first;
    const double patience = isLate ? std::min(endpoint().timeout(), secondsOfDoubt) : pause();
    const std::optional<QByteArray> second = co_await m_stream.peekLine(deadlineIn(patience));
    if (!second && doubt != Doubt::SecondLine)
        m_doubtfulQuery = m_command;
    if (!second || isFiller(afterPrompt(*second, m_prompt)) || (doubt == Doubt::SecondLine && !isNumberLine(*second)))
        co_return first;

    const bool takesSecond = isLate || isReceipt;
    if (takesSecond)
        m_quiet.trustNone();
    if (!isReceipt || !isFiller(withoutPadding(first)))
        m_remarks.warn(
            fill("two lines came after %1, %2 and %3; the %4 was taken, and the first may belong to the earlier %5",
                 briefText(m_command), quoted(first), quoted(*second), takesSecond ? "second" : "first",
                 briefText(m_before)));
    co_return takesSecond ? afterPrompt(m_stream.takeLine(), m_prompt) : first;
}

} // namespace pinwatch::devices
