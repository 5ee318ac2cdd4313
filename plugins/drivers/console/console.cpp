#include "console/console.h"

#include "core/error.h"

#include <algorithm>

namespace pinwatch::devices {
namespace {

/// Silences, in seconds. The first is longer than the gaps within what a device sends in one go.
constexpr double briefSilence = 0.05;
constexpr double shortSilence = 0.3;
constexpr double longSilence = 1;

bool isBlank(const QString &text)
{
    return QStringView(text).trimmed().isEmpty();
}

QStringView textAfter(const Sighting &seen, const Transcript &transcript)
{
    return QStringView(transcript.text()).mid(std::max<qint64>(seen.span.to - transcript.begin(), 0)).trimmed();
}

/// The whole lines in which a match lies.
QString linesAround(const Sighting &seen, const Transcript &transcript)
{
    constexpr qsizetype longest = 300;
    const QString before = transcript.textOf({seen.span.from - longest, seen.span.from}).section('\n', -1);
    return before + transcript.textOf({seen.span.from, seen.span.from + longest}).section('\n', 0, 0);
}

QString hintAt(const QString &pattern, const StreamSearch &search, const Transcript &transcript)
{
    if (search.wasInEcho())
        return "; the echo of what was sent does not count, unless the device's echo is set to never";
    if (transcript.sinceSent().contains(pattern) && search.countIn(pattern) == 0)
        return "; it is a regular expression, so put \\ before characters such as $ [ ( ? and +";
    return {};
}

} // namespace

Console::Console(Stream &stream, const Settings &settings, Remarks &remarks)
    : m_stream(stream), m_remarks(remarks), m_transcript(echoSetting(settings))
{}

Task<> Console::open()
{
    if (!std::exchange(m_hasStream, true)) {
        m_sinceTalk.start();
        m_isAfterCommand = false;
        m_transcript.backlog().add(std::exchange(m_stream.unread(), {}));
        m_stream.divert([this](const QByteArray &bytes) {
            m_transcript.backlog().add(bytes);
            m_sinceTalk.start();
        });
    }
    // One that was lost is not quietly opened again: a step has to report that first.
    if (m_stream.wasOpened())
        co_return;
    m_transcript.clear();
    m_owedPrompts = 1;
    m_isAfterCommand = m_endsWithPrompt = false;
    m_unfinishedCommand.clear();
    co_await m_stream.open();
    m_sinceTalk.start();
}

void Console::release()
{
    if (!std::exchange(m_hasStream, false))
        return;
    m_stream.divert({});
    m_stream.unread() = m_transcript.takeAll();
}

Task<> Console::send(const QString &line)
{
    co_await open();
    co_await transmit(line, m_owedPrompts > 0 || m_transcript.isKnownToEcho());
}

Task<> Console::transmit(const QString &line, bool echoMayBeLate)
{
    if (!m_stream.isOpen())
        throwLost();
    m_transcript.noteSent(line, echoMayBeLate);
    ++m_owedPrompts;
    m_isAfterCommand = false;
    const bool isDelivered = co_await m_stream.sendOnce(line);
    if (!isDelivered)
        throwLost();
    m_sinceTalk.start();
}

Task<Console::Found> Console::expect(const Wish &wish)
{
    Lookout lookout(wish.pattern, wish.fails, Lookout::Wanted::Anywhere);
    co_await open();
    const qint64 from = m_transcript.begin();
    const Sighting match = co_await await(lookout, wish, shortSilence);
    if (match.span.to <= m_transcript.sentAt().value_or(match.span.to))
        m_remarks.warn(fill("%1 matched what came before the latest line was sent, so it is no answer to that line",
                            quotedText(wish.pattern)));
    m_owedPrompts = 0;
    m_isAfterCommand = false;
    m_unfinishedCommand.clear();
    Found found{match.captured, textBefore(match, from, wish)};
    co_return found;
}

Task<QString> Console::command(const QString &line, const Wish &wish)
{
    Lookout lookout(wish.pattern, wish.fails, Lookout::Wanted::Prompt);
    co_await open();
    const bool isIdle = co_await awaitIdle(lookout, wish.timeout);
    const QString unfinished = isIdle ? QString() : m_unfinishedCommand;
    m_unfinishedCommand = line;
    const bool isKnownToEcho = m_transcript.isKnownToEcho();
    co_await transmit(line, isKnownToEcho);

    Sighting prompt = co_await await(lookout, wish, briefSilence);
    qint64 from = m_transcript.sentAt().value_or(0);
    const bool lacksEcho = isKnownToEcho && !isBlank(line) && !m_transcript.echoes().endOfEchoAfter(from);
    qint64 answerFrom = m_transcript.echoes().endOfEchoAfter(from).value_or(from);
    bool wasOld = false;
    if (!isIdle || lacksEcho || answerFrom > prompt.span.to)
        wasOld = co_await isFollowedByAnswer(prompt, lookout, line, !unfinished.isEmpty());
    if (wasOld) {
        from = prompt.span.to;
        prompt = co_await await(lookout, wish, briefSilence);
        answerFrom = m_transcript.echoes().endOfEchoAfter(from).value_or(from);
    } else if (!unfinished.isEmpty()) {
        m_remarks.warn(fill("%1 was sent before %2 had ended, so what it printed may belong to that", quotedText(line),
                            quotedText(unfinished)));
    }
    prompt = co_await endOfOutput(prompt, lookout, wish);
    m_owedPrompts = 0;
    m_isAfterCommand = true;
    m_unfinishedCommand.clear();

    const QString promptText = m_transcript.textOf(prompt.span);
    QString answer = textBefore(prompt, answerFrom, wish);
    if (m_promptLine.endsWith(promptText) && (answer + promptText).endsWith(m_promptLine))
        answer.chop(m_promptLine.size() - promptText.size());
    if (answer.endsWith('\n'))
        answer.chop(1);
    co_return answer;
}

/// A single mark such as # also stands in output, and so may a longer prompt in the middle of a line.
bool Console::isUnmistakable(const Sighting &prompt) const
{
    const QString matched = m_transcript.textOf(prompt.span);
    const QString known = m_transcript.textOf({prompt.span.to - m_promptLine.size(), prompt.span.to});
    if (known == m_promptLine && known.trimmed().size() > 1)
        return true;
    const QString ahead = m_transcript.textOf({prompt.span.from - 1, prompt.span.from});
    return matched.trimmed().size() > 1 && (ahead.isEmpty() || ahead == "\n" || matched.startsWith('\n'));
}

/// The prompt that no output follows. Of several with nothing between them, it is the first.
Task<Sighting> Console::endOfOutput(Sighting prompt, Lookout &lookout, const Wish &wish)
{
    const QDeadlineTimer deadline = deadlineIn(wish.timeout);
    Sighting end = prompt;
    while (!isUnmistakable(prompt)) {
        // A prompt seldom ends its line, so more is likely to come.
        const bool endsLine = m_transcript.textOf({prompt.span.to, m_transcript.end()}).contains('\n');
        if (textAfter(prompt, m_transcript).isEmpty())
            co_await listen(endsLine ? shortSilence : briefSilence, shortSilence);
        if (textAfter(prompt, m_transcript).isEmpty())
            break;
        const bool hasLater = co_await awaitLaterPrompt(prompt, lookout, deadline);
        if (!hasLater)
            break;
        if (deadline.hasExpired())
            throw Misbehaviour(fill("the output did not end with %1 within %2 s; %3", quotedText(wish.pattern),
                                    wish.timeout, m_transcript.lastWords()));
        const qint64 from = prompt.span.to;
        prompt = co_await await(lookout, wish, briefSilence);
        if (end.span.to < m_transcript.begin() || !isBlank(m_transcript.textOf({from, prompt.span.from})))
            end = prompt;
    }
    co_return end;
}

/// Text follows the prompt. False if that is a log line, as far as can be told: no other prompt ends it.
Task<bool> Console::awaitLaterPrompt(const Sighting &prompt, Lookout &lookout, QDeadlineTimer deadline)
{
    static const QRegularExpression timeStamp(R"(^\[ *\d+[.:]\d)");
    constexpr qsizetype longestStamp = 16;
    const bool isLog = textAfter(prompt, m_transcript).left(longestStamp).toString().contains(timeStamp);
    const QDeadlineTimer patience = isLog ? std::min(deadline, deadlineIn(shortSilence)) : deadline;
    lookout.wanted().beginAt(prompt.span.to);
    for (bool hasMore = true; hasMore;) {
        if (lookout.wanted().find(m_transcript) || m_transcript.end() - prompt.span.to > Transcript::usualRoom)
            co_return true;
        if (patience.hasExpired())
            break;
        hasMore = co_await awaitMore(patience);
        m_transcript.advance();
    }
    if (!isLog)
        m_remarks.warn(fill("text followed the prompt %1 and no other came, so the output may be cut short",
                            quotedText(prompt.pattern)));
    co_return false;
}

bool Console::hasOwedPrompts(const StreamSearch &prompt) const
{
    constexpr qsizetype mostSearched = 4096;
    return m_isAfterCommand ||
           (prompt.countIn(m_transcript.sinceSent()) > 0 &&
            prompt.countIn(m_transcript.textOf({m_transcript.end() - mostSearched, m_transcript.end()})) >=
                m_owedPrompts);
}

/// Reads all that has come, and waits for what is owed. False if that did not come. It never keeps a command from going
/// out, which may be the one that switches the power off.
Task<bool> Console::awaitIdle(Lookout &lookout, double timeout)
{
    const QDeadlineTimer deadline = deadlineIn(std::min(timeout, this->timeout()));
    const qint64 usedUp = m_transcript.begin();
    bool isIdle = false;
    for (bool hasMore = true; hasMore;) {
        m_transcript.advance();
        const std::optional<Sighting> failure = lookout.firstFailure(m_transcript);
        const bool isFull = m_transcript.text().size() > Transcript::usualRoom;
        if (failure && (!failure->mayChange || isFull))
            co_return false;
        if (isFull)
            m_transcript.makeRoom();
        isIdle = m_transcript.backlog().isEmpty() && hasOwedPrompts(lookout.wanted());
        if (deadline.hasExpired())
            break;
        // A program such as ssh takes its time before it says anything.
        const bool isStarting = m_stream.endpoint().isProgram() && m_transcript.backlog().added() == 0;
        const bool isTrusted = m_isAfterCommand && m_endsWithPrompt;
        const double silence = isTrusted ? 0 : isIdle ? briefSilence : isStarting ? 3 * longSilence : longSilence;
        hasMore = co_await awaitMore(std::min(afterSilence(silence), deadline));
    }
    if (m_isAfterCommand)
        m_endsWithPrompt = m_transcript.begin() == usedUp && isBlank(m_transcript.text());
    else if (isIdle)
        m_promptLine = m_transcript.sinceSent().section('\n', -1);
    co_return isIdle;
}

/// Whether a prompt that may be an old one is followed by the command's echo, or by an answer with its own prompt.
Task<bool> Console::isFollowedByAnswer(const Sighting &prompt, Lookout &lookout, const QString &line, bool isOneOwed)
{
    co_await listen(shortSilence, longSilence);
    lookout.wanted().beginAt(prompt.span.to);
    if (m_transcript.echoes().endOfEchoAfter(prompt.span.to))
        co_return true;
    m_transcript.expectEchoAt(line, prompt.span.to);
    if (m_transcript.echoes().endOfEchoAfter(prompt.span.to))
        co_return true;
    const std::optional<Sighting> next = lookout.wanted().find(m_transcript);
    co_return next && (isOneOwed || !isBlank(m_transcript.textOf({prompt.span.to, next->span.from})));
}

Task<Sighting> Console::await(Lookout &lookout, const Wish &wish, double silence)
{
    const std::optional<Sighting> seen = co_await watch(lookout, wish, silence);
    if (!seen)
        throw Misbehaviour(fill("%1 did not come within %2 s; %3%4", quotedText(wish.pattern), wish.timeout,
                                m_transcript.lastWords(), hintAt(wish.pattern, lookout.wanted(), m_transcript)));
    if (!seen->isFailure)
        co_return *seen;
    const QString lines = linesAround(*seen, m_transcript);
    m_transcript.useUpTo(seen->span.to);
    throw Misbehaviour(
        fill("%1 came, which matches the fail pattern %2", quotedText(lines), quotedText(seen->pattern)));
}

/// Nothing after the timeout. What came in time still counts, however long it takes to read.
Task<std::optional<Sighting>> Console::watch(Lookout &lookout, const Wish &wish, double silence)
{
    const QDeadlineTimer deadline = deadlineIn(wish.timeout);
    const QDeadlineTimer overtime = deadlineIn(wish.timeout + longSilence);
    const Backlog &backlog = m_transcript.backlog();
    qsizetype room = wish.needsAllText ? Transcript::largestRoom : Transcript::usualRoom;
    qint64 bytesInTime = -1;
    TextSpan earlier;
    QDeadlineTimer steady;
    while (true) {
        m_transcript.advance();
        const std::optional<Sighting> seen = lookout.look(m_transcript);
        const bool isFull = m_transcript.text().size() > room;
        if (bytesInTime < 0 && deadline.hasExpired())
            bytesInTime = backlog.added();
        const bool isLate = bytesInTime >= 0 && backlog.taken() >= bytesInTime;
        if (seen && std::exchange(earlier, seen->span) != seen->span)
            steady = deadlineIn(longSilence);
        // A console that never falls silent cannot put a match off for ever.
        if (seen ? !seen->mayChange || isFull || steady.hasExpired() || (isLate && overtime.hasExpired()) : isLate)
            co_return seen;
        if (isFull) {
            m_transcript.makeRoom();
            room = Transcript::usualRoom;
        }
        const QDeadlineTimer patience = seen                 ? afterSilence(silence)
                                        : lookout.isHeldUp() ? std::min(afterSilence(longSilence), deadline)
                                                             : deadline;
        const bool hasMore = co_await awaitMore(patience);
        if (hasMore)
            continue;
        if (seen)
            co_return seen;
        if (lookout.isHeldUp() && !deadline.hasExpired())
            m_transcript.giveUpUnfinishedEcho();
        else if (!m_stream.isOpen())
            throwLost();
    }
}

Task<QString> Console::converse(const QString &line)
{
    co_await open();
    co_await listen(m_owedPrompts > 0 ? longSilence : 0, timeout());
    m_transcript.useUpTo(m_transcript.end());
    co_await transmit(line, m_transcript.isKnownToEcho());
    m_owedPrompts = 0;
    const QDeadlineTimer deadline = deadlineIn(timeout());
    QString answer;
    for (bool hasMore = true; hasMore && !deadline.hasExpired();) {
        co_await listen(shortSilence, timeout());
        const qint64 from = m_transcript.sentAt().value_or(0);
        answer = m_transcript.textOf({m_transcript.echoes().endOfEchoAfter(from).value_or(from), m_transcript.end()});
        if (!isBlank(answer.section('\n', -1)) || m_transcript.text().size() > Transcript::usualRoom)
            break;
        // A prompt may be still to come.
        hasMore = co_await awaitMore(std::min(afterSilence(2 * longSilence), deadline));
    }
    if (!m_stream.isOpen())
        throwLost();
    co_return answer;
}

Task<> Console::checkThatItLasts()
{
    co_await listen(shortSilence, longSilence);
    if (!m_stream.isOpen())
        throwLost();
}

/// Takes in text until there is a silence, or no more room.
Task<> Console::listen(double silence, double longest)
{
    const QDeadlineTimer deadline = deadlineIn(longest);
    const qint64 full = m_transcript.end() + Transcript::usualRoom;
    for (bool hasMore = true; hasMore && !deadline.hasExpired() && m_transcript.end() < full;) {
        hasMore = co_await awaitMore(afterSilence(silence));
        m_transcript.advance();
    }
}

/// Whether there is something in the backlog. Other steps, and Stop, get their turn even if there was already.
Task<bool> Console::awaitMore(QDeadlineTimer deadline)
{
    const Backlog &backlog = m_transcript.backlog();
    if (backlog.isEmpty())
        co_await m_stream.awaitNews(deadline);
    else
        co_await m_stream.giveWay();
    co_return !backlog.isEmpty();
}

QDeadlineTimer Console::afterSilence(double seconds) const
{
    const double onWire = seconds > 0 ? m_stream.endpoint().secondsOnWire(8) : 0;
    return deadlineIn(std::max(seconds + onWire - double(m_sinceTalk.elapsed()) / 1000, 0.0));
}

/// Uses the match up. A check of a part of the text could pass where that of the whole would not.
QString Console::textBefore(const Sighting &match, qint64 from, const Wish &wish)
{
    const bool isWhole = from >= m_transcript.begin();
    QString text = m_transcript.textOf({from, match.span.from});
    m_transcript.useUpTo(match.span.to);
    if (wish.needsAllText && !isWhole)
        throw Error("more than %1 characters came before %2, which is too much for an output; search them with fail "
                    "patterns",
                    Transcript::largestRoom, quotedText(wish.pattern));
    return text;
}

void Console::throwLost()
{
    constexpr int mostPiecesForLastWords = 16;
    for (int piece = 0; piece < mostPiecesForLastWords && !m_transcript.backlog().isEmpty(); ++piece)
        m_transcript.advance();
    const QString lastWords = m_transcript.backlog().isEmpty() ? "; " + m_transcript.lastWords() : QString();
    throw Error(m_stream.acknowledgeLoss() + lastWords);
}

} // namespace pinwatch::devices
