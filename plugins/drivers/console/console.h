// A dialogue with something that prints text and takes lines, such as a boot loader or a shell.
//
// A prompt does not say which command it follows. So a command is held back until the prompts that are owed have come,
// and one that comes before the command's echo, or is followed by another, is taken for an old one. Nor is all that
// looks like a prompt one: a line of output may begin with "# ".

#pragma once

#include "console/lookout.h"
#include "link/connection.h"
#include "link/stream.h"

#include <QElapsedTimer>

namespace pinwatch::devices {

class Console {
public:
    struct Wish {
        QString pattern;
        QStringList fails;
        double timeout = 0;
        bool needsAllText = false; ///< Of what comes before the match
    };
    struct Found {
        QString captured;
        QString before;
    };

    Console(Stream &stream, const Settings &settings, Remarks &remarks);
    ~Console() { m_stream.divert({}); }
    Q_DISABLE_COPY_MOVE(Console)

    double timeout() const { return m_stream.endpoint().timeout(); }

    Task<> open();
    Task<> send(const QString &line);
    /// These two throw a Misbehaviour if the pattern does not come, or one of the others does.
    Task<Found> expect(const Wish &wish);
    Task<QString> command(const QString &line, const Wish &wish);
    /// Sends the line, and gives what comes after its echo until the console falls silent.
    Task<QString> converse(const QString &line);

    /// Throws if the connection ends within a moment, as that of a program with wrong arguments does.
    Task<> checkThatItLasts();

    /// Leaves the stream, with all that is unread, to steps that read lines.
    void release();

private:
    Task<> transmit(const QString &line, bool echoMayBeLate);
    Task<bool> awaitIdle(Lookout &lookout, double timeout);
    bool hasOwedPrompts(const StreamSearch &prompt) const;
    Task<Sighting> await(Lookout &lookout, const Wish &wish, double silence);
    Task<std::optional<Sighting>> watch(Lookout &lookout, const Wish &wish, double silence);
    Task<bool> isFollowedByAnswer(const Sighting &prompt, Lookout &lookout, const QString &line, bool isOneOwed);
    Task<Sighting> endOfOutput(Sighting prompt, Lookout &lookout, const Wish &wish);
    Task<bool> awaitLaterPrompt(const Sighting &prompt, Lookout &lookout, QDeadlineTimer deadline);
    bool isUnmistakable(const Sighting &prompt) const;
    Task<> listen(double silence, double longest);
    Task<bool> awaitMore(QDeadlineTimer deadline);
    QDeadlineTimer afterSilence(double seconds) const;
    QString textBefore(const Sighting &match, qint64 from, const Wish &wish);
    [[noreturn]] void throwLost();

    Stream &m_stream;
    Remarks &m_remarks;
    Transcript m_transcript;
    bool m_hasStream = false;
    QElapsedTimer m_sinceTalk;

    /// The prompts that may yet come: the first of a connection, and one for each line that no match has followed.
    qsizetype m_owedPrompts = 0;
    QString m_unfinishedCommand;
    bool m_isAfterCommand = false;
    bool m_endsWithPrompt = false; ///< Nothing followed the prompt of the command before the last
    QString m_promptLine;          ///< All of it, of which the pattern may match only the end
};

/// A device on which console steps work.
class ConsoleProtocol : public Protocol {
public:
    explicit ConsoleProtocol(const Settings &settings)
        : m_stream(settings, tap()), m_console(m_stream, settings, remarks())
    {}

    Console &console() { return m_console; }

protected:
    Stream m_stream;
    Console m_console;
};

/// The step for a command after which a console printed `answer`.
TalkingDevice::Trial consoleTrial(const QString &command, const QString &answer);

} // namespace pinwatch::devices
