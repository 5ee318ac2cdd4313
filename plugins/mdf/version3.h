#pragma once

#include "mdf/structure.h"

namespace pinwatch::mdf {

/// A file of version 2 or 3 in the terms of version 4, so that its records are read alike. Its data have no block of
/// their own: the Block of a data group says where they are.
Structure readOldStructure(File &file, bool keepsNumbers);

} // namespace pinwatch::mdf
