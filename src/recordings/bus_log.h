#pragma once

#include "recordings/reader.h"

#include <QSet>

namespace pinwatch {

/// The signal of a bus log that has a sample for each error frame.
inline const QString errorFramesSignal = QStringLiteral("error_frames");

/// Where a signal of a bus log belongs.
struct SignalPlace {
    QString message; ///< As its own signal is called. Empty for the error frames
    QString name;    ///< Within the message. Empty for the message's own signal, which has a sample for each frame
    QString fullName;

    bool isMessage() const { return !message.isEmpty() && name.isEmpty(); }
    bool isErrorFrames() const { return message.isEmpty() && fullName == errorFramesSignal; }
};

/// A further base of a Reader whose signals travel in messages.
class BusLog {
public:
    virtual ~BusLog() = default;

    /// One for each of Reader::signals().
    virtual QList<SignalPlace> places() const = 0;
    /// Those of which no frame has been read so far, whatever is selected.
    virtual QSet<QString> silentMessages() const = 0;
    /// Rows without a sample show that the log goes on, so that a message that stops is noticed. This does without
    /// them. Called before read().
    virtual void leaveOutIdleRows() = 0;
};

/// Empty unless it reads a bus log.
inline QList<SignalPlace> placesOf(const Reader &reader)
{
    const auto *log = dynamic_cast<const BusLog *>(&reader);
    return log ? log->places() : QList<SignalPlace>();
}

inline QSet<QString> silentMessagesOf(const Reader &reader)
{
    const auto *log = dynamic_cast<const BusLog *>(&reader);
    return log ? log->silentMessages() : QSet<QString>();
}

inline void leaveOutIdleRowsOf(Reader &reader)
{
    if (auto *log = dynamic_cast<BusLog *>(&reader))
        log->leaveOutIdleRows();
}

} // namespace pinwatch
