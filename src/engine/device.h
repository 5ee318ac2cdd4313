#pragma once

#include "core/value.h"

#include <functional>
#include <memory>

namespace pinwatch {

/// A device for the length of a run, on the run's thread. Its type's blocks know what else it can do. It connects
/// when it is first asked for something, and disconnects when it is destroyed, after the last teardown.
class DeviceConnection {
public:
    virtual ~DeviceConnection() = default;
};

/// What a device type is registered with. `settings` are resolved, with the defaults.
using DeviceMaker = std::function<std::unique_ptr<DeviceConnection>(const QString &name, const Settings &settings)>;

} // namespace pinwatch
