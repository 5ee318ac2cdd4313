#include "runner/standard_catalog.h"

#include "analysis/analysis.h"
#include "blocks/blocks.h"
#include "probes/probe_types.h"
#include "recordings/recording.h"

namespace pinwatch {

Catalog standardCatalog(Diagnostics * /*problems*/)
{
    Catalog catalog;
    addReaders(catalog);
    addProbeTypes(catalog);
    addTraceSteps(catalog);
    addBlocks(catalog);
    return catalog;
}

} // namespace pinwatch
