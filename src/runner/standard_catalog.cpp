#include "runner/standard_catalog.h"

#include "analysis/analysis.h"
#include "blocks/blocks.h"
#include "engine/block.h"
#include "probes/probe_types.h"
#include "recordings/recording.h"
#include "runner/plugin_loader.h"

namespace pinwatch {
namespace {

/// Describing takes a tenth of a short run's time, so it is done once.
class BuiltIns {
public:
    BuiltIns()
    {
        addReaders(m_butBlocks);
        addProbeTypes(m_butBlocks);
        addTraceSteps(m_butBlocks);
        blocks::addOtherBlocks(m_otherBlocks);
    }

    /// What is built in comes first in each family.
    Catalog with(const Catalog &plugins) const
    {
        Catalog catalog = m_butBlocks;
        // Before the blocks, as the reading block takes the options of all readers.
        copyFamily(Family::Reader, plugins, catalog);
        blocks::addReadingBlock(catalog);
        for (const BlockDescription *block : m_otherBlocks.all<BlockDescription>())
            catalog.add(*block, *m_otherBlocks.maker<BlockMaker>(Family::Block, block->name));
        for (const Family family : {Family::Block, Family::Probe, Family::Device})
            copyFamily(family, plugins, catalog);
        return catalog;
    }

private:
    Catalog m_butBlocks;
    Catalog m_otherBlocks;
};

} // namespace

Catalog standardCatalog(Diagnostics *problems)
{
    Diagnostics unheard;
    const BuiltIns builtIns;
    return builtIns.with(loadPlugins(builtIns.with({}), problems ? *problems : unheard));
}

} // namespace pinwatch
