// Pairs the lines of a SCPI instrument with the queries that they answer.
//
// Answers do not say which query they belong to, and one may come long after its query was given up: in the next case,
// or the next run, and through a gateway even on a new connection. So whenever one may be owed, the instrument is first
// asked the sync query, whose answer is always the same, and everything up to that answer is dropped.
//
// The same query shows, without any waiting, where an answer of several lines ends and whether a command is
// acknowledged. It follows the first use of each command, and every use once the instrument has sent a line too many.

#pragma once

#include "link/chatter.h"
#include "link/remarks.h"
#include "link/stream.h"
#include "link/unanswered.h"

namespace pinwatch::devices {

class Dialogue {
public:
    struct Answer {
        QByteArrayList lines; ///< At least one, without padding
        /// It has several lines where it used to have one, so the first may belong to an earlier command.
        bool isDoubtful = false;
    };

    Dialogue(const Settings &settings, Remarks &remarks, TrafficTap &tap);

    const Endpoint &endpoint() const { return m_stream.endpoint(); }
    const QString &syncQuery() const { return m_syncQuery; }

    Task<> open() { return m_stream.open(); }
    /// Sends a command that has no answer.
    Task<> tell(const QString &command);
    /// The same, but it travels with the first line of the next ask(), which saves waiting for TCP's delayed
    /// acknowledgement.
    void tellWithNext(const QString &command);
    Task<Answer> ask(const QString &query, double timeout);
    /// The bytes of a definite-length block.
    Task<QByteArray> askForBlock(const QString &query, double timeout);

    /// Whether the last query is still without its answer.
    bool isWaiting() const { return m_isWaiting; }
    /// Lines may yet come that answer nothing.
    void expectLateLines() { m_expectsLateLines = true; }
    void giveUpIfWaiting();

private:
    enum class Question { Sync, Other };
    /// What is worked out from its text lasts for as long as a loop asks the same.
    struct Query {
        QString text;
        QByteArray echo;
        QString kind;
        bool hasSyncQuery = false;
        bool isSyncQuery = false;
    };

    Task<> send(const QString &query, double timeout);
    Task<> put(const QString &query, double timeout);
    bool hasUnread() const;
    std::optional<QByteArray> contentOf(const QByteArray &line);
    Task<std::optional<QByteArray>> readLine(QDeadlineTimer deadline);

    Task<> getInStep(double timeout);
    QByteArrayList takeUnread();
    void accountFor(const QByteArrayList &dropped);
    Task<QByteArrayList> learnSyncAnswer(double timeout);
    void learnSyncLines(const QByteArrayList &heard);
    Task<QByteArrayList> synchronize(double timeout);
    Task<QByteArrayList> readUpToSyncAnswer(double timeout);
    Task<> finishSyncAnswer(double timeout);
    Task<QByteArray> readSyncLine(QDeadlineTimer deadline, double timeout);

    Task<QByteArray> readFirstLine(double timeout);
    Task<> readOtherLines(Answer &answer, double timeout);
    Task<> findBlock(double timeout);
    Task<> awaitBlockBytes(qsizetype count, double timeout);
    [[noreturn]] void throwUnanswered(double timeout) const;

    Stream m_stream;
    Remarks &m_remarks;
    QString m_syncQuery;
    QByteArray m_syncEcho = m_syncQuery.toUtf8();
    QByteArray m_syncAnswer;      ///< Its first line; empty until it is known
    QByteArrayList m_syncTrailer; ///< Its other lines
    Unanswered<Question> m_unanswered;
    bool m_expectsLateLines = true; ///< An earlier run may have left some
    bool m_isWaiting = false;

    Query m_query;             ///< The latest
    QStringList m_unsent;      ///< For the next send()
    QByteArrayList m_told;     ///< The latest commands since that query
    QByteArrayList m_unechoed; ///< Those of them whose echo may yet come
    QSet<QString> m_newKinds;  ///< The kinds of them that are not known to be quiet
    QuietCommands m_quiet;

    std::optional<bool> m_echoes;
    QByteArray m_prompt;
    QByteArrayList m_fillers; ///< Lines that go with every answer
};

} // namespace pinwatch::devices
