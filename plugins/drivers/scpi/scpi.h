// Commands and queries to a SCPI instrument, checked against its error queue.
//
// Entries that were there before a command must not be blamed on it. *CLS would get rid of them, but also of the
// events and errors that a suite may be there to find. So they are read, and kept for whoever asks.

#pragma once

#include "link/connection.h"
#include "scpi/dialogue.h"
#include "scpi/old_errors.h"

namespace pinwatch::devices {

class Scpi : public Protocol {
public:
    enum class Answer {
        Line,  ///< One value
        Lines, ///< All that there are, with line feeds between them
        Block, ///< The bytes after its header
    };

    explicit Scpi(const Settings &settings);

    double timeout() const { return m_dialogue.endpoint().timeout(); }

    Task<> write(const QString &command, double timeout);
    Task<QByteArray> query(const QString &command, Answer form, double timeout);
    /// Empties the error queue.
    Task<QStringList> takeErrors(double timeout);
    Task<Value> test() override;
    Task<TalkingDevice::Trial> tryCommand(const QString &command) override;

private:
    Task<QByteArray> ask(const QString &command, Answer form, double timeout);
    Task<> setOldErrorsAside(const QStringList &nextHeaders, double timeout);
    Task<bool> trySettingOldErrorsAside(const QStringList &nextHeaders, double timeout);
    Task<std::optional<QString>> readError(double timeout);
    Task<QStringList> readErrors(double timeout);

    Dialogue m_dialogue;
    bool m_checksErrors;
    /// Errors that are not the next command's may be in the queue.
    bool m_mayHaveOldErrors = true;
    OldErrors m_oldErrors;
    QByteArray m_noError; ///< How this instrument says it; empty until it has
};

} // namespace pinwatch::devices
