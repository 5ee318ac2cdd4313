#include "scpi/scpi.h"

#include "core/error.h"
#include "core/value_text.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace pinwatch::devices {
namespace {

constexpr const char *errorQuery = "SYST:ERR?";
constexpr int longestErrorQueue = 256;

/// As in `+0,"No error"`.
bool meansNoError(const QByteArray &entry)
{
    static const QRegularExpression none(R"(\A"?([+-]?0+(\z|[\s,:])|no error))",
                                         QRegularExpression::CaseInsensitiveOption);
    return none.match(QString::fromUtf8(entry.trimmed())).hasMatch();
}

[[noreturn]] void throwUnanswered(const QString &command, double timeout)
{
    throw Error("no answer to %1 within %2 s%3", briefText(command), timeout,
                command == errorQuery ? " (if the device has no error queue, set its check-errors to false)" : "");
}

} // namespace

Scpi::Scpi(const Settings &settings)
    : m_stream(settings), m_syncQuery(settings["sync-query"].text().trimmed()),
      m_checksErrors(settings["check-errors"].isTrue())
{
    // An earlier run may have left one.
    m_unanswered.noteAsked(Question::Other);
}

Task<> Scpi::write(const QString &command, double timeout)
{
    QStringList lines = linesFor(command);
    // The command goes out whether or not the device answers anything: it may be the one that switches the power off.
    if (!m_checksErrors || !isInStep()) {
        co_await m_stream.send(lines);
        lines.clear();
    }
    if (m_checksErrors) {
        const QStringList errors = co_await readErrors(lines, timeout);
        throwIfAny(errors, command);
    }
}

Task<QByteArray> Scpi::query(const QString &command, Answer form, double timeout)
{
    const QStringList lines = linesFor(command);
    const QByteArray answer = co_await ask(lines, form, timeout);
    if (m_checksErrors) {
        const QStringList errors = co_await takeErrors(timeout);
        throwIfAny(errors, command);
    }
    co_return answer;
}

Task<QStringList> Scpi::takeErrors(double timeout)
{
    return readErrors({}, timeout);
}

Task<Value> Scpi::test()
{
    const QStringList lines(m_syncQuery.isEmpty() ? "*IDN?" : m_syncQuery);
    const QByteArray answer = co_await ask(lines, Answer::Line, timeout());
    co_return QString::fromUtf8(answer);
}

/// Begins a checked command, which ends with throwIfAny().
QStringList Scpi::linesFor(const QString &command)
{
    if (m_checksErrors && std::exchange(m_mayHaveOldErrors, true))
        return {"*CLS", command};
    return {command};
}

void Scpi::throwIfAny(const QStringList &errors, const QString &command)
{
    m_mayHaveOldErrors = false;
    if (!errors.isEmpty())
        throw Error("%1 caused the error %2", briefText(command), errors.join("; "));
}

/// `linesBefore` travel with the first query, which saves waiting for TCP's delayed acknowledgement.
Task<QStringList> Scpi::readErrors(QStringList linesBefore, double timeout)
{
    QStringList errors;
    for (QStringList lines = std::move(linesBefore); errors.size() < longestErrorQueue; lines.clear()) {
        lines.append(errorQuery);
        const QByteArray entry = co_await ask(lines, Answer::Line, timeout);
        if (meansNoError(entry))
            co_return errors;
        errors.append(QString::fromUtf8(entry.trimmed()));
    }
    throw Error("the error queue does not get empty; it begins with %1", briefText(errors.first()));
}

bool Scpi::isInStep()
{
    return m_stream.unread().trimmed().isEmpty() && (m_syncQuery.isEmpty() || !m_unanswered.owes(Question::Other));
}

Task<> Scpi::getInStep(double timeout)
{
    const bool wasInStep = isInStep();
    m_stream.unread().clear();
    if (wasInStep || m_syncQuery.isEmpty())
        co_return;
    // More may follow what came unasked.
    if (!m_unanswered.owes(Question::Other))
        m_unanswered.noteAsked(Question::Other);
    if (m_syncAnswer.isEmpty())
        co_await learnSyncAnswer(timeout);
    const QStringList lines(m_syncQuery);
    while (m_unanswered.owes(Question::Other)) {
        m_unanswered.noteAsked(Question::Sync);
        co_await m_stream.send(lines);
        const QDeadlineTimer deadline = deadlineIn(timeout);
        // The rest of a binary block may stand before it in the same line.
        for (QByteArray line; !line.endsWith(m_syncAnswer);)
            line = co_await readSyncLine(deadline, timeout);
        m_unanswered.noteAnswered(Question::Sync);
    }
}

/// The first line may be an earlier run's answer, so it asks until the same comes twice in a row.
Task<> Scpi::learnSyncAnswer(double timeout)
{
    constexpr int mostTries = 8;
    const QStringList lines(m_syncQuery);
    QByteArray previous;
    for (int i = 0; i < mostTries; ++i) {
        m_stream.unread().clear();
        m_unanswered.noteAsked(Question::Sync);
        co_await m_stream.send(lines);
        const QByteArray line = co_await readSyncLine(deadlineIn(timeout), timeout);
        if (!line.isEmpty() && line == previous) {
            m_syncAnswer = line;
            m_unanswered.noteAnswered(Question::Sync);
            m_unanswered.noteAnswered(Question::Sync);
            co_return;
        }
        previous = line;
    }
    throw Error("its answers to %1 keep changing, the last being %2; its sync-query needs a constant answer",
                briefText(m_syncQuery), quoted(previous));
}

Task<QByteArray> Scpi::readSyncLine(QDeadlineTimer deadline, double timeout)
{
    const bool isTooLate = deadline.hasExpired() && !m_stream.unread().contains(m_syncAnswer);
    std::optional<QByteArray> line;
    if (!isTooLate)
        line = co_await m_stream.readLine(deadline);
    if (!line)
        throw Error("no answer to %1, the device's sync-query, within %2 s", briefText(m_syncQuery), timeout);
    co_return *line;
}

/// The last of the lines is the query.
Task<QByteArray> Scpi::ask(const QStringList &lines, Answer form, double timeout)
{
    auto giveUpUnlessAnswered = qScopeGuard([this] { giveUp(); });
    co_await getInStep(timeout);
    const QString &command = lines.last();
    if (!m_syncQuery.isEmpty() && command.contains(m_syncQuery, Qt::CaseInsensitive))
        m_unanswered.noteAsked(Question::Sync);
    m_unanswered.noteAsked(Question::Other);
    co_await m_stream.send(lines);
    Task<QByteArray> reading = form == Answer::Line ? readAnswerLine(command, timeout) : readBlock(command, timeout);
    const QByteArray answer = co_await reading;
    // What looks like a sync answer may have been an earlier one, with the query's own still to come.
    m_unanswered.noteAnswered(!m_syncAnswer.isEmpty() && answer == m_syncAnswer ? Question::Sync : Question::Other);
    giveUpUnlessAnswered.dismiss();
    co_return answer;
}

Task<QByteArray> Scpi::readAnswerLine(const QString &command, double timeout)
{
    const QDeadlineTimer deadline = deadlineIn(timeout);
    const bool asksSyncQuery = command.contains(m_syncQuery, Qt::CaseInsensitive);
    while (true) {
        const std::optional<QByteArray> line = co_await m_stream.readLine(deadline);
        if (!line && !m_stream.unread().isEmpty())
            throw Error("the answer to %1 has no line end after %2 s: %3", briefText(command), timeout,
                        quoted(m_stream.unread()));
        if (!line)
            throwUnanswered(command, timeout);
        if (asksSyncQuery || *line != m_syncAnswer)
            co_return *line;
        m_unanswered.noteAnswered(Question::Sync);
    }
}

/// "#", a digit that counts the digits of the length, the length, the bytes, and a line end.
Task<QByteArray> Scpi::readBlock(const QString &command, double timeout)
{
    QByteArray &unread = m_stream.unread();
    co_await awaitBlockBytes(2, command, timeout);
    while (m_unanswered.owes(Question::Sync) && unread.front() == m_syncAnswer.front()) {
        co_await readSyncLine(deadlineIn(timeout), timeout);
        m_unanswered.noteAnswered(Question::Sync);
        co_await awaitBlockBytes(2, command, timeout);
    }
    const int digits = unread.front() == '#' ? unread.mid(1, 1).toInt() : 0;
    co_await awaitBlockBytes(2 + digits, command, timeout);
    bool hasLength = false;
    const qsizetype length = unread.mid(2, digits).toUInt(&hasLength);
    if (!hasLength)
        throw Error("the answer to %1 is no definite-length block: %2", briefText(command), quoted(unread));
    co_await awaitBlockBytes(2 + digits + length, command, timeout);
    const QByteArray block = unread.sliced(2 + digits, length);
    unread.remove(0, 2 + digits + length);
    if (!unread.isEmpty() && unread.front() != '\n' && unread.front() != '\r')
        throw Error("the answer to %1 is longer than the %2 bytes that it announces", briefText(command), length);
    // Some instruments end a block with one line end, some with none or two. Getting in step drops whatever it is.
    if (m_syncQuery.isEmpty())
        co_await readAnswerLine(command, timeout);
    m_unanswered.noteAsked(Question::Other);
    co_return block;
}

Task<> Scpi::awaitBlockBytes(qsizetype count, const QString &command, double timeout)
{
    const bool hasAll = co_await m_stream.awaitBytes(count, timeout);
    if (hasAll)
        co_return;
    if (m_stream.unread().isEmpty())
        throwUnanswered(command, timeout);
    throw Error("the answer to %1 broke off after %2 of %3 bytes", briefText(command), m_stream.unread().size(), count);
}

/// A new connection gets round a dead one, and ends a long transfer. A port stays open, as closing resets some devices.
void Scpi::giveUp()
{
    if (m_stream.endpoint().isTcp())
        m_stream.close();
}

} // namespace pinwatch::devices
