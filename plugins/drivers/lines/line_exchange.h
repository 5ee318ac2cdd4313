// Pairs the lines of a device that speaks no standard protocol with the commands that they answer.
//
// There is no question whose answer is known, so only time can show that nothing else is on its way. That time is
// spent after the first use of each command, and after every use once the device has sent a line too many.

#pragma once

#include "link/chatter.h"
#include "link/remarks.h"
#include "link/stream.h"

#include <QElapsedTimer>

namespace pinwatch::devices {

class LineExchange {
public:
    struct Wanted {
        bool isNumber = false;
        double timeout = 0;
    };

    LineExchange(Stream &stream, const Settings &settings, Remarks &remarks);

    const Endpoint &endpoint() const { return m_stream.endpoint(); }

    Task<> open();
    Task<> write(const QString &command);
    /// The oldest unread line.
    Task<QByteArray> read(Wanted wanted);
    Task<QByteArray> query(const QString &command, Wanted wanted);

private:
    /// Why the first line after a query may not be its answer.
    enum class Doubt { None, SecondLine, ReplyToWrite, LateAnswer };

    Task<> send(const QString &command);
    double pause() const;
    Task<Doubt> clearTheLine();
    Task<> finishLine();
    bool dropLines();
    bool takeEcho(const QByteArray &line);
    Task<std::optional<QByteArray>> nextLine(Wanted wanted, QDeadlineTimer deadline);
    Task<QByteArray> readAnswer(Wanted wanted, bool isQuery);
    Task<QByteArray> resolve(Doubt doubt, QByteArray first, Wanted wanted);

    Stream &m_stream;
    Remarks &m_remarks;
    bool m_skipsFirstLine;
    bool m_dropsNextLine = false;
    bool m_isJustOpened = false;
    bool m_isAnswerOwed = false;
    std::optional<bool> m_echoes;
    QByteArrayList m_unechoed;
    QByteArray m_prompt;

    QString m_command;         ///< The latest
    QString m_before;          ///< The one before it
    QElapsedTimer m_sinceTalk; ///< Since the latest command or answer
    QSet<QString> m_newKinds;  ///< Of the commands since the line was last cleared, those not known to be quiet
    QuietCommands m_quiet;
    qint64 m_possibleReplies = 0; ///< To such commands that were no queries
    QString m_doubtfulQuery;      ///< Its answer was wrong if another line turns up that nothing reads
};

} // namespace pinwatch::devices
