#pragma once

#include <QString>

#include <exception>

namespace pinwatch {

/// What to tell the user. Unlike what(), it does not end at a zero byte, which a device or a file may have put there.
QString messageOf(const std::exception &failure);

} // namespace pinwatch
