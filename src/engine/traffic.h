// Watching what goes to and from a device, and trying commands on it by hand.

#pragma once

#include "core/value.h"

#include <functional>

namespace pinwatch {

/// One line that was sent or received.
struct TrafficEntry {
    double time = 0; ///< When it began, on the case's clock
    QString device;
    bool isSent = false;
    QString text; ///< With a line feed at its end, if it had a line end
    /// How many characters of this device's traffic were not kept just before this line.
    qint64 droppedBefore = 0;

    QString direction() const { return isSent ? "sent" : "received"; }
    QString line() const { return text.endsWith('\n') ? text.chopped(1) : text; }
    bool operator==(const TrafficEntry &) const = default;
};

/// What a DeviceConnection may be as well.
class TalkingDevice {
public:
    /// Gets the text in pieces of any size, as it goes by.
    using Listener = std::function<void(bool isSent, const QString &text)>;

    /// How a command went, and the step that does the same.
    struct Trial {
        QString error;  ///< Empty after success
        QString remark; ///< What the traffic does not show, such as the number in a Modbus answer
        QString block;
        Settings settings; ///< Without the device
    };

    virtual ~TalkingDevice() = default;

    virtual void setListener(Listener listener) = 0;
    /// `done` is called as that of DeviceConnection::test() is.
    virtual void tryCommand(const QString &command, std::function<void(const Trial &)> done) = 0;
};

} // namespace pinwatch
