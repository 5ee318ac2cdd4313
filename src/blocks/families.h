// The standard library, a file per family. Their order is the palette's.

#pragma once

#include "core/tr.h"
#include "core/value_text.h"
#include "engine/block.h"

namespace pinwatch::blocks {

void addRecordingBlocks(Catalog &catalog);
void addValueBlocks(Catalog &catalog);
void addGeneratorBlocks(Catalog &catalog);
void addMathBlocks(Catalog &catalog);
void addFilterBlocks(Catalog &catalog);
void addFlowBlocks(Catalog &catalog);
void addFileBlocks(Catalog &catalog);
void addProcessBlock(Catalog &catalog);
void addScriptBlock(Catalog &catalog);
void addProbeBlocks(Catalog &catalog);
void addResultBlocks(Catalog &catalog);

/// A required input pin.
inline Parameter input(Parameter parameter)
{
    parameter.input = parameter.required = true;
    return parameter;
}

/// A value as the content of a file or a stream: an array as one line per item, and nil as nothing.
QByteArray fileContentOf(const Value &value);

} // namespace pinwatch::blocks
