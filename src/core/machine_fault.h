#pragma once

#include "core/error.h"

namespace pinwatch {

/// The input may be sound, but this machine lacks a library or room on its disk. No setting of a suite excuses that.
class MachineFault : public Error {
public:
    using Error::Error;
};

} // namespace pinwatch
