#pragma once

#include "core/catalog.h"

namespace pinwatch {

/// A JSON Schema (draft 7) of the suite file, for completion in text editors. It knows keys and types; references
/// between steps, and code, are for validateSuite alone.
QByteArray suiteSchema(const Catalog &catalog);

} // namespace pinwatch
