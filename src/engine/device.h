#pragma once

#include "core/value.h"

#include <functional>
#include <memory>

namespace pinwatch {

/// A device for the length of a run, on the run's thread. Its type's blocks know what else it can do. It connects
/// when it is first asked for something, and disconnects when it is destroyed, after the last teardown.
class DeviceConnection {
public:
    /// `finding` is one sentence of plain text, such as what the device calls itself or why it cannot be reached.
    using TestCallback = std::function<void(bool succeeded, const QString &finding)>;

    virtual ~DeviceConnection() = default;

    /// Connects and, where the protocol has a harmless question, asks it. Neither blocks nor throws. `done` is called
    /// once, later, from this thread's event loop, within the device's own timeouts. Destroying the connection cancels
    /// the test, and `done` is then not called; `done` itself must not destroy it.
    virtual void test(TestCallback done) = 0;
};

/// What a device type is registered with. `settings` are resolved, with the defaults. It may throw an Error.
using DeviceMaker = std::function<std::unique_ptr<DeviceConnection>(const QString &name, const Settings &settings)>;

} // namespace pinwatch
