#pragma once

#include "console/backlog.h"
#include "console/echoes.h"
#include "link/terminal_text.h"

namespace pinwatch::devices {

/// What a console has printed and no step has used up: a window of text that is searched, and the backlog behind it.
class Transcript {
public:
    /// How much text is in memory, in characters: usually, and if a step has to hand on all of it.
    static constexpr qsizetype usualRoom = 1'000'000;
    static constexpr qsizetype largestRoom = 16'000'000;

    /// `echoes` is nothing if that is to be found out.
    explicit Transcript(std::optional<bool> echoes) : m_echoSetting(echoes) {}

    Backlog &backlog() { return m_backlog; }
    /// Moves a piece of the backlog into the text.
    void advance();

    const QString &text() const { return m_text; }
    qint64 begin() const { return m_begin; }
    qint64 end() const { return m_begin + m_text.size(); }
    /// What is left of that stretch.
    QString textOf(TextSpan span) const;
    void useUpTo(qint64 position);
    /// Keeps only the latest text, enough for a match that has begun in it.
    void makeRoom();
    /// Gives all that is left, and forgets it.
    QByteArray takeAll();
    void clear();

    /// `mayBeLate` if other lines may come before its echo.
    void noteSent(const QString &line, bool mayBeLate);
    /// Where the text stood when the latest line was sent; nothing while older bytes are in the backlog.
    std::optional<qint64> sentAt() const { return m_sends.isEmpty() ? std::optional(m_sentAt) : std::nullopt; }
    /// Looks for the line's echo once more, right at that position.
    void expectEchoAt(const QString &line, qint64 position);
    const Echoes &echoes() const { return m_echoes; }
    void giveUpUnfinishedEcho() { m_echoes.giveUpUnfinished(); }
    bool isKnownToEcho() const { return m_echoSetting.value_or(m_echoes.wasAnySeen()); }

    /// The end of what came since the latest line was sent, whether or not it is used up.
    QString sinceSent() const;
    /// For a message: "the last text was ...".
    QString lastWords() const;

private:
    struct Send {
        qint64 afterBytes = 0;
        QString line;
        bool mayBeLate = false;
    };

    void reachSends();

    std::optional<bool> m_echoSetting;
    Backlog m_backlog;
    TerminalText m_decoder;
    QString m_text;
    qint64 m_begin = 0;
    QString m_latest;
    QList<Send> m_sends; ///< Those that the text has not got to
    qint64 m_sentAt = 0;
    Echoes m_echoes;
};

/// A console's text in quotes and on one line. It is otherwise left as it is, so that a secret in it is recognised.
QString quotedText(QString text);

} // namespace pinwatch::devices
