#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"
#include "suite/suite.h"

namespace pinwatch {

/// Every error and warning that can be found without running anything. They have a path, but no file or line.
Diagnostics validateSuite(const Suite &suite, const Catalog &catalog);

} // namespace pinwatch
