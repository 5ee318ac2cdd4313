#pragma once

#include "core/catalog.h"
#include "suite/suite.h"
#include "suite/yaml/node.h"

namespace pinwatch {

/// Turns the tree of a file into a suite. Whatever has no place in a Suite is an error in `errors`; whether the rest
/// makes sense is for validateSuite to say.
Suite readSuite(const yaml::Node &root, const Catalog &catalog, Diagnostics &errors);

} // namespace pinwatch
