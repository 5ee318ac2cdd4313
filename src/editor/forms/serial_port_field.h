#pragma once

#include "editor/forms/field.h"

namespace pinwatch {

/// A line for the name of a port, with a list of those that are plugged in.
Field *makeSerialPortField(Document &document, const Parameter &parameter);

} // namespace pinwatch
