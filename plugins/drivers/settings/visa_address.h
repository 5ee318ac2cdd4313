#pragma once

#include "core/value.h"

#include <optional>

namespace pinwatch::devices {

/// Where an instrument is, as VISA spells it.
struct VisaAddress {
    enum class Kind { Vxi11, Socket, Serial, Usb };

    /// Throws if it is none, or of a kind that is not supported.
    static VisaAddress parse(const QString &text);

    Kind kind = Kind::Vxi11;
    QString place; ///< The host or the serial port
    QString name;  ///< The instrument's within its host, or its USB serial number
    int port = 0;
    int vendor = 0;
    int product = 0;
    std::optional<int> interface;
};

/// The settings of a device with an `address`, as an Endpoint takes them.
Settings withAddressResolved(Settings settings);

} // namespace pinwatch::devices
