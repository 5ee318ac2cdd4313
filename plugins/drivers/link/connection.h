#pragma once

#include "core/error.h"
#include "engine/device.h"
#include "link/remarks.h"
#include "link/task.h"
#include "link/traffic_tap.h"

#include <QTimer>

#include <deque>
#include <optional>

namespace pinwatch::devices {

/// The connection works, but the unit did not do what it should. The step is FAILED, and no ERROR.
class Misbehaviour : public Error {
public:
    explicit Misbehaviour(QString message) : Error(std::move(message)) {}
};

/// The language that a device speaks. Its tasks throw an Error with the cause alone; the Connection adds the name.
class Protocol {
public:
    virtual ~Protocol() = default;

    /// A sentence about what was found.
    virtual Task<Value> test() = 0;
    /// Sends what was typed into the device's terminal, and waits for the answer.
    virtual Task<TalkingDevice::Trial> tryCommand(const QString &command) = 0;

    Remarks &remarks() { return m_remarks; }
    TrafficTap &tap() { return m_tap; }

private:
    Remarks m_remarks;
    TrafficTap m_tap;
};

/// Lets requests take turns at one device, in the order in which they came.
///
/// A request that had to wait begins only when its owner pursues it. So all that the reply before it sets off happens
/// first, and a guard that it trips keeps the next command from going out.
class Connection final : public DeviceConnection, public TalkingDevice {
public:
    struct Reply {
        Value value;
        QString error; ///< Empty after success
        bool isMisbehaviour = false;
        QList<LogEntry> remarks;
    };
    /// It lives as long as its task, which may therefore refer to what it has captured.
    using Job = std::function<Task<Value>()>;
    using Ticket = quint64;

    Connection(QString name, std::unique_ptr<Protocol> protocol);

    Protocol &protocol() const { return *m_protocol; }

    /// It begins at once if no other is before it. `wake` says that it is time to pursue it, and must not do so itself.
    Ticket enqueue(Job job, std::function<void()> wake);
    /// Begins the request if its turn has come, and ends it if it has its reply.
    std::optional<Reply> pursue(Ticket ticket);
    /// Does nothing if the request is over.
    void cancel(Ticket ticket);

    void test(TestCallback done) override;
    void setListener(Listener listener) override { m_protocol->tap().setListener(std::move(listener)); }
    void tryCommand(const QString &command, std::function<void(const Trial &)> done) override;

private:
    using Callback = std::function<void(const Reply &)>;
    struct Request {
        Ticket ticket = 0;
        Job job;
        std::function<void()> wake;
        Callback done; ///< Only of one that this connection pursues itself
        std::optional<Reply> reply;
        std::optional<Task<>> task;
    };

    /// `done` is called later, from the event loop.
    void submit(Job job, Callback done);
    void pursueSubmitted();
    Task<> serve(Request &request);
    Task<Value> runTrial(const QString &command, Trial &trial);

    QString m_name;
    std::unique_ptr<Protocol> m_protocol;
    QTimer m_soon;
    Ticket m_lastTicket = 0;
    /// The first is being served. They go before the protocol does, as their tasks use it.
    std::deque<std::unique_ptr<Request>> m_requests;
};

/// The DeviceMaker of a type whose protocol is built from the settings.
template <class Speaker> std::unique_ptr<DeviceConnection> makeDevice(const QString &name, const Settings &settings)
{
    return std::make_unique<Connection>(name, std::make_unique<Speaker>(settings));
}

} // namespace pinwatch::devices
