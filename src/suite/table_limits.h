#pragma once

#include "core/value.h"

namespace pinwatch {

/// What tables of limits give one probe.
struct TableLimits {
    Settings limits;
    QString origin; ///< The rows that they are from, as limits.csv:3
};

/// `settings` with the table's values in place of their own.
inline Settings withLimits(Settings settings, const Settings &limits)
{
    for (const auto &[key, value] : limits)
        settings.set(key, value);
    return settings;
}

} // namespace pinwatch
