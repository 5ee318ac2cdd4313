#include "blocks/blocks.h"

#include "blocks/families.h"

namespace pinwatch {

void addBlocks(Catalog &catalog)
{
    blocks::addRecordingBlocks(catalog);
    blocks::addValueBlocks(catalog);
    blocks::addGeneratorBlocks(catalog);
    blocks::addMathBlocks(catalog);
    blocks::addFilterBlocks(catalog);
    blocks::addFlowBlocks(catalog);
    blocks::addFileBlocks(catalog);
    blocks::addProcessBlock(catalog);
    blocks::addScriptBlock(catalog);
    blocks::addProbeBlocks(catalog);
    blocks::addResultBlocks(catalog);
}

} // namespace pinwatch
