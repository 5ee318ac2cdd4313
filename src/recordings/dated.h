#pragma once

#include "recordings/reader.h"

#include <optional>

namespace pinwatch {

/// A second base of a Reader whose times count from a moment that its file states.
class Dated {
public:
    virtual ~Dated() = default;

    /// When the time 0 was, in seconds since 1970. Known once read() has returned false.
    virtual std::optional<double> dateOfZero() const = 0;
};

inline std::optional<double> dateOfZero(const Reader &reader)
{
    const auto *dated = dynamic_cast<const Dated *>(&reader);
    return dated ? dated->dateOfZero() : std::nullopt;
}

} // namespace pinwatch
