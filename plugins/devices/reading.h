// Numbers as devices send them.

#pragma once

#include "core/value.h"

#include <optional>

namespace pinwatch::devices {

/// An overload must not pass for a large reading: 9.91E37 becomes NaN, and other sizes from 9.9E37 to 1E38 infinite.
Value withOverloadCodes(const Value &number);

/// The number that the text is, apart from padding; with the overload codes.
std::optional<Value> readingIn(QByteArrayView text);

} // namespace pinwatch::devices
