// Devices with the habits of real ones, at the far end of a pseudo-terminal.

#pragma once

#include "peers.h"

#include <QHash>
#include <QTimer>

namespace pinwatch::test {

/// Answers lines from a table. What follows a "~" in an answer is slow: it comes after `delay`, or ahead of whatever
/// is sent next.
class Gadget {
public:
    explicit Gadget(QHash<QByteArray, QByteArray> table = {});
    virtual ~Gadget() = default;

    QString device(const QString &type = "serial") const;
    void send(const QByteArray &bytes);

    QHash<QByteArray, QByteArray> answers;
    QByteArrayList heard;
    bool echoes = false;
    QByteArray afterEach; ///< Such as a prompt
    int delay = 300;      ///< In milliseconds

protected:
    virtual QByteArray answerTo(const QByteArray &line) { return answers.value(line); }

private:
    Terminal m_terminal;
    QByteArray m_slow;
    QTimer m_timer;
};

/// A supply with an error queue and an event register, which reading and *CLS clear.
class ScpiGadget : public Gadget {
public:
    using Gadget::Gadget;

    QString device(const QString &more = {}) const { return Gadget::device("scpi-serial") + ", " + more; }

    QByteArrayList errors;
    int events = 0;
    QByteArray receipt; ///< For each command that is no query

private:
    QByteArray answerTo(const QByteArray &line) override;

    QByteArray m_volts = "0";
};

} // namespace pinwatch::test
