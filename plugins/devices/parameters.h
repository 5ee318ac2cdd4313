// The settings that several device types or blocks have.

#pragma once

#include "core/parameter_builders.h"

namespace pinwatch::devices {

Parameters tcpParameters(int defaultPort);
Parameters serialParameters(int defaultBaud, const QString &defaultParity);
/// `dtr` and `rts`.
Parameters handshakeParameters();
Parameter timeoutParameter(double defaultSeconds);
Parameter lineEndParameter();
Parameter echoParameter();
Parameter answerTimeoutParameter();

/// A Description::conflict for the settings of tcpParameters().
QString hostProblem(const Settings &settings);
/// The same for those of serialParameters().
QString handshakeProblem(const Settings &settings);

} // namespace pinwatch::devices
