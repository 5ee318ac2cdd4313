#pragma once

#include "history/connection.h"

namespace pinwatch::history {

constexpr int schemaVersion = 1;

/// Throws, having changed nothing, unless the database is a history that this version knows. With `mayCreate`, an
/// empty one becomes that.
void requireSchema(Connection &connection, bool mayCreate);

} // namespace pinwatch::history
