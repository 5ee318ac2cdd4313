#include "runner/standard_catalog.h"

#include "analysis/analysis.h"
#include "blocks/blocks.h"
#include "probes/probe_types.h"
#include "recordings/recording.h"
#include "runner/plugin_loader.h"

namespace pinwatch {
namespace {

/// What is built in comes first in each family.
Catalog catalogWith(const Catalog &plugins)
{
    Catalog catalog;
    addReaders(catalog);
    // Before the blocks, as the reading block takes the options of all readers.
    copyFamily(Family::Reader, plugins, catalog);
    addProbeTypes(catalog);
    addTraceSteps(catalog);
    addBlocks(catalog);
    for (const Family family : {Family::Block, Family::Probe, Family::Device})
        copyFamily(family, plugins, catalog);
    return catalog;
}

} // namespace

Catalog standardCatalog(Diagnostics *problems)
{
    Diagnostics unheard;
    return catalogWith(loadPlugins(catalogWith({}), problems ? *problems : unheard));
}

} // namespace pinwatch
