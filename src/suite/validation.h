#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"
#include "suite/suite.h"

namespace pinwatch {

/// Every error and warning that can be found without running anything. They have a path. Only those about
/// another file than the suite's have a file and a line.
Diagnostics validateSuite(const Suite &suite, const Catalog &catalog);

/// At most 100 of them in their order, with errors chosen before warnings, and then a notice that counts the rest.
Diagnostics cappedForListing(const Diagnostics &all);

} // namespace pinwatch
