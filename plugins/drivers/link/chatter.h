// What devices send besides their answers, and which commands are known to bring none of it.

#pragma once

#include <QByteArray>
#include <QSet>
#include <QString>

namespace pinwatch::devices {

/// Without the spaces and control characters around it, such as zero bytes, XON, STX and ETX.
QByteArray withoutPadding(QByteArrayView bytes);

/// Whether a line without padding is empty or a word like OK.
bool isFiller(const QByteArray &line);
/// Filler, or the status code 0. As an answer, that could be a reading.
bool isAcknowledgement(const QByteArray &line);
/// Whether it looks like ERR, "unknown command" or "?".
bool isComplaint(const QByteArray &line);

/// The line without padding, and without the prompts that stand before it. `prompt` may be empty.
QByteArray afterPrompt(QByteArrayView line, const QByteArray &prompt);

/// The commands that have been seen to bring no line beyond those asked for. Looking out for such lines takes time, so
/// it is done once for each command, whatever its arguments.
class QuietCommands {
public:
    /// The command without its arguments.
    static QString kindOf(QStringView command);

    bool contains(const QString &kind) const { return m_kinds.contains(kind); }
    void add(const QSet<QString> &kinds);
    /// A device that has sent a line too many may do so after any command.
    void trustNone();

private:
    QSet<QString> m_kinds;
    bool m_trustsNone = false;
};

} // namespace pinwatch::devices
