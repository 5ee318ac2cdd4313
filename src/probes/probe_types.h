#pragma once

#include "core/catalog.h"
#include "series/figure.h"

namespace pinwatch {

/// Adds the built-in probe types.
void addProbeTypes(Catalog &catalog);

/// The limits of a probe with these resolved settings, for a plot whose first value is at `firstTime`.
std::optional<Band> bandOf(const Catalog &catalog, const QString &type, const Settings &resolved, double firstTime);

} // namespace pinwatch
