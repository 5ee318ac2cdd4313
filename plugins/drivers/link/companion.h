#pragma once

#include "core/value.h"

#include <QProcess>

#include <functional>
#include <memory>

namespace pinwatch::devices {

/// The way to a device through one of the programs in plugins/companions. It lasts as long as the connection does.
class Companion {
public:
    /// Called from the event loop. None may destroy the companion.
    struct Events {
        std::function<void(const QByteArray &)> received;
        std::function<void(const QString &cause)> ended;
        std::function<void()> progressed;
    };

    virtual ~Companion() = default;

    /// It stays so after its end.
    bool hasConnected() const { return m_hasConnected; }
    /// `bytes` are whole lines. An answer to the last is due within `answerTimeout`, unless that is 0.
    virtual void write(const QByteArray &bytes, double answerTimeout) = 0;
    virtual bool hasDelivered() const = 0;

protected:
    explicit Companion(Events events) : m_events(std::move(events)) {}

    void start(const QString &name, const QStringList &arguments);
    /// Lets it end by itself for that long, and then kills it.
    void stop(int milliseconds);
    virtual void noteSent() {}
    virtual void noteEnding() {}

    Events m_events;
    QProcess m_process;

private:
    void readReports();
    void end(const QString &cause);

    QByteArray m_reports;
    bool m_hasConnected = false;
};

/// The `program` of the settings, on a pseudo-terminal. Both throw the bare cause if they cannot even begin.
std::unique_ptr<Companion> startOnTerminal(const Settings &settings, const Companion::Events &events);
/// The VXI-11 or USBTMC instrument at the `address` of the settings.
std::unique_ptr<Companion> startRelay(const Settings &settings, const Companion::Events &events);

} // namespace pinwatch::devices
