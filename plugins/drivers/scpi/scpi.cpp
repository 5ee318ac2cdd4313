#include "scpi/scpi.h"

#include "core/error.h"
#include "core/value_text.h"
#include "scpi/scpi_header.h"
#include "scpi/scpi_text.h"

#include <QRegularExpression>
#include <QScopeGuard>

namespace pinwatch::devices {
namespace {

constexpr int longestErrorQueue = 256;

[[noreturn]] void throwEndlessQueue(const QStringList &errors)
{
    throw Error("the error queue does not get empty; it begins with %1", briefText(errors.first()));
}

/// The first way of reading that suits the answer.
QString formOfAnswer(const QByteArray &answer, const QString &query)
{
    for (const char *form : {"number", "numbers"}) {
        try {
            scpiValue(answer, query, form);
            return form;
        } catch (const Error &) {
            continue;
        }
    }
    return "text";
}

} // namespace

Scpi::Scpi(const Settings &settings)
    : m_dialogue(settings, remarks(), tap()), m_checksErrors(settings["check-errors"].isTrue())
{}

Task<> Scpi::write(const QString &command, double timeout)
{
    if (!m_checksErrors) {
        co_await m_dialogue.tell(command);
        co_return;
    }
    const auto giveUp = qScopeGuard([this] { m_dialogue.giveUpIfWaiting(); });
    const QStringList headers = headersIn(command);
    const bool wasQueueEmpty = co_await trySettingOldErrorsAside(headers, timeout);
    m_mayHaveOldErrors = true;
    m_dialogue.tellWithNext(command);
    QStringList errors = co_await readErrors(timeout);
    // Errors from -400 on are about queries, such as one that was given up.
    static const QRegularExpression aboutQuery(R"(\A-4\d\d\b)");
    if (!wasQueueEmpty)
        errors.removeIf([](const QString &entry) { return aboutQuery.match(entry).hasMatch(); });
    if (!errors.isEmpty())
        throw Error("%1%2 caused the error %3", briefText(command), wasQueueEmpty ? "" : " or something before it",
                    errors.join("; "));
}

Task<QByteArray> Scpi::query(const QString &command, Answer form, double timeout)
{
    const auto giveUp = qScopeGuard([this] { m_dialogue.giveUpIfWaiting(); });
    if (!m_checksErrors)
        co_return co_await ask(command, form, timeout);

    const QStringList headers = headersIn(command);
    if (const std::optional<QByteArray> entry = m_oldErrors.takeAnswer(headers))
        co_return *entry;
    // A look at the queue finds old entries as they are, and is not blamed for those that it leaves there.
    const bool isChecked = !m_mayHaveOldErrors || !std::ranges::all_of(headers, looksAtErrorQueue);
    if (isChecked)
        co_await setOldErrorsAside(headers, timeout);
    m_mayHaveOldErrors = true;
    const QByteArray answer = co_await ask(command, form, timeout);
    if (isChecked) {
        const QStringList errors = co_await readErrors(timeout);
        if (!errors.isEmpty())
            throw Error("%1 caused the error %2", briefText(command), errors.join("; "));
    }
    co_return m_oldErrors.completed(answer, headers);
}

Task<QStringList> Scpi::takeErrors(double timeout)
{
    const auto giveUp = qScopeGuard([this] { m_dialogue.giveUpIfWaiting(); });
    const QStringList errors = co_await readErrors(timeout);
    co_return m_oldErrors.takeAll() + errors;
}

Task<Value> Scpi::test()
{
    const QString query = m_dialogue.syncQuery().isEmpty() ? "*IDN?" : m_dialogue.syncQuery();
    const QByteArray answer = co_await ask(query, Answer::Lines, timeout());
    co_return QString::fromUtf8(answer).replace('\n', ' ');
}

Task<TalkingDevice::Trial> Scpi::tryCommand(const QString &command)
{
    TalkingDevice::Trial trial;
    trial.block = isQuery(command) ? "scpi.query" : "scpi.write";
    trial.settings.append("command", command);
    if (!isQuery(command)) {
        co_await write(command, timeout());
        co_return trial;
    }
    const QByteArray answer = co_await query(command, Answer::Lines, timeout());
    trial.remark = QString::fromUtf8(answer);
    if (const QString form = formOfAnswer(answer, command); form != "number")
        trial.settings.append("as", form);
    co_return trial;
}

Task<QByteArray> Scpi::ask(const QString &command, Answer form, double timeout)
{
    if (form == Answer::Block)
        co_return co_await m_dialogue.askForBlock(command, timeout);
    Dialogue::Answer answer = co_await m_dialogue.ask(command, timeout);
    QByteArrayList &lines = answer.lines;
    if (form == Answer::Line && !std::ranges::all_of(lines, isFiller))
        lines.removeIf(isFiller);
    if (lines.size() == 1)
        co_return lines.first();

    const QByteArray whole = lines.join('\n');
    const QString finding = fill("%1 lines came in answer to %2: %3", lines.size(), briefText(command), quoted(whole));
    if (form == Answer::Line && (answer.isDoubtful || std::ranges::any_of(lines, isComplaint)))
        throw Error(finding);
    if (form == Answer::Line)
        remarks().warn(finding + "; the first was taken");
    else if (answer.isDoubtful)
        remarks().warn(finding + "; the first may belong to an earlier command");
    co_return form == Answer::Line ? lines.first() : whole;
}

Task<> Scpi::setOldErrorsAside(const QStringList &nextHeaders, double timeout)
{
    QStringList found;
    while (m_mayHaveOldErrors && nextHeaders.value(0) != "*CLS") {
        const std::optional<QString> entry = co_await readError(timeout);
        if (!entry)
            break;
        m_oldErrors.add(*entry);
        found.append(*entry);
        if (found.size() >= longestErrorQueue)
            throwEndlessQueue(found);
    }
    if (!found.isEmpty())
        remarks().note(fill("the error queue already held %1", found.join("; ")));
    if (nextHeaders.contains("*CLS"))
        m_oldErrors.takeAll();
}

/// The command that follows goes out soon, whether or not the device answers: it may switch the power off.
Task<bool> Scpi::trySettingOldErrorsAside(const QStringList &nextHeaders, double timeout)
{
    constexpr int longLine = 100;
    const double patience = (m_dialogue.isWaiting() ? 0.25 : 1) + m_dialogue.endpoint().secondsOnWire(longLine);
    co_await m_dialogue.open();
    try {
        co_await setOldErrorsAside(nextHeaders, std::min(timeout, patience));
    } catch (const Error &) {
        co_return false;
    }
    co_return true;
}

/// The next entry of the queue, or nothing if it is empty.
Task<std::optional<QString>> Scpi::readError(double timeout)
{
    static const QString query = "SYST:ERR?";
    static const QStringList headers(query);
    const Dialogue::Answer answer = co_await m_dialogue.ask(query, timeout);
    const QByteArray entry = withoutHeader(answer.lines.join(' '), headers);
    // From an instrument that says it in words, a bare 0 is a stray line, which must not hide an error.
    const bool isUsual = m_noError.isEmpty() || entry == m_noError || entry.toLower().contains("no error");
    if (!meansNoError(entry) || !isUsual || answer.isDoubtful)
        co_return QString::fromUtf8(entry);
    m_noError = entry;
    m_mayHaveOldErrors = false;
    co_return std::nullopt;
}

Task<QStringList> Scpi::readErrors(double timeout)
{
    QStringList errors;
    while (errors.size() < longestErrorQueue) {
        const std::optional<QString> entry = co_await readError(timeout);
        if (!entry)
            co_return errors;
        errors.append(*entry);
        // If that was a stray line, the entry is still to come.
        m_dialogue.expectLateLines();
    }
    throwEndlessQueue(errors);
}

} // namespace pinwatch::devices
