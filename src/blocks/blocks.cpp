#include "blocks/blocks.h"

#include "blocks/families.h"

namespace pinwatch::blocks {

void addOtherBlocks(Catalog &catalog)
{
    // This order is the palette's.
    for (const auto addFamily :
         {addValueBlocks,    addSweepBlock,   addGeneratorBlocks, addFilterBlocks,     addSamplingBlocks,
          addMathBlocks,     addScriptBlock,  addLogicBlocks,     addTimeBlocks,       addFlowBlocks,
          addFormatBlock,    addTextBlocks,   addPatternBlocks,   addCollectionBlocks, addJsonBlocks,
          addVariableBlocks, addFileBlocks,   addCsvBlocks,       addProcessBlock,     addPythonBlock,
          addProbeBlocks,    addResultBlocks, addPromptBlock})
        addFamily(catalog);
}

} // namespace pinwatch::blocks
