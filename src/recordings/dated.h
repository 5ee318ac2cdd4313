#pragma once

#include "recordings/columns.h"

namespace pinwatch {

inline std::optional<double> dateOfZero(const Reader &reader)
{
    const auto *columnReader = dynamic_cast<const ColumnReader *>(&reader);
    return columnReader ? columnReader->dateOfZero() : std::nullopt;
}

} // namespace pinwatch
