// What may leave an evaluation.

#pragma once

#include "smalltalk/machine.h"

namespace pinwatch::smalltalk {

/// Characters, symbols and classes become text; other collections and associations become arrays. Throws for a block.
Value plainValue(Machine &machine, const Value &value);

bool holdsBlock(Machine &machine, const Value &value);
[[noreturn]] void raiseBlockAsAnswer();

} // namespace pinwatch::smalltalk
