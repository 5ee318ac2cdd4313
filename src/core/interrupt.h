#pragma once

#include <exception>
#include <functional>

namespace pinwatch {

/// Unwinds long work after Stop or a timeout. It is no Error, so nothing that handles errors swallows it.
class Interrupted : public std::exception {
public:
    const char *what() const noexcept override { return "interrupted"; }
};

/// Long work calls this every millisecond or so. It throws Interrupted when the work is to end, and may be empty.
using Checkpoint = std::function<void()>;

} // namespace pinwatch
