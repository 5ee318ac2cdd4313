// Numbers as devices send them.

#pragma once

#include "core/value.h"

#include <optional>

namespace pinwatch::devices {

/// The number that the text is, apart from padding; with the overload codes.
std::optional<Value> readingIn(QByteArrayView text);

} // namespace pinwatch::devices
