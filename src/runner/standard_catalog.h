#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"

namespace pinwatch {

/// Everything that is built in or comes from a plugin. Install translators first: descriptions are translated here.
/// A plugin that fails to load is named in `problems`, and the rest goes on.
Catalog standardCatalog(Diagnostics *problems = nullptr);

} // namespace pinwatch
