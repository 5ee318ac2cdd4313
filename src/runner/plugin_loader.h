#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"

namespace pinwatch {

/// What all usable plugins add: first those of the install, then those on PINWATCH_PLUGIN_PATH. A plugin that cannot
/// be loaded, or repeats a name of `builtIn` or of an earlier plugin, is left out whole and named in `problems`.
Catalog loadPlugins(const Catalog &builtIn, Diagnostics &problems);

/// Copies one family of what plugins add. Throws if a name is taken or an entry is of no use.
void copyFamily(Family family, const Catalog &from, Catalog &to);

} // namespace pinwatch
