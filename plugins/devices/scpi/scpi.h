// A conversation with a SCPI instrument.
//
// Answers do not say which query they belong to, and one may come long after its query was given up: in the next case,
// or the next run, and through a gateway even on a new connection. So whenever one may be owed, the instrument is first
// asked the sync query, whose answer is always the same, and everything up to that answer is dropped.

#pragma once

#include "link/connection.h"
#include "link/stream.h"
#include "link/unanswered.h"

namespace pinwatch::devices {

class Scpi : public Protocol {
public:
    static constexpr const char *deviceTypes = "scpi-tcp, scpi-serial or scpi-simulator";

    enum class Answer { Line, Block };

    explicit Scpi(const Settings &settings);

    double timeout() const { return m_stream.endpoint().timeout(); }

    Task<> write(const QString &command, double timeout);
    /// A line without its end, or a block without its header.
    Task<QByteArray> query(const QString &command, Answer form, double timeout);
    /// Empties the error queue.
    Task<QStringList> takeErrors(double timeout);
    Task<Value> test() override;

private:
    enum class Question { Sync, Other };

    bool isInStep();
    Task<> getInStep(double timeout);
    Task<> learnSyncAnswer(double timeout);
    Task<QByteArray> readSyncLine(QDeadlineTimer deadline, double timeout);

    Task<QByteArray> ask(const QStringList &lines, Answer form, double timeout);
    Task<QByteArray> readAnswerLine(const QString &command, double timeout);
    Task<QByteArray> readBlock(const QString &command, double timeout);
    Task<> awaitBlockBytes(qsizetype count, const QString &command, double timeout);
    Task<QStringList> readErrors(QStringList linesBefore, double timeout);
    QStringList linesFor(const QString &command);
    void throwIfAny(const QStringList &errors, const QString &command);
    void giveUp();

    Stream m_stream;
    QString m_syncQuery;
    QByteArray m_syncAnswer; ///< Empty until it is known
    Unanswered<Question> m_unanswered;
    bool m_checksErrors;
    /// Errors that are not the next command's may be in the queue.
    bool m_mayHaveOldErrors = true;
};

} // namespace pinwatch::devices
