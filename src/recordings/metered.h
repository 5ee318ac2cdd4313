#pragma once

#include "recordings/columns.h"

namespace pinwatch {

inline std::optional<double> shareRead(const Reader &reader)
{
    const auto *columnReader = dynamic_cast<const ColumnReader *>(&reader);
    return columnReader ? columnReader->shareRead() : std::nullopt;
}

} // namespace pinwatch
