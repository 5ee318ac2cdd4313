#pragma once

#include "recordings/reader.h"

#include <optional>

namespace pinwatch {

/// A further base of a Reader that can tell how far it has come.
class Metered {
public:
    virtual ~Metered() = default;

    /// From 0 to 1.
    virtual std::optional<double> shareRead() const = 0;
};

inline std::optional<double> shareRead(const Reader &reader)
{
    const auto *metered = dynamic_cast<const Metered *>(&reader);
    return metered ? metered->shareRead() : std::nullopt;
}

} // namespace pinwatch
