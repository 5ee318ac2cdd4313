#pragma once

#include "core/catalog.h"
#include "probes/signal_origin.h"
#include "series/figure.h"

namespace pinwatch {

/// Adds the built-in probe types.
void addProbeTypes(Catalog &catalog);

/// The limits of a probe with these resolved settings, for a plot whose first value is at `firstTime`.
std::optional<Band> bandOf(const Catalog &catalog, const QString &type, const Settings &resolved, double firstTime);

/// The band of an envelope with `stretch`, made as long as the run. Any other stays as it is.
std::optional<Band> fittedToRun(std::optional<Band> band, const Settings &resolved, TimeSpan run);

} // namespace pinwatch
